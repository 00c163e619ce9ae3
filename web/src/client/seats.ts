// Each kind of new game, as its form last had it.

import type { SeatForm } from "../generated/types";
import { remembered } from "./preferences";

export function person(): SeatForm {
  return { level: null, name: "", dice: [], score: "" };
}

export function computer(level: string): SeatForm {
  return { ...person(), level };
}

/** A computer whose level is empty plays at its game's usual one. */
export const forms = {
  pig: remembered("pig", { seats: [person(), computer("")], goal: "" }),
  hotdice: remembered("hotdice", { seats: [person(), computer("")], goal: "" }),
  pad: remembered("pad", { seats: [person(), person()], goal: "" }),
  pigpad: remembered("pig-pad", { seats: [person(), person()], goal: "" }),
};

/** The opening in place of the rules' own, unless it is empty. */
export const openings = { hotdice: remembered("opening", ""), pad: remembered("pad-opening", "") };
