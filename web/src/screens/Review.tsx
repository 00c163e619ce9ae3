import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../client/answer";
import { worker } from "../client/worker";
import { exportRecord } from "../client/files";
import { starred } from "../client/format";
import { useTable } from "../client/solving";
import type { ReviewedGame } from "../generated/types";
import { Reasons } from "../ui/Hint";
import { IconButton } from "../ui/Icon";
import { Card, Fault, Page } from "../ui/Page";
import { PlayerName } from "../ui/PlayerName";
import { TableProgress } from "../ui/Progress";
import { SelectField } from "../ui/fields";
import { ReviewChart } from "./ReviewChart";

const MISTAKES_MARKED = 5;

function GameReview({ game, retry }: { game: ReviewedGame; retry: string }): JSX.Element {
  const { seats, caveat, accounts } = game;
  const [chosen, choose] = useState(
    Math.max(
      0,
      seats.findIndex((seat) => seat.is_person),
    ),
  );
  const [shown, setShown] = useState(MISTAKES_MARKED);
  const { mistakes = [], lesson: [theme, ...lesson] = [] } = seats[chosen] ?? {};
  return (
    <>
      <div class="row wrap" role="group" aria-label="Whose game">
        {seats.map(({ name }, seat) => (
          <button
            key={seat}
            class={`chip seat-${seat}`}
            aria-pressed={seat === chosen}
            onClick={() => choose(seat)}
          >
            <span class="dot" />
            <PlayerName name={name} among={seats} />
          </button>
        ))}
      </div>
      {theme && (
        <Card>
          <p>
            <strong>{theme}</strong>
          </p>
          <Reasons reasons={lesson} />
        </Card>
      )}
      <Card>
        {" "}
        <ReviewChart game={game} chosen={chosen} marks={MISTAKES_MARKED} />
      </Card>
      <div class="columns">
        <Card title={mistakes.length > 0 ? "Mistakes" : "How it went"}>
          <p>{seats[chosen]?.verdict}</p>
          <ol class="stack">
            {mistakes.slice(0, shown).map(({ action, theme, text }, index) => (
              <li key={action} class="row top">
                <span class="badge">{index + 1}</span>
                <div class="slip">
                  <p>
                    <strong>{theme}.</strong> {starred(text)}
                  </p>
                  <a class="button" href={`${retry}&move=${action}`}>
                    Try it again
                  </a>
                </div>
              </li>
            ))}
          </ol>
          {shown < mistakes.length && (
            <button onClick={() => setShown(10 * shown)}>Show more</button>
          )}
        </Card>
        <Card title="Luck and play">
          <Reasons reasons={[...accounts, ...(caveat ? [caveat] : [])]} />
        </Card>
      </div>
    </>
  );
}

export function Review({ id }: { id: string }): JSX.Element {
  const { value, fault, askAgain } = useAnswer(worker.review, id);
  const games = value?.games ?? [];
  const [picked, pick] = useState<number>();
  const [worstMatch = games.length - 1, worst] = value?.worst ?? [];
  const index = picked ?? worstMatch;
  const game = games[index];
  useTable(value?.missing, true, askAgain);
  return (
    <Page
      title="Review"
      shape="wide"
      tools={
        <IconButton icon="download" label="Export the record" onClick={() => exportRecord(id)} />
      }
    >
      <Fault>{fault}</Fault>
      {value?.missing && <TableProgress missing={value.missing} />}
      {worst && (
        <p class="critique">
          <strong>The run’s worst mistake was in match {worstMatch + 1}.</strong> {worst}
        </p>
      )}
      {games.length > 1 && (
        <SelectField
          label="Match"
          isLabelHidden
          value={`${index}`}
          onChange={(match) => pick(Number(match))}
          options={games.map(({ seats }, at) => [
            `${at}`,
            `Match ${at + 1}, against ${seats[1]?.name ?? ""}`,
          ])}
        />
      )}
      {game && <GameReview key={index} game={game} retry={`#/retry/${id}?match=${index}`} />}
    </Page>
  );
}
