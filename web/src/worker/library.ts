// The player's stored files: records, the books, house rules and dice.

import type { Rulebook } from "../generated/types";
import { type Restored, importAll, isBackup } from "./backup";
import { engine, extras, loadExtras } from "./engine";
import { readDice, readRules, textOf, writeDice } from "./formats";
import { COLLECTION, HALL, NOTES, RECORDS, RULES, SAVES, WINS, randomId } from "./names";
import { type Opened, opened } from "./opened";
import * as storage from "./storage";
import { forget, saveOf } from "./sittings";

type Imported =
  | Restored
  | { kind: "hall" | "wins"; hasAdded: boolean }
  | { kind: "record"; id: string }
  | { kind: "rules"; rules: Rulebook };

const MOST_FILE_BYTES = 32 << 20;

export const readFile = storage.read;

export const hasFiles = async () => (await storage.namesIn("")).length > 0;

export function deleteFile(name: string): Promise<void> {
  if (!name.startsWith(SAVES)) return storage.remove([name]);
  const id = name.slice(SAVES.length);
  forget(id);
  return storage.remove([name, NOTES + id]);
}

export async function rulesInForce(id: string) {
  return extras.rules_in_force(await saveOf(id));
}

/** The record of a game that was played here, or one that was imported. */
export async function recordOf(id: string): Promise<string> {
  return (await storage.read(RECORDS + id)) ?? extras.record(await saveOf(id));
}

export async function review(id: string) {
  return extras.review(await recordOf(id));
}

export const hallOfFame = () => opened(HALL, (text) => extras.ranks({ [HALL]: text }));
export const wins = () => opened(WINS, (text) => extras.win_counts({ [WINS]: text }));

/** Takes in a file. An export of everything, a Hall of Fame or a record of wins is added to ours. */
export async function importFile(file: Blob): Promise<Imported> {
  // No limit holds for this one, so that whatever was exported can be imported.
  if (await isBackup(file)) return importAll(file);
  if (file.size > MOST_FILE_BYTES) throw new Error("The file is over the limit of 32 MiB.");
  const text = await textOf(file);
  const kind = extras.file_kind(text);
  if (kind === "rules") return { kind, rules: readRules(text) };
  if (kind === "record") {
    for (const id of await storage.namesIn(RECORDS))
      if ((await storage.read(RECORDS + id)) === text) return { kind, id };
    // Records' ids sort by time.
    const id = `${Date.now()}-${randomId()}`;
    await storage.change([], () => ({ [RECORDS + id]: text }));
    return { kind, id };
  }
  const name = kind === "hall" ? HALL : WINS;
  let changes = {};
  await storage.change([name], (files) => (changes = extras.merge(files, name, text)));
  return { kind, hasAdded: name in changes };
}

export async function keptRules(): Promise<(Opened<Rulebook> & { title: string })[]> {
  const titles = await storage.namesIn(RULES);
  if (titles.length > 0) await loadExtras();
  return Promise.all(
    titles.map(async (title) => ({ title, ...(await opened(RULES + title, readRules)) })),
  );
}

/** Keeps a rule file. It is false if others have the name, and are not to be replaced. */
export async function keepRules(title: string, file: string, replace: boolean): Promise<boolean> {
  if (engine.catalogue().presets.includes(title.toLowerCase()))
    throw new Error(`“${title}” is the name of a preset. Give your rules another.`);
  const [name, outcome] = [RULES + title, { isKept: false }];
  await storage.change([name], ({ [name]: stored = null }) => {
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
  await storage.change([COLLECTION], ({ [COLLECTION]: list }) => {
    const others = readDice(list).filter((name) => name !== die);
    owned = [...others, ...Array<string>(count).fill(die)];
    return { [COLLECTION]: writeDice(owned) };
  });
  return owned;
}
