import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useAnswer } from "../client/answer";
import { worker } from "../client/worker";
import { importReport } from "../client/files";
import { dayAndTime } from "../client/format";
import { GameLink } from "../ui/GameLink";
import { Card, Fault, Page } from "../ui/Page";
import { Safekeeping } from "../ui/Safekeeping";
import { TableLinks, ownTables } from "../ui/TableLinks";
import { DeleteButton, Unreadable } from "../ui/Unreadable";

export function SavedGames(): JSX.Element {
  const { value: games, fault, askAgain } = useAnswer(worker.savedGames);
  const report = importReport.value;
  useEffect(() => () => void (importReport.value = []), []);
  const onImported = () => {
    askAgain();
    scrollTo(0, 0);
  };
  return (
    <Page title="Saved games">
      <Fault>{fault}</Fault>
      {report.length > 0 && (
        <Card title="Import">
          <div class="stack" role="alert">
            {report.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </div>
        </Card>
      )}
      <TableLinks areOver={false} most={Infinity} />
      {games?.length === 0 && ownTables(false).length === 0 && (
        <p class="muted">No game is in play. Each is saved here with every move.</p>
      )}
      {games?.map((game) =>
        "value" in game ? (
          <div class="row" key={game.id}>
            <GameLink
              address={`#/game/${game.id}`}
              summary={game.value.summary}
              when={game.time ? dayAndTime(game.time) : ""}
            />
            <DeleteButton name={game.name} what="this game" onDeleted={askAgain} />
          </div>
        ) : (
          <Unreadable key={game.id} {...game} onDeleted={askAgain} />
        ),
      )}
      <p class="muted">
        Finished games are in the <a href="#/history">History</a>.
      </p>
      <Safekeeping onImported={onImported} />
    </Page>
  );
}
