// All that the player has stored: games, records, the books, house rules and dice.

import type { RuleFile, Rulebook, Summary } from "../generated/types";
import { type Restored, importAll, isBackup } from "./backup";
import { engine } from "./engine";
import { readDice, readRules, writeDice } from "./formats";
import { COLLECTION, HALL, NOTES, RECORDS, RULES, SAVES, WINS, randomId } from "./names";
import { type Note, readNote } from "./notes";
import * as shelf from "./shelf";
import { forget, saveOf } from "./sittings";

/** A stored file: what it holds, or why it cannot be read. */
export type Opened<T> = { name: string } & ({ value: T } | { fault: string });

export type SavedGame = Opened<Summary> & Note & { id: string };

type Imported =
  | Restored
  | { kind: "hall" | "wins" }
  | { kind: "record"; id: string }
  | { kind: "rules"; file: RuleFile };

/** The most finished games that are kept for review, and the most in which nobody has moved. */
const MOST_SPARE = 20;
const MOST_RECORDS = 5;
const MOST_FILE_BYTES = 32 << 20;
/** One more than a rule file may have, so that the engine refuses a longer one. */
const RULE_FILE_BYTES = (64 << 10) + 1;

async function opened<T>(name: string, read: (text: string | null) => T): Promise<Opened<T>> {
  const text = await shelf.read(name);
  try {
    return { name, value: read(text) };
  } catch (error) {
    return { name, fault: (error as Error).message };
  }
}

export const readFile = shelf.read;

export const hasFiles = async () => (await shelf.namesIn("")).length > 0;

export function deleteFile(name: string): Promise<void> {
  if (!name.startsWith(SAVES)) return shelf.remove([name]);
  const id = name.slice(SAVES.length);
  forget(id);
  return shelf.remove([name, NOTES + id]);
}

/** The saved games, newest first. */
export async function savedGames(): Promise<SavedGame[]> {
  const list = (await shelf.namesIn(SAVES)).map(async (id) => {
    const note = readNote(await shelf.read(NOTES + id));
    return { id, ...note, ...(await opened(SAVES + id, (it) => engine.summary(it ?? ""))) };
  });
  const games = (await Promise.all(list)).sort((a, b) => b.time - a.time);
  const finished = games.filter(
    (game) => "value" in game && game.value.is_over && game.isEntered && !game.isImported,
  );
  const untouched = games.filter((game) => "value" in game && !game.value.has_begun);
  const spare = [...finished.slice(MOST_SPARE), ...untouched.slice(MOST_SPARE)];
  for (const game of spare) await deleteFile(game.name).catch(() => undefined);
  return games.filter((game) => !spare.includes(game) && !untouched.includes(game));
}

export async function rulesInForce(id: string) {
  return engine.rules_in_force(await saveOf(id));
}

/** The record of a game that was played here, or one that was imported. */
export async function recordOf(id: string): Promise<string> {
  return (await shelf.read(RECORDS + id)) ?? engine.record(await saveOf(id));
}

export async function review(id: string) {
  return engine.review(await recordOf(id));
}

export const hallOfFame = () => opened(HALL, engine.ranks);
export const wins = () => opened(WINS, engine.win_counts);

/** Takes in a file. An export of everything, a Hall of Fame or a record of wins is added to ours. */
export async function importFile(file: Blob): Promise<Imported> {
  // No limit holds for this one, so that whatever was exported can be imported.
  if (await isBackup(file)) return importAll(file);
  if (file.size > MOST_FILE_BYTES) throw new Error("The file is over the limit of 32 MiB.");
  const text = await file.text();
  const kind = engine.file_kind(text);
  if (kind === "rules") {
    const bytes = new Uint8Array(await file.slice(0, RULE_FILE_BYTES).arrayBuffer());
    return { kind, file: engine.read_rules([...bytes]) };
  }
  if (kind === "record") {
    // The player has the file itself, so only the latest few records are kept, to survive a reload.
    // Their ids sort by time.
    const id = `${Date.now()}-${randomId()}`;
    const older = (await shelf.namesIn(RECORDS)).sort().slice(0, 1 - MOST_RECORDS);
    const dropped = Object.fromEntries(older.map((name) => [RECORDS + name, null]));
    await shelf.change([], () => ({ ...dropped, [RECORDS + id]: text }));
    return { kind, id };
  }
  const [name, merge] = kind === "hall" ? [HALL, engine.merge_hall] : [WINS, engine.merge_wins];
  await shelf.change([name], (files) => ({ [name]: merge(files[name] ?? null, text) }));
  return { kind };
}

export async function keptRules(): Promise<(Opened<Rulebook> & { title: string })[]> {
  const titles = await shelf.namesIn(RULES);
  return Promise.all(
    titles.map(async (title) => ({ title, ...(await opened(RULES + title, readRules)) })),
  );
}

/** Keeps a rule file. It is false if others have the name, and are not to be replaced. */
export async function keepRules(title: string, file: string, replace: boolean): Promise<boolean> {
  const [name, outcome] = [RULES + title, { isKept: false }];
  await shelf.change([name], ({ [name]: stored = null }) => {
    // Rules that cannot be read are never replaced: this throws.
    outcome.isKept = stored === null || readRules(stored).file === file || replace;
    return outcome.isKept ? { [name]: file } : {};
  });
  return outcome.isKept;
}

export const collection = () => opened(COLLECTION, readDice);

/** Sets how many of one die the player owns, and gives them all. */
export async function own(die: string, count: number): Promise<string[]> {
  let owned: string[] = [];
  await shelf.change([COLLECTION], ({ [COLLECTION]: list }) => {
    const others = readDice(list).filter((name) => name !== die);
    owned = [...others, ...Array<string>(count).fill(die)];
    return { [COLLECTION]: writeDice(owned) };
  });
  return owned;
}
