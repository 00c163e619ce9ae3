// Files on their way in and out of the page.

import { signal } from "@preact/signals";
import { worker } from "./worker";
import { attempt, messageOf, notify } from "./notices";
import { type NamedRules, addSettings, storedSettings } from "./preferences";
import { go, goInstead, route } from "./route";
import { yieldToImported } from "./tables";

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Downloads a stored file just as it is. */
export function exportFile(name: string): void {
  attempt(async () => download(name.replace("/", "-"), (await worker.readFile(name)) ?? ""));
}

export function exportEverything(): void {
  const name = `pushluck-backup-${new Date().toISOString().slice(0, 10)}.json`;
  attempt(async () => download(name, await worker.exportAll(storedSettings())));
}

/** What the latest import of everything did, a sentence each. */
export const importReport = signal<string[]>([]);

/** The address of the form with these rules in it, which is also how they are shared. */
export function addressOf({ title, answers }: NamedRules, path = "#/rules"): string {
  const name = title && title !== answers.base ? { name: title } : null;
  return `${path}?${new URLSearchParams({ ...name, ...answers }).toString()}`;
}

/** Takes in a file, and goes to the screen that shows it. */
export async function openFile(file: File): Promise<void> {
  const imported = await worker.importFile(file).catch((cause: unknown) => {
    throw new Error(`${file.name.slice(0, 60)} was not opened. ${messageOf(cause)}`, { cause });
  });
  if (imported.kind === "backup") {
    yieldToImported(imported.settings);
    const unfit = addSettings(imported.settings);
    importReport.value = [
      imported.hasAdded
        ? "The file has been added to what was here."
        : "No game, result or rules were added.",
      ...imported.remarks,
      ...unfit.map((name) => `The setting “${name.slice(0, 60)}” was left out. It cannot be read.`),
    ];
    go("#/games");
  } else if (imported.kind === "record") {
    go(`#/review/${imported.id}`);
  } else if (imported.kind === "rules") {
    const rules = { title: file.name.replace(/\.\w+$/, ""), answers: imported.rules.answers };
    const { path } = route.value;
    // The file takes the place of a form that is open, or Back would lead to the old one.
    if (path[0] === "rules") goInstead(addressOf(rules, `#/${path.join("/")}`));
    else go(addressOf(rules));
  } else {
    const book = imported.kind === "hall" ? "Hall of Fame" : "record of wins";
    const text = imported.hasAdded
      ? `The file has been added to the ${book}.`
      : `The ${book} already has all that is in the file.`;
    notify({ text, isBrief: true });
    go("#/fame");
  }
}

export function exportRecord(id: string): void {
  attempt(async () => download(`pushluck-record-${id.slice(-6)}.json`, await worker.recordOf(id)));
}
