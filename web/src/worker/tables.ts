// Solved tables, kept between visits. Any of them can be solved again, so a failure here is no fault.

import { openDB } from "idb";
import build from "../generated/extras_bg.wasm?url";
import { loadTable } from "./engine";

const STORE = "tables";
const MOST_KEPT = 8;
const MOST_BYTES = 8 << 20;

interface Kept {
  name: string;
  table: Uint8Array;
}

/** Only the build that solved a table can read it, and a build's address has its hash in it. */
const nameOf = (key: string) => `${build} ${key}`;

async function withTables<T>(work: (tables: Kept[]) => [T, Kept[]?]): Promise<T | undefined> {
  try {
    const database = await openDB("pushluck-tables", 1, {
      upgrade: (created) => created.createObjectStore(STORE),
    });
    const [result, changed] = work(((await database.get(STORE, "latest")) ?? []) as Kept[]);
    if (changed) await database.put(STORE, changed, "latest");
    database.close();
    return result;
  } catch {
    return undefined;
  }
}

/** Gives the engine a table from an earlier visit, and says whether there was one. */
export async function recallTable(key: string): Promise<boolean> {
  const found = await withTables((tables) => {
    const kept = tables.find(({ name }) => name === nameOf(key));
    if (kept) loadTable(key, kept.table);
    return [kept !== undefined];
  });
  return found ?? false;
}

/** Gives the engine a table that has just been solved, and keeps it. */
export async function takeTable(key: string, table: Uint8Array): Promise<void> {
  loadTable(key, table);
  if (table.length > MOST_BYTES) return;
  const latest = { name: nameOf(key), table };
  await withTables((tables) => [null, [latest, ...tables].slice(0, MOST_KEPT)]);
}

/** Deletes the kept tables, to make room for the player's files when storage is full. */
export async function forgetTables(): Promise<void> {
  await withTables(() => [null, []]);
}
