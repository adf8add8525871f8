// Runs the engine off the page's thread, one job at a time.

import { caught, MazeError, type Refusal } from "../../package/src/errors.js";
import { bookJobs } from "../book/jobs";
import { learnJobs } from "../learn/jobs";
import { makeJobs } from "../make/jobs";
import { playJobs } from "../play/jobs";
import { solveJobs } from "../solve/jobs";
import { NotFetched, offer, type Shelf } from "./modules";
import type { Picture } from "./protocol";

const jobs = { ...makeJobs, ...bookJobs, ...solveJobs, ...playJobs, ...learnJobs };

export type Jobs = typeof jobs;

export interface Order {
  job: keyof Jobs;
  inputs: unknown[];
  files: Shelf;
}

/** After a fault, only a new worker will do. */
export type Reply =
  { result: unknown } | { refusal: Refusal } | { problem: string } | { fault: "fetch" | "memory" };

function replyTo(error: unknown): Reply {
  if (error instanceof NotFetched) return { fault: "fetch" };
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
    return { fault: "memory" };
  }
  if (error instanceof MazeError) return { refusal: error.refusal };
  return { problem: error instanceof Error ? error.message : String(error) };
}

onmessage = async ({ data }: MessageEvent<Order>) => {
  try {
    offer(data.files);
    const job = jobs[data.job] as (...inputs: unknown[]) => Promise<Partial<Picture>>;
    const result = await job(...data.inputs);
    postMessage({ result }, { transfer: result.tiles?.map((tile) => tile.bitmap) ?? [] });
  } catch (error) {
    postMessage(replyTo(caught(error)));
  }
};
