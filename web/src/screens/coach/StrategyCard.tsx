import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "../../client/files";
import { messageOf } from "../../client/notices";
import { ownRules, pigRules } from "../../client/rules";
import { forms, openings } from "../../client/seats";
import { startJob } from "../../client/solving";
import type { GameKind, ShownCard } from "../../generated/types";
import { Card, Fault, Page } from "../../ui/Page";
import { PigRulesPicker } from "../../ui/PigRulesPicker";
import { Progress } from "../../ui/Progress";
import { RulesPicker } from "../../ui/RulesPicker";
import { TextField } from "../../ui/fields";

type Question = [GameKind, Record<string, string>, string];

function Numbers({ rows: [heads = [], ...rows] }: { rows: string[][] }): JSX.Element {
  const cells = ([, ...numbers]: string[]) => numbers;
  // Each label has a line to itself, so that six columns of numbers fit a phone.
  return (
    <table class="numbers">
      <thead>
        <tr>
          {cells(heads).map((dice) => (
            <th key={dice} scope="col">
              {dice} {dice === "1" ? "die" : "dice"}
            </th>
          ))}
        </tr>
      </thead>
      {rows.map((row) => (
        <tbody key={row[0]}>
          <tr>
            <th scope="rowgroup" colSpan={row.length - 1}>
              {row[0]}
            </th>
          </tr>
          <tr>
            {cells(row).map((number, at) => (
              <td key={at}>{number}</td>
            ))}
          </tr>
        </tbody>
      ))}
    </table>
  );
}

function Fitted({ question }: { question: string }): JSX.Element {
  const [done, setDone] = useState(0);
  const [card, setCard] = useState<ShownCard>();
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    const job = startJob(
      (solver, progress) => solver.fitCard(JSON.parse(question) as Question, progress),
      setDone,
    );
    job.result.then(setCard, (error: unknown) => setFault(messageOf(error)));
    return job.stop;
  }, [question]);
  if (fault) return <Fault>{fault}</Fault>;
  if (!card) return <Progress text="Fitting a card to these rules…" done={done} />;
  return (
    <>
      <h2>{card.title}</h2>
      <p>{card.claim}</p>
      {card.sections.map(([heading, text, rows]) => (
        <Card key={heading} title={heading}>
          <p>{text}</p>
          {rows.length > 0 && <Numbers rows={rows} />}
        </Card>
      ))}
      <div class="row fill unprinted">
        <button onClick={() => download("card.toml", card.file)}>Download its file</button>
        <button class="primary" onClick={() => print()}>
          Print
        </button>
      </div>
    </>
  );
}

export function StrategyCard({ game }: { game: GameKind }): JSX.Element {
  const form = forms[game];
  const { goal } = form.value;
  const question = JSON.stringify([game, ownRules(game), goal]);
  return (
    <Page
      title={game === "pig" ? "Pig card" : "Hot Dice card"}
      facts="One page to take to the table."
    >
      <div class="stack unprinted">
        {game === "pig" ? (
          <PigRulesPicker rules={pigRules.game} />
        ) : (
          <RulesPicker screen="hotdice" changes={{ goal, opening: openings.hotdice.value }} />
        )}
        <TextField
          label="Goal"
          isNumber
          placeholder="The rules’ own"
          value={goal}
          onChange={(typed) => (form.value = { ...form.value, goal: typed })}
        />
      </div>
      <Fitted key={question} question={question} />
    </Page>
  );
}
