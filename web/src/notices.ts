// The banners: a problem, warnings, and work that is taking a while.

import { find } from "./dom";

export class Cancelled extends Error {}

const PATIENCE_MS = 300;
const LONGEST_MESSAGE = 500;
const slowJobs = new Set<() => void>();

find("#problem button").onclick = clearNotices;
find("#warnings button").onclick = clearNotices;
find("#busy button").onclick = () => slowJobs.forEach((cancel) => cancel());

export function clearNotices(): void {
  find("#problem").hidden = true;
  find("#warnings").hidden = true;
}

export function showWarnings(warnings: string[]): void {
  find("#warnings").hidden = warnings.length === 0;
  find("#warnings p").textContent = warnings.join("\n");
}

export function showProblem(error: unknown): void {
  if (error instanceof Cancelled) return;
  find("#problem").hidden = false;
  find("#problem p").textContent = (error instanceof Error ? error.message : String(error)).slice(
    0,
    LONGEST_MESSAGE,
  );
}

/** Runs what a user asked for, and shows the cause if it fails. */
export function attempt(action: () => Promise<unknown>): void {
  clearNotices();
  action().catch(showProblem);
}

export async function whileBusy<T>(work: Promise<T>, cancel: () => void): Promise<T> {
  const timer = setTimeout(() => {
    slowJobs.add(cancel);
    find("#busy").hidden = false;
  }, PATIENCE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    slowJobs.delete(cancel);
    find("#busy").hidden = slowJobs.size === 0;
  }
}
