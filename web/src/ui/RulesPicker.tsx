import type { JSX } from "preact";
import { useAnswer } from "../client/answer";
import { catalogue, desk } from "../client/desk";
import { type NamedRules, houseRules, preset } from "../client/preferences";
import { chooseRules } from "../client/rules";
import type { Rulebook } from "../generated/types";
import { SelectField } from "./fields";

/** The house rules that are chosen, once the engine has read them. */
export function useRulebook(): Rulebook | undefined {
  const checked = useAnswer(desk.checkRules, houseRules.value.answers).value;
  return checked && "sound" in checked ? checked.sound : undefined;
}

/** The presets, and the rules that the player has kept. */
function useKnownRules(): NamedRules[] {
  const kept = useAnswer(desk.keptRules).value ?? [];
  const own = kept.flatMap((it) =>
    "value" in it ? [{ title: it.title, answers: it.value.answers }] : [],
  );
  return [...(catalogue.value?.presets ?? []).map(preset), ...own];
}

export function RulesPicker(): JSX.Element {
  const [chosen, known, book] = [houseRules.value, useKnownRules(), useRulebook()];
  const isChosen = (rules: NamedRules) => JSON.stringify(rules) === JSON.stringify(chosen);
  const all = known.some(isChosen) ? known : [...known, chosen];
  return (
    <div class="row top">
      <SelectField
        label="House rules"
        about={book?.outline ?? " "}
        value={`${all.findIndex(isChosen)}`}
        options={all.map(({ title }, index) => [`${index}`, title || "your own"])}
        onChange={(index) => chooseRules(all[Number(index)] ?? chosen)}
      />
      <a class="button beside-field" href="#/rules">
        Edit<span class="unseen"> the house rules</span>
      </a>
    </div>
  );
}
