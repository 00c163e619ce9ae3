// One file that holds every stored file, whatever its kind, and the page's settings.

import { merge } from "./merge";
import { NOTES } from "./names";
import * as storage from "./storage";

const FORMAT = "pushluck-backup";
const VERSION = 1;

export interface Restored {
  kind: "backup";
  hasAdded: boolean;
  remarks: string[];
  settings: Record<string, unknown>;
}

export async function exportAll(settings: Record<string, string>): Promise<string> {
  const backup = {
    format: FORMAT,
    version: VERSION,
    settings,
    files: await storage.readSome("all"),
  };
  return `${JSON.stringify(backup, null, 2)}\n`;
}

export async function isBackup(file: Blob): Promise<boolean> {
  return new RegExp(`"format":\\s*"${FORMAT}"`).test(await file.slice(0, 200).text());
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function parse(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch (cause) {
    throw new Error("The file is damaged or cut short.", { cause });
  }
}

export async function importAll(file: Blob): Promise<Restored> {
  const { version, files, settings } = parse(await file.text());
  if (Number(version) > VERSION) throw new Error("The file is from a newer version of pushluck.");
  if (version !== VERSION || !isObject(files) || !isObject(settings))
    throw new Error("The file is damaged.");
  const restored: Restored = { kind: "backup", hasAdded: false, remarks: [], settings };
  await storage.change("all", (stored) => {
    const { changes, remarks } = merge(stored, files);
    [restored.hasAdded, restored.remarks] = [
      Object.keys(changes).some((it) => !it.startsWith(NOTES)),
      remarks,
    ];
    return changes;
  });
  return restored;
}
