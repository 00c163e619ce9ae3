// The stored files that are not JSON.

import type { Rulebook } from "../generated/types";
import { extras } from "./engine";

export function readRules(file: string | null): Rulebook {
  return extras.read_rules(file ?? "");
}

export function readDice(list?: string | null): string[] {
  return list ? extras.read_dice(list) : [];
}

export function writeDice(dice: string[]): string | null {
  return dice.length > 0 ? `${extras.write_dice(dice)}\n` : null;
}

/** Unlike `Blob.text`, this goes by a byte-order mark, and so reads what Notepad saves as UTF-16. */
export function textOf(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("The file cannot be read."));
  });
}
