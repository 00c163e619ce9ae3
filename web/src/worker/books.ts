// A game's place in the history, the Hall of Fame and the wins.

import type { Files } from "./database";
import { extras } from "./engine";
import { BOOKS } from "./names";

/** Just the books, since all that is passed to the engine is copied. */
export function booksIn(files: Files, names = BOOKS): Files {
  return Object.fromEntries(names.map((name) => [name, files[name] ?? null]));
}

/** The books that a save changes, if its game ended at `time`. It throws if one cannot be read. */
export function settle(files: Files, id: string, save: string, time: number): Files {
  return extras.settle(booksIn(files), id, save, localTime(time));
}

/** The date and time on the player's own clock, as `2026-12-29T18:05:00.000`. */
export function localTime(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, -1);
}
