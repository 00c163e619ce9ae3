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

/** Whether a player with no rival plays a game alone, and not just for points. */
export const isAlone = remembered("adviser-alone", false);

/** With a fixed number of turns, the player's that are left, or 0 for all of them. */
export const turnsLeft = remembered("adviser-turns", 0);

/** The save of the game that led to that position, which knows how it ends and can undo. */
export const adviserSave = remembered("adviser-save", "");

export function isUnderWay(): boolean {
  const { players, turn } = position.value;
  return [turn, ...players.map(({ score }) => score)].some((typed) => /[1-9]/.test(typed));
}
