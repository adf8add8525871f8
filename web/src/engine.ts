// The page's side of a worker. Cancelling ends the worker, and the next job starts a new one.

import { Cancelled, whileBusy } from "./notices";
import type { Jobs } from "./worker";

interface Reply {
  id: number;
  result?: unknown;
  problem?: string;
  isFatal?: boolean;
}

export class Engine {
  private worker?: Worker;
  private waiting = new Map<
    number,
    { resolve(result: unknown): void; reject(error: Error): void }
  >();
  private nextId = 0;

  get isBusy(): boolean {
    return this.waiting.size > 0;
  }

  run<Job extends keyof Jobs>(
    job: Job,
    ...inputs: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    const id = this.nextId++;
    const reply = new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
    (this.worker ??= this.start()).postMessage({ id, job, inputs });
    return whileBusy(reply as Promise<Awaited<ReturnType<Jobs[Job]>>>, () => this.cancel());
  }

  cancel(reason: Error = new Cancelled()): void {
    if (!this.isBusy) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.waiting.forEach(({ reject }) => reject(reason));
    this.waiting.clear();
  }

  private start(): Worker {
    const worker = new Worker(new URL("worker.js", document.baseURI), { type: "module" });
    worker.onerror = () => this.cancel(new Error("The engine could not be loaded."));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.isFatal) return this.cancel(new Error(data.problem));
      const waiter = this.waiting.get(data.id);
      this.waiting.delete(data.id);
      if (data.problem === undefined) waiter?.resolve(data.result);
      else waiter?.reject(new Error(data.problem));
    };
    return worker;
  }
}
