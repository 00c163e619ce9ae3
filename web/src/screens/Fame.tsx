import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Answer, useAnswer } from "../client/answer";
import { worker } from "../client/worker";
import { exportFile } from "../client/files";
import { grouped } from "../client/format";
import type { Opened } from "../worker/opened";
import { Card, Fault, Page } from "../ui/Page";
import { Unreadable } from "../ui/Unreadable";
import { OpenFile } from "../ui/fields";

const ROWS_AT_A_TIME = 20;

interface Props<T> {
  title: string;
  book: Answer<Opened<T[]>>;
  /** What to say while it has no rows. */
  empty: string;
  heads: string[];
  cells: (row: T, index: number) => ComponentChildren;
}

function Book<T>({
  title,
  book: { value: book, fault, askAgain },
  empty,
  heads,
  cells,
}: Props<T>): JSX.Element {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const rows = book && "value" in book ? book.value : null;
  return (
    <Card title={title}>
      <Fault>{fault}</Fault>
      {book && "fault" in book && <Unreadable {...book} onDeleted={askAgain} />}
      {rows?.length === 0 && <p class="muted">{empty}</p>}
      {book && rows && rows.length > 0 && (
        <>
          <table class="figures roomy">
            <thead>
              <tr>
                {heads.map((head) => (
                  <th key={head}>{head}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.slice(0, shown).map((row, index) => (
                <tr key={index}>{cells(row, index)}</tr>
              ))}
            </tbody>
          </table>
          <div class="row">
            {shown < rows.length && <button onClick={() => setShown(5 * shown)}>Show more</button>}
            <button onClick={() => exportFile(book.name)}>
              Export<span class="unseen"> {title}</span>
            </button>
          </div>
        </>
      )}
    </Card>
  );
}

export function Fame(): JSX.Element {
  const [hall, wins] = [useAnswer(worker.hallOfFame), useAnswer(worker.wins)];
  const past = useAnswer(worker.pastGames, 0);
  const bests = past.value && "value" in past.value ? past.value.value.bests : [];
  return (
    <Page title="Hall of Fame" shape="wide">
      <div class="columns">
        <Book
          title="Pig runs"
          book={hall}
          empty="No run is here yet. Win one match in a run of Pig to enter."
          heads={["Run", "Streak", "Score"]}
          cells={(run, index) => (
            <>
              <th>
                <div class="row">
                  <span class={`badge place-${index + 1}`}>{index + 1}</span>
                  <span>
                    {run.name}{" "}
                    <small class="line">{[run.date, run.marks].filter(Boolean).join(" · ")}</small>
                  </span>
                </div>
              </th>
              <td>{run.streak}</td>
              <td>{grouped(run.score)}</td>
            </>
          )}
        />
        <Book
          title="Hot Dice wins"
          book={wins}
          empty="No game of Hot Dice has been finished yet."
          heads={["Name", "Wins", "Games", "Share"]}
          cells={(player) => (
            <>
              <th>
                {player.name}
                {player.practice && <small class="line">and {player.practice} in practice</small>}
              </th>
              <td>{grouped(player.wins)}</td>
              <td>{grouped(player.games)}</td>
              <td>{player.share}</td>
            </>
          )}
        />
        {bests.length > 0 && (
          <Card title="Best games alone">
            <table class="figures roomy">
              <thead>
                <tr>
                  <th>Name</th>
                  <th>Best</th>
                </tr>
              </thead>
              <tbody>
                {bests.map(([name, rules, best], index) => (
                  <tr key={index}>
                    <th>
                      {name} <small class="line">{rules}</small>
                    </th>
                    <td>{best}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Card>
        )}
      </div>{" "}
      <div class="row">
        {" "}
        <OpenFile
          label="Import…"
          onOpened={() => [hall, wins, past].forEach((book) => book.askAgain())}
        />
        <p class="muted grow">
          A file from another device, or from the terminal, is added to these. To rename or remove
          an entry, find its game in the <a href="#/history">History</a>.
        </p>
      </div>
    </Page>
  );
}
