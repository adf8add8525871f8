// The visitor's own files, which options name as they would name files in a folder. A file never
// takes the place of another, so Back and stored links find the one that they meant.

import { signal } from "@preact/signals";
import { get, update } from "idb-keyval";
import { checkSize } from "../engine/limits";
import type { Shelf } from "../engine/modules";

/** What outlasts a reload. Mazes are counted apart, so that they never push out a font. */
const LINKED = { key: "mazesmith-1-shelf", most: 12 };
const MAZES = { key: "mazesmith-1-mazes", most: 6 };

type Store = typeof LINKED;

export const shelf = signal<Shelf>({});

const add = (files: Shelf) => (shelf.value = { ...shelf.peek(), ...files });

/** Takes in what earlier visits and other tabs have kept. */
export async function openShelf(): Promise<void> {
  const read = ({ key }: Store) => get<Shelf>(key).catch(() => undefined);
  const [linked, mazes] = await Promise.all([read(LINKED), read(MAZES)]);
  shelf.value = { ...linked, ...mazes, ...shelf.peek() };
}

function keep({ key, most }: Store, files: Shelf): Promise<void> {
  function withFiles(kept: Shelf = {}): Shelf {
    const newest = Object.entries({ ...kept, ...files }).sort((a, b) => b[1].stamp - a[1].stamp);
    return Object.fromEntries(newest.slice(0, most));
  }
  return update(key, withFiles).catch(() => undefined);
}

async function isCopyOf(blob: Blob, bytes: Uint8Array): Promise<boolean> {
  if (blob.size !== bytes.length) return false;
  return new Uint8Array(await blob.arrayBuffer()).every((byte, at) => byte === bytes[at]);
}

/** The file's own name, or `cat (2).png` if another file has that. */
async function freeName(wanted: string, bytes: Uint8Array): Promise<string> {
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : wanted.replace(/(\.[^.]*)?$/, ` (${number})$1`);
    if (!Object.hasOwn(shelf.peek(), name)) return name;
    if (await isCopyOf(shelf.peek()[name]!.blob, bytes)) return name;
  }
}

/**
 * Shelves a font or a picture, and gives the name for an option to call it by. It is copied, since
 * a browser refuses to read a file that has been edited since it was chosen.
 */
export async function shelve(file: File): Promise<string> {
  checkSize(file);
  const [bytes] = await Promise.all([file.arrayBuffer(), openShelf()]);
  const name = await freeName(file.name, new Uint8Array(bytes));
  const added = { [name]: { blob: new Blob([bytes]), stamp: Date.now() } };
  add(added);
  await keep(LINKED, added);
  return name;
}

/**
 * Shelves a maze at once, however large, and copies it later. It gets a folder of its own and keeps
 * its name, by which a Tiled map finds its tileset.
 */
export function shelveMaze(file: File): string {
  const stamp = Date.now();
  const path = `${crypto.getRandomValues(new Uint32Array(1))}/${file.name}`;
  async function copy(): Promise<void> {
    checkSize(file);
    const copied = { [path]: { blob: new Blob([await file.arrayBuffer()]), stamp } };
    add(copied);
    await keep(MAZES, copied);
  }
  add({ [path]: { blob: file, stamp } });
  // The job that reads the file will say what is wrong with it.
  copy().catch(() => undefined);
  return path;
}

/** Those of the files that a value, written as JSON, names. */
export const filesIn = (json: string): [string, Shelf[string]][] =>
  Object.entries(shelf.value).filter(([name]) => json.includes(JSON.stringify(name).slice(1, -1)));
