import type { JSX } from "preact";
import { useAnswer } from "../client/answer";
import { catalogue, worker } from "../client/worker";
import { type NamedRules, preset } from "../client/preferences";
import { type Changes, type RulesScreen, changed, chooseRules, houseRules } from "../client/rules";
import type { Rulebook } from "../generated/types";
import { SelectField } from "./fields";

/** The house rules that are chosen, once the engine has read them. */
export function useRulebook(screen: RulesScreen, changes: Changes = {}): Rulebook | undefined {
  const checked = useAnswer(worker.checkRules, changed(screen, changes)).value;
  return checked && "sound" in checked ? checked.sound : undefined;
}

/** The presets, and the rules that the player has kept. */
function useKnownRules(): NamedRules[] {
  const kept = useAnswer(worker.keptRules).value ?? [];
  const own = kept.flatMap((it) =>
    "value" in it ? [{ title: it.title, answers: it.value.answers }] : [],
  );
  return [...(catalogue.value?.presets ?? []).map(preset), ...own];
}

export function RulesPicker({
  screen,
  changes,
}: {
  screen: RulesScreen;
  changes?: Changes;
}): JSX.Element {
  const [chosen, known, book] = [
    houseRules[screen].value,
    useKnownRules(),
    useRulebook(screen, changes),
  ];
  const isChosen = (rules: NamedRules) => JSON.stringify(rules) === JSON.stringify(chosen);
  const all = known.some(isChosen) ? known : [...known, chosen];
  return (
    <div class="row top">
      <SelectField
        label="House rules"
        about={book?.outline ?? " "}
        value={`${all.findIndex(isChosen)}`}
        options={all.map(({ title }, index) => [`${index}`, title || "your own"])}
        onChange={(index) => chooseRules(screen, all[Number(index)] ?? chosen)}
      />
      <a class="button beside-field" href={`#/rules/${screen}`}>
        Edit<span class="unseen"> the house rules</span>
      </a>
    </div>
  );
}
