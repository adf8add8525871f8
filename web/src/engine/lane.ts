// The page's side of a worker. Every job carries all that it needs, so a worker can be ended and
// replaced at any time.

import { signal } from "@preact/signals";
import { MazeError } from "../../package/src/errors.js";
import { shelf } from "../state/shelf";
import type { Jobs, Order, Reply } from "./worker";

/** Cancelled work gets this long to end by itself, which is cheaper than a new worker. */
const GRACE_MS = 200;
export const NOT_FETCHED =
  "A part of the studio could not be fetched. Check the connection, and try again.";
const NO_MEMORY = "That is too much for this browser’s memory.";

export class Cancelled extends Error {
  constructor() {
    super("That was cancelled.");
  }
}

interface Task extends Omit<Order, "files"> {
  resolve(result: never): void;
  reject(error: Error): void;
}

type Result<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

export class Lane {
  /** A page that is fetched later adds its own. */
  static readonly all = signal<Lane[]>([]);
  readonly isBusy = signal(false);
  private worker?: Worker;
  private running?: Task;
  private waiting: Task[] = [];

  constructor() {
    Lane.all.value = [...Lane.all.peek(), this];
  }

  run<Job extends keyof Jobs>(job: Job, ...inputs: Parameters<Jobs[Job]>): Promise<Result<Job>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ job, inputs, resolve, reject });
      this.next();
    });
  }

  cancel(): void {
    const { running } = this;
    [running, ...this.waiting.splice(0)].forEach((task) => task?.reject(new Cancelled()));
    this.isBusy.value = false;
    if (running) setTimeout(() => this.running === running && this.restart(), GRACE_MS);
  }

  private next(): void {
    this.isBusy.value = this.waiting.length > 0;
    if (this.running) return;
    this.running = this.waiting.shift();
    if (!this.running) return;
    const { job, inputs } = this.running;
    const order: Order = { job, inputs, files: shelf.peek() };
    (this.worker ??= this.start()).postMessage(order);
  }

  private restart(cause?: string): void {
    this.worker?.terminate();
    this.running?.reject(new Error(cause));
    this.worker = this.running = undefined;
    this.next();
  }

  private start(): Worker {
    const worker = new Worker(new URL("worker.js", document.baseURI), { type: "module" });
    worker.onerror = () => this.worker === worker && this.restart(NOT_FETCHED);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (this.worker !== worker) return;
      if ("fault" in data) return this.restart(data.fault === "fetch" ? NOT_FETCHED : NO_MEMORY);
      if ("refusal" in data) this.running?.reject(new MazeError(data.refusal));
      else if ("problem" in data) this.running?.reject(new Error(data.problem));
      else this.running?.resolve(data.result as never);
      this.running = undefined;
      this.next();
    };
    return worker;
  }
}
