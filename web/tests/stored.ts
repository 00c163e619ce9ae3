// What the browser has stored, and the ways in which its storage fails.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ENGINE_WORKER, type Host } from "./host";

export interface Fixture {
  localStorage: Record<string, string>;
  files: Record<string, string>;
  /** The kept tables, with their bytes in Base64. */
  tables: { latest: { name: string; table: string }[] };
}

/** All that the page of version 0.1 had stored after a visit to every screen. */
export const RELEASED = JSON.parse(
  readFileSync(join(import.meta.dirname, "fixtures/storage-0.1.json"), "utf8"),
) as Fixture;

/** Writes these files to the page's database, and gives all that it then holds. */
export function stored(
  page: Page,
  files: Record<string, string> = {},
): Promise<Record<string, string>> {
  return page.evaluate(async (files) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((done) => (request.onsuccess = () => done(request.result)));
    const opening = indexedDB.open("pushluck", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    const store = (await result(opening)).transaction("files", "readwrite").objectStore("files");
    for (const [name, text] of Object.entries(files)) store.put(text, name);
    const [names, texts] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    return Object.fromEntries(names.map((name, index) => [name, texts[index]])) as typeof files;
  }, files);
}

export const notices = (page: Page) => page.getByRole("log", { name: "Notices" });

/** Makes the browser's storage that of a fixture, and reloads. */
export async function plant(page: Page, fixture: Fixture): Promise<void> {
  await stored(page, fixture.files);
  await page.evaluate(async ({ localStorage: settings, tables }) => {
    Object.assign(localStorage, settings);
    const opening = indexedDB.open("pushluck-tables", 1);
    const latest = tables.latest.map(({ name, table }) => ({
      name,
      table: Uint8Array.from(atob(table), (letter) => letter.charCodeAt(0)),
    }));
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("tables").put(latest, "latest");
    await new Promise((done) => (opening.onsuccess = done));
  }, fixture);
  await page.reload();
}

/** Runs in the worker. After `fail`, its storage is as the browser's is in that kind of trouble. */
const FAILURES = `;{
  const [{ put }, { open }, { transaction }] =
    [IDBObjectStore.prototype, IDBFactory.prototype, IDBDatabase.prototype];
  const used = new Set();
  let trouble;
  globalThis.fail = (how) => {
    trouble = how;
    if (how === "dropped" || how === "lost") for (const database of used) database.close();
  };
  IDBDatabase.prototype.transaction = function (...given) {
    used.add(this);
    return transaction.apply(this, given);
  };
  IDBFactory.prototype.open = function (...given) {
    if (trouble === "lost") throw new DOMException("Connection lost", "UnknownError");
    return open.apply(this, given);
  };
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (trouble === "full") queueMicrotask(() => { try { this.transaction.abort(); } catch {} });
    return request;
  };
}`;

export async function allowFailures(page: Page, host: Host): Promise<void> {
  host.added.set(ENGINE_WORKER, FAILURES);
  await page.reload();
}

/** A dropped connection can be opened again. A lost one cannot, until a reload or `"nothing"`. */
export async function fail(page: Page, how: "dropped" | "lost" | "full" | "nothing") {
  const found = page.workers().find((worker) => worker.url().endsWith(ENGINE_WORKER));
  if (!found) throw new Error("The page has no worker.");
  await found.evaluate(`fail("${how}")`);
}
