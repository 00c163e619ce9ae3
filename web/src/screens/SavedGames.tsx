import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useAnswer } from "../client/answer";
import { desk } from "../client/desk";
import { importReport } from "../client/files";
import type { SavedGame } from "../desk/library";
import { Card, Fault, Page } from "../ui/Page";
import { Safekeeping } from "../ui/Safekeeping";
import { SavedGameLink } from "../ui/SavedGameLink";
import { DeleteButton, Unreadable } from "../ui/Unreadable";
import { OpenFile } from "../ui/fields";

const WHEN = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

function Group(props: {
  title: string;
  games: SavedGame[];
  onDeleted: () => void;
}): JSX.Element | null {
  const { title, games, onDeleted } = props;
  if (games.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      {games.map((game) =>
        "value" in game ? (
          <div class="row" key={game.id}>
            <SavedGameLink
              id={game.id}
              summary={game.value}
              when={game.time ? WHEN.format(game.time) : ""}
            />
            <DeleteButton name={game.name} what="this game" onDeleted={onDeleted} />
          </div>
        ) : (
          <Unreadable key={game.id} {...game} onDeleted={onDeleted} />
        ),
      )}
    </section>
  );
}

export function SavedGames(): JSX.Element {
  const { value: games, fault, askAgain } = useAnswer(desk.savedGames);
  const finished =
    games?.filter((game) => "value" in game && game.value.is_over && game.isEntered) ?? [];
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
      {games?.length === 0 && (
        <p class="muted">No game is saved yet. Each is saved here with every move.</p>
      )}
      <Group
        title="In play"
        games={games?.filter((game) => !finished.includes(game)) ?? []}
        onDeleted={askAgain}
      />
      <Group title="Lately finished" games={finished} onDeleted={askAgain} />
      <div class="row">
        <OpenFile label="Open a record…" onOpened={onImported} />
        <p class="muted grow">Review a game from another device, or from the terminal.</p>
      </div>
      <Safekeeping onImported={onImported} />
    </Page>
  );
}
