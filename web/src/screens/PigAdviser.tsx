import type { JSX } from "preact";
import { useAnswer } from "../client/answer";
import { useWakeLock } from "../client/awake";
import { catalogue, worker } from "../client/worker";
import { remembered } from "../client/preferences";
import { pigRules } from "../client/rules";
import { useTable } from "../client/solving";
import { Headline, Reasons } from "../ui/Hint";
import { Card, Fault, Page } from "../ui/Page";
import { PigRulesPicker } from "../ui/PigRulesPicker";
import { TableProgress } from "../ui/Progress";
import { SelectField, TextField, counts } from "../ui/fields";

const typed = remembered("pig-position", { me: "", opponent: "", turn: "", goal: "" });

/** The score of each rival after the first. */
const others = remembered<string[]>("pig-rivals", []);
const isAlone = remembered("pig-alone", false);

export function PigAdviser(): JSX.Element {
  const { goal, me, opponent, turn } = typed.value;
  const scores = isAlone.value ? [me] : [me, opponent, ...others.value];
  const { value, fault, askAgain } = useAnswer(
    worker.advisePig,
    pigRules.adviser.value,
    goal,
    scores,
    turn,
  );
  useTable(value?.missing, true, askAgain);
  useWakeLock();
  const field = (key: keyof typeof typed.value, label: string, usual = "0") => (
    <TextField
      label={label}
      isNumber
      placeholder={usual}
      value={typed.value[key]}
      onChange={(text) => (typed.value = { ...typed.value, [key]: text })}
    />
  );
  const setRivals = (count: string) => {
    isAlone.value = count === "0";
    others.value = Array.from(
      { length: Number(count) - 1 },
      (_, place) => others.value[place] ?? "",
    );
  };
  return (
    <Page title="Pig adviser">
      <div class="score-fields">
        {field("me", "You")}
        {!isAlone.value && field("opponent", scores.length > 2 ? "Rival 1" : "Rival")}
        {others.value.map((score, place) => (
          <TextField
            key={place}
            label={`Rival ${place + 2}`}
            isNumber
            placeholder="0"
            value={score}
            onChange={(text) => (others.value = others.value.with(place, text))}
          />
        ))}
        {field("turn", "This turn")}
        {field("goal", "Goal", "100")}
      </div>
      <Fault>{fault}</Fault>
      {value?.missing && <TableProgress missing={value.missing} />}
      <div aria-live="polite">{value?.headline && <Headline>{value.headline}</Headline>}</div>
      {value && value.reasons.length > 0 && (
        <Card title="Why">
          <Reasons reasons={value.reasons} />
        </Card>
      )}
      <Card title="The table">
        <PigRulesPicker rules={pigRules.adviser} />
        <SelectField
          label="Rivals"
          value={`${scores.length - 1}`}
          options={[
            ["0", "None: the fewest turns"],
            ...counts(1, (catalogue.value?.most_players ?? 2) - 1),
          ]}
          onChange={setRivals}
        />
      </Card>
    </Page>
  );
}
