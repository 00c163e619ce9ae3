// The seats of each kind of new game, as its form last had them.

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
};
