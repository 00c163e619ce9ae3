import type { JSX } from "preact";
import { grouped } from "../client/format";
import { changed, pigRules } from "../client/rules";
import { forms, openings } from "../client/seats";
import type { Setup } from "../generated/types";
import { PigRulesPicker } from "./PigRulesPicker";
import { RulesPicker, useRulebook } from "./RulesPicker";
import { TextField, Tick } from "./fields";

export type Mode = keyof typeof forms;

export function kindOf(mode: Mode) {
  const [isPig, isPad] = [mode.startsWith("pig"), mode.endsWith("pad")];
  return { isPig, isPad, screen: isPad ? "pad" : "hotdice" } as const;
}

/** The rules as the fields have them, but for the goal. */
export function rulesOf(mode: Mode): Setup["rules"] {
  const { isPig, screen } = kindOf(mode);
  return isPig ? pigRules.game.value : changed(screen, { opening: openings[screen].value });
}

/** The goal and the rules of a new game. */
export function RulesFields({ mode }: { mode: Mode }): JSX.Element {
  const { isPig, screen } = kindOf(mode);
  const [form, book] = [forms[mode], useRulebook(screen)];
  const [{ goal }, opening] = [form.value, openings[screen]];
  const usualOpening = book?.values.opening ?? "0";
  const offeredOpening = usualOpening === "0" ? "500" : usualOpening;
  return (
    <>
      <div class="row wrap goal">
        {(isPig || !book?.turns) && (
          <TextField
            label="Goal"
            isNumber
            placeholder={isPig ? "100" : book && grouped(book.goal)}
            value={goal}
            onChange={(typed) => (form.value = { ...form.value, goal: typed })}
          />
        )}
        {!isPig && (
          <Tick
            label={`Open with ${grouped(Number(offeredOpening))}`}
            value={(opening.value || usualOpening) !== "0"}
            onChange={(isOn) => (opening.value = isOn ? offeredOpening : "0")}
          />
        )}
      </div>
      {isPig ? (
        <PigRulesPicker rules={pigRules.game} />
      ) : (
        <RulesPicker screen={screen} changes={{ goal, opening: opening.value }} />
      )}
    </>
  );
}
