// Each screen's own house rules.

import type { GameKind } from "../generated/types";
import { isUnderWay, position } from "./position";
import { type NamedRules, preset, remembered } from "./preferences";
import { forms, openings } from "./seats";

const hotdice = remembered("rules", preset("classic"));

/** Version 0.1 stored one choice for all three, which is where the other two start. */
export const houseRules = {
  hotdice,
  pad: remembered("pad-rules", preset("classic"), hotdice.peek()),
  adviser: remembered("adviser-rules", preset("classic"), hotdice.peek()),
};

export type PigRules = Record<"base" | "bad_face", string>;
const STANDARD_PIG: PigRules = { base: "pig", bad_face: "1" };
export const pigRules = {
  game: remembered("pig-rules", STANDARD_PIG),
  adviser: remembered("pig-adviser-rules", STANDARD_PIG),
};

export type RulesScreen = keyof typeof houseRules;

/** Settings that a form lays over its rules. An empty one changes nothing. */
export type Changes = Record<string, string>;

export function changed(screen: RulesScreen, changes: Changes): NamedRules["answers"] {
  const typed = Object.entries(changes).filter(([, value]) => value.trim());
  return { ...houseRules[screen].value.answers, ...Object.fromEntries(typed) };
}

/** The rules that the player last chose for a game against the computer. */
export function ownRules(game: GameKind): NamedRules["answers"] {
  return game === "pig"
    ? pigRules.game.value
    : changed("hotdice", { opening: openings.hotdice.value });
}

/** The screens that take rules which were chosen for no screen in particular. */
export function idleScreens(): RulesScreen[] {
  return isUnderWay() ? ["hotdice", "pad"] : ["hotdice", "pad", "adviser"];
}

/** A goal or an opening that was set for the earlier rules is dropped, or it would overrule the new ones'. */
export function chooseRules(screen: RulesScreen, rules: NamedRules): void {
  // Storing every screen's choice keeps the others from starting out with this one next time.
  for (const each of Object.values(houseRules)) each.value = { ...each.value };
  houseRules[screen].value = rules;
  if (screen === "adviser") position.value = { ...position.value, goal: "" };
  else [forms[screen].value, openings[screen].value] = [{ ...forms[screen].value, goal: "" }, ""];
}
