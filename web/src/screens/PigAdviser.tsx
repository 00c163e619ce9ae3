import type { JSX } from "preact";
import { useAnswer } from "../client/answer";
import { useWakeLock } from "../client/awake";
import { worker } from "../client/worker";
import { remembered } from "../client/preferences";
import { useTable } from "../client/solving";
import { Headline, Reasons } from "../ui/Hint";
import { Card, Fault, Page } from "../ui/Page";
import { TableProgress } from "../ui/Progress";
import { TextField } from "../ui/fields";

const typed = remembered("pig-position", { me: "", opponent: "", turn: "", goal: "" });

const FIELDS = [
  ["me", "You", "0"],
  ["opponent", "Rival", "0"],
  ["turn", "This turn", "0"],
  ["goal", "Goal", "100"],
] as const;

export function PigAdviser(): JSX.Element {
  const { goal, me, opponent, turn } = typed.value;
  const { value, fault, askAgain } = useAnswer(worker.advisePig, goal, me, opponent, turn);
  useTable(value?.missing, true, askAgain);
  useWakeLock();
  return (
    <Page title="Pig adviser">
      <div class="score-fields">
        {FIELDS.map(([key, label, usual]) => (
          <TextField
            key={key}
            label={label}
            isNumber
            placeholder={usual}
            value={typed.value[key]}
            onChange={(text) => (typed.value = { ...typed.value, [key]: text })}
          />
        ))}
      </div>
      <Fault>{fault}</Fault>
      {value?.missing && <TableProgress missing={value.missing} />}
      <div aria-live="polite">{value?.headline && <Headline>{value.headline}</Headline>}</div>
      {value && value.reasons.length > 0 && (
        <Card title="Why">
          <Reasons reasons={value.reasons} />
        </Card>
      )}
    </Page>
  );
}
