// The browser's database of files, over a connection that the browser may drop at any time.

import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import { forgetTables } from "./tables";

/** Texts by name. `null` is a file that is not there, or is to be deleted. */
export type Files = Record<string, string | null>;

/** Why the database cannot be used: it never opened, it stopped answering, or it refuses writes. */
export type Trouble = "blocked" | "lost" | "full";

const WORDS: Record<Trouble, string> = {
  blocked: "This browser is not letting pushluck store anything.",
  lost: "The browser has cut this page off from its storage. Reload the page to reconnect.",
  full: "This browser's storage is full or blocked, so that could not be stored.",
};

/** Work that the browser refused. What was stored is as it was. */
export class Unavailable extends Error {
  constructor(
    readonly trouble: Trouble,
    cause?: unknown,
  ) {
    super(WORDS[trouble], { cause });
  }
}

const STORE = "files";

type Store = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, IDBTransactionMode>;

let connection: IDBPDatabase | undefined;
let hasConnected = false;

function disconnect(): void {
  connection?.close();
  connection = undefined;
}

async function connect(): Promise<IDBPDatabase> {
  try {
    connection ??= await openDB("pushluck", 1, {
      upgrade: (created) => created.createObjectStore(STORE),
      // A later release may need to upgrade it.
      blocking: disconnect,
    });
  } catch (cause) {
    throw new Unavailable(hasConnected ? "lost" : "blocked", cause);
  }
  hasConnected = true;
  return connection;
}

/** Safari drops the connection of a tab in the background, so a failure is tried on a new one. */
async function connected<T>(
  trouble: Trouble,
  work: (database: IDBPDatabase) => Promise<T>,
): Promise<T> {
  for (let isLastTry = false; ; isLastTry = true) {
    try {
      return await work(await connect());
    } catch (cause) {
      if (!(cause instanceof DOMException)) throw cause;
      disconnect();
      if (isLastTry) throw new Unavailable(trouble, cause);
      if (trouble === "full") await forgetTables();
    }
  }
}

async function namesOf(store: Store): Promise<string[]> {
  return (await store.getAllKeys()).filter((name) => typeof name === "string");
}

/** A stored value that is not text becomes JSON, which the engine then reports as damaged. */
function asText(stored: unknown): string | null {
  if (stored === undefined) return null;
  return typeof stored === "string" ? stored : JSON.stringify({ stored });
}

async function filesOf(store: Store, names: string[] | "all"): Promise<Files> {
  const entries = (names === "all" ? await namesOf(store) : names).map(
    async (name) => [name, asText(await store.get(name))] as const,
  );
  return Object.fromEntries(await Promise.all(entries));
}

export function names(): Promise<string[]> {
  return connected("lost", (database) => namesOf(database.transaction(STORE).store));
}

export function read(names: string[] | "all"): Promise<Files> {
  return connected("lost", (database) => filesOf(database.transaction(STORE).store, names));
}

/**
 * Reads some files and writes what `edit` makes of them, all or nothing. No other tab comes between
 * the two. `edit` may be called twice.
 */
export function change(names: string[] | "all", edit: (files: Files) => Files): Promise<void> {
  return connected("full", async (database) => {
    const { store, done } = database.transaction(STORE, "readwrite");
    const work = async () => {
      const writes = Object.entries(edit(await filesOf(store, names))).map(([name, text]) =>
        text === null ? store.delete(name) : store.put(text, name),
      );
      await Promise.all(writes);
    };
    await Promise.all([work(), done]);
  });
}
