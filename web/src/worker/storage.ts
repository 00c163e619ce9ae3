// The player's files, as text under the names that the command line gives them. What the database
// cannot take is held here, and by the page across a reload, until it can.

import * as database from "./database";
import { type Files, type Trouble, Unavailable } from "./database";
import { loadExtras } from "./engine";
import { merge } from "./merge";
import { page } from "./page";

/** What this visit could not store. */
let unsaved: Files = {};
/** The same from earlier visits, oldest first. */
let carried: Files[] = [];
/** What the page was last told. */
let trouble: Trouble | null = null;

const batches = () => [...carried, unsaved].filter((files) => Object.keys(files).length > 0);
const held = () => Object.assign({}, ...batches()) as Files;

async function report(latest: Trouble | null): Promise<void> {
  trouble = latest;
  await page.onUnsaved(batches(), latest);
}

/** A database that never opened counts as empty. One that was lost must not pass for empty. */
async function unlessBlocked<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    if (error.trouble === "blocked") return undefined;
    if (error.trouble === "lost") await report("lost");
    throw error;
  }
}

/** These files as they stood at one moment, and any others that are held. */
export async function readSome(names: string[] | "all"): Promise<Files> {
  return { ...(await unlessBlocked(database.read(names))), ...held() };
}

export async function read(name: string): Promise<string | null> {
  return held()[name] ?? (await readSome([name]))[name] ?? null;
}

/** The names of the files in a folder, without the folder's. */
export async function namesIn(folder: string): Promise<string[]> {
  const all = new Set([...((await unlessBlocked(database.names())) ?? []), ...Object.keys(held())]);
  return [...all].filter((it) => it.startsWith(folder)).map((name) => name.slice(folder.length));
}

/** As the database's `change`. If that is blocked, the change is held. */
export async function change(
  names: string[] | "all",
  edit: (files: Files) => Files,
): Promise<void> {
  try {
    await database.change(names, (files) => {
      // A held file must first be merged with the stored one, or another tab's save could be lost.
      if (Object.keys(held()).some((name) => name in files)) throw new Unavailable("full");
      return edit(files);
    });
    page.onStored();
  } catch (error) {
    if (!(error instanceof Unavailable && error.trouble === "blocked")) throw error;
    await hold(edit(held()), "blocked");
  }
}

/** Unlike `change`, this works on held files too, so that the player can always make room. */
export async function remove(names: string[]): Promise<void> {
  const deletion = Object.fromEntries(names.map((name) => [name, null]));
  await unlessBlocked(database.change([], () => deletion));
  if (trouble) await hold(deletion, trouble);
}

/** Holds files that the database refused. The page has them before this returns. */
export async function hold(files: Files, why: Trouble): Promise<void> {
  const remaining = (batch: Files) =>
    Object.fromEntries(Object.entries(batch).filter(([name]) => files[name] !== null));
  [carried, unsaved] = [carried.map(remaining), remaining({ ...unsaved, ...files })];
  await report(why);
}

/** Takes over what earlier visits could not store. */
export function carryOn(earlier: Files[]): Promise<void> {
  carried = earlier;
  return storeHeld();
}

/** After trouble, tries the database again. */
export async function recover(): Promise<void> {
  if (trouble) await storeHeld();
}

async function storeHeld(): Promise<void> {
  let remarks: string[] = [];
  try {
    if (batches().length > 0) await loadExtras();
  } catch {
    // They stay held, since a merge without the extras would leave them out.
    return;
  }
  try {
    await database.change(batches().length > 0 ? "all" : [], (stored) => {
      const changes: Files = {};
      remarks = batches().flatMap((files) => {
        const merged = merge({ ...stored, ...changes }, files);
        Object.assign(changes, merged.changes);
        return merged.remarks;
      });
      return changes;
    });
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    if (error.trouble !== trouble) await report(error.trouble);
    return;
  }
  [carried, unsaved] = [[], {}];
  await report(null);
  for (const remark of remarks) page.warn(remark);
}
