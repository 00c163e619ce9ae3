// The player's files, as text under the names that the command line gives them.

import { type IDBPDatabase, openDB } from "idb";
import { forgetTables } from "./tables";
import { warn } from "./warnings";

/** Texts by name. `null` is a file that is not there, or is to be deleted. */
export type Files = Record<string, string | null>;

/** A write that the browser refused. What was stored is as it was. */
export class NotStored extends Error {}

const STORE = "files";
const BLOCKED =
  "This browser is not letting pushluck store anything. You can play, but games will be lost when you close or reload this page.";
const FULL = "This browser's storage is full or blocked, so that could not be stored.";

let database: Promise<IDBPDatabase | null> | undefined;
/** Stands in for a database that cannot be opened. */
const memory = new Map<string, string>();

function open(): Promise<IDBPDatabase | null> {
  const connect = async () => {
    const opened = await openDB("pushluck", 1, {
      upgrade: (created) => created.createObjectStore(STORE),
      // A later release may need to upgrade it, and the browser may close it.
      blocking: () => {
        opened.close();
        database = undefined;
      },
      terminated: () => (database = undefined),
    });
    return opened;
  };
  return (database ??= connect().catch(() => {
    warn(BLOCKED);
    return null;
  }));
}

/** A stored value that is not text becomes JSON, which the engine then reports as damaged. */
function asText(stored: unknown): string | null {
  if (stored === undefined) return null;
  return typeof stored === "string" ? stored : JSON.stringify({ stored });
}

export async function read(name: string): Promise<string | null> {
  const opened = await open();
  return asText(opened ? await opened.get(STORE, name) : memory.get(name));
}

/** The names of the files in a folder, without the folder's. */
export async function namesIn(folder: string): Promise<string[]> {
  const all = (await (await open())?.getAllKeys(STORE)) ?? [...memory.keys()];
  const inside = all
    .filter((name) => typeof name === "string")
    .filter((it) => it.startsWith(folder));
  return inside.map((name) => name.slice(folder.length));
}

/**
 * Reads some files and writes what `edit` makes of them, all or nothing. No other tab comes between
 * the two. `edit` may be called twice.
 */
export async function change(names: string[], edit: (files: Files) => Files): Promise<void> {
  const opened = await open();
  if (!opened) {
    const edited = edit(Object.fromEntries(names.map((name) => [name, asText(memory.get(name))])));
    for (const [name, text] of Object.entries(edited)) {
      if (text === null) memory.delete(name);
      else memory.set(name, text);
    }
    return;
  }
  try {
    await transact(opened, names, edit);
  } catch (error) {
    if (!(error instanceof NotStored)) throw error;
    await forgetTables();
    await transact(opened, names, edit);
  }
}

async function transact(opened: IDBPDatabase, names: string[], edit: (files: Files) => Files) {
  try {
    const { store, done } = opened.transaction(STORE, "readwrite");
    const work = async () => {
      const entries = names.map(async (name) => [name, asText(await store.get(name))] as const);
      const edited = Object.entries(edit(Object.fromEntries(await Promise.all(entries))));
      const write = ([name, text]: (typeof edited)[number]) =>
        text === null ? store.delete(name) : store.put(text, name);
      await Promise.all(edited.map(write));
    };
    await Promise.all([work(), done]);
  } catch (cause) {
    throw cause instanceof DOMException ? new NotStored(FULL, { cause }) : cause;
  }
}
