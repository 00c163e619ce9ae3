// The stored files that are not JSON.

import type { Rulebook } from "../generated/types";
import { engine } from "./engine";

export function readRules(file: string | null): Rulebook {
  return engine.read_rules([...new TextEncoder().encode(file ?? "")]).rules;
}

export function readDice(list?: string | null): string[] {
  return list ? engine.read_dice(list) : [];
}

export function writeDice(dice: string[]): string | null {
  return dice.length > 0 ? `${engine.write_dice(dice)}\n` : null;
}
