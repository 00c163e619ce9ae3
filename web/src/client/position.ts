// What the adviser has been told.

import type { Standing } from "../generated/types";
import { remembered } from "./preferences";

export function standing(dice: string[] = []): Standing {
  return { score: "", busts: 0, dice };
}

export const position = remembered("position", {
  players: [standing(), standing()],
  goal: "",
  /** The place in the round, or 0 if it is not given. */
  seat: 0,
  turn: "",
  /** The dice of a piggyback on offer, or 0. */
  offered: 0,
  /** A slot for each die. With none, all are to be entered. */
  slots: [] as (number | "aside" | null)[],
});

/** The save of the game that led to that position, which knows how it ends and can undo. */
export const adviserSave = remembered("adviser-save", "");

export function isUnderWay(): boolean {
  const { players, turn } = position.value;
  return [turn, ...players.map(({ score }) => score)].some((typed) => /[1-9]/.test(typed));
}
