// A game's place in the history, the Hall of Fame and the wins.

import type { Files } from "./database";
import { extras } from "./engine";
import { BOOKS } from "./names";

/** Just the books, since all that is passed to the engine is copied. */
export function booksIn(files: Files): Files {
  return Object.fromEntries(BOOKS.map((name) => [name, files[name] ?? null]));
}

/** The books that a save changes, if its game ended at `time`. It throws if one cannot be read. */
export function settle(files: Files, id: string, save: string, time: number): Files {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  const local = new Date(time - offset).toISOString().slice(0, -1);
  return extras.settle(booksIn(files), id, save, local);
}
