// Adding one set of files to another, so that nothing is lost and nothing is there twice.

import { booksIn, settle } from "./books";
import type { Files } from "./database";
import { engine, extras } from "./engine";
import { readDice, readRules, writeDice } from "./formats";
import { BOOKS, COACH, COLLECTION, NOTES, RECORDS, RULES, SAVES } from "./names";
import { type Note, follows, readNote } from "./notes";

export interface Merged {
  /** The files to write. */
  changes: Files;
  /** What was left out or kept twice, and why, a sentence each. */
  remarks: string[];
}

/** Each die as often as either list has it. */
function mergeDice(ours: string | null, theirs: string): string | null {
  const [own, other] = [readDice(ours), readDice(theirs)];
  if (ours === null) return theirs;
  const count = (dice: string[], die: string) => dice.filter((it) => it === die).length;
  const more = other.filter((die, at) => count(other.slice(0, at), die) >= count(own, die));
  return more.length > 0 ? writeDice([...own, ...more]) : ours;
}

/** Other rules of the same name are kept beside ours, as `Name (2)`. */
function addRules(files: Files, name: string, text: string): string[] {
  readRules(text);
  let free = name;
  for (let copy = 2; (files[free] ?? text) !== text; copy++) free = `${name} (${copy})`;
  const isRenamed = free !== name && !files[free];
  files[free] = text;
  const [title, renamed] = [name.slice(RULES.length), free.slice(RULES.length)];
  return isRenamed ? [`Other rules are named “${title}”, so these are “${renamed}”.`] : [];
}

/** Makes the books agree with a stored game. If they cannot be read, it waits to be entered. */
function enter(files: Files, id: string): void {
  const [save, note] = [files[SAVES + id] ?? "", readNote(files[NOTES + id])];
  try {
    Object.assign(files, settle(files, id, save, note.time || Date.now()));
    note.isEntered = engine.summary(save).is_over;
  } catch {
    note.isEntered = false;
  }
  files[NOTES + id] = JSON.stringify(note);
}

function isSound(files: Files, id: string): boolean {
  try {
    engine.summary(files[SAVES + id] ?? "");
    return true;
  } catch {
    return false;
  }
}

function nextId(id: string): string {
  return BigInt.asUintN(64, BigInt(`0x${id}`) + 1n)
    .toString(16)
    .padStart(16, "0");
}

/**
 * Of two saves of one game, the one that was played on from the other stays. If each has moves of
 * its own, ours stays and theirs takes the next id, where a second merge finds it again.
 */
function addGame(files: Files, id: string, save: string, note: Note): string[] {
  if (!/^[\da-f]{16}$/.test(id)) throw new Error("That is not the name of a saved game.");
  const { summary, is_over } = engine.summary(save);
  const noteAt = (place: string) => readNote(files[NOTES + place]);
  // A save that is damaged or newer is left alone, and stands in for no other.
  const isKnown = (place: string) =>
    files[SAVES + place] === save || (follows(noteAt(place), note) && isSound(files, place));
  const isBehind = (place: string) => follows(note, noteAt(place)) && isSound(files, place);
  let place = id;
  while (files[SAVES + place] && !isKnown(place) && !isBehind(place)) place = nextId(place);
  const ours = files[SAVES + place];
  if (!ours || !isKnown(place))
    [files[SAVES + place], files[NOTES + place]] = [save, JSON.stringify(note)];
  // Their books may hold an ending that the save with this id has changed or taken back.
  const isDisputed = place !== id || (ours && ours !== save);
  if ((isDisputed || (is_over && !note.isEntered)) && isSound(files, id)) enter(files, id);
  if (place !== id) enter(files, place);
  return place !== id && !ours
    ? [`“${summary.title}” went on differently in two places. Both games are kept.`]
    : [];
}

function add(files: Files, name: string, text: string, incoming: Files): string[] {
  const ours = files[name] ?? null;
  if (name.startsWith(SAVES)) {
    const id = name.slice(SAVES.length);
    return addGame(files, id, text, readNote(incoming[NOTES + id]));
  }
  if (name.startsWith(RULES)) return addRules(files, name, text);
  if (name.startsWith(RECORDS)) extras.file_kind(text);
  if ([...BOOKS, COACH].includes(name))
    Object.assign(files, extras.merge(booksIn(files, [name]), name, text));
  else if (name === COLLECTION) files[name] = mergeDice(ours, text);
  else if (ours === null) files[name] = text;
  else if (ours !== text) throw new Error("A different one is here already.");
  return [];
}

/** Adds `incoming` to `stored`. A kind of file that is not known here is added if its name is free. */
export function merge(stored: Files, incoming: Record<string, unknown>): Merged {
  const files = Object.assign(Object.create(null) as Files, stored);
  // Games come last, since they correct the books. Each brings its own note.
  const names = Object.keys(incoming)
    .filter((name) => !name.startsWith(NOTES))
    .sort((a, b) => Number(a.startsWith(SAVES)) - Number(b.startsWith(SAVES)));
  const remarks = names.flatMap((name) => {
    try {
      const text = incoming[name];
      if (typeof text !== "string") throw new Error("It is not text.");
      return add(files, name, text, incoming as Files);
    } catch (error) {
      return `“${name.slice(0, 60)}” was left out. ${(error as Error).message}`;
    }
  });
  const changed = Object.entries(files).filter(([name, text]) => text !== (stored[name] ?? null));
  return { changes: Object.fromEntries(changed), remarks };
}
