// What the adviser has been told.

import type { Standing } from "../generated/types";
import { remembered } from "./preferences";

export function standing(dice: string[] = []): Standing {
  return { score: "", busts: 0, dice };
}

export const position = remembered("position", {
  players: [standing(), standing()],
  goal: "",
  /** The place in the round, or 0 for the first that fits. */
  seat: 0,
  turn: "",
  /** The dice of a piggyback on offer, or 0. */
  offered: 0,
  /** A slot for each die. With none, all are to be entered. */
  slots: [] as (number | "aside" | null)[],
});
