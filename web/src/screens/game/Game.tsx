import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exportRecord } from "../../client/files";
import type { Request } from "../../generated/types";
import { Confirm, Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { Lost, Page } from "../../ui/Page";
import { Settings } from "../../ui/Settings";
import { Confetti } from "./Confetti";
import { Pad } from "./Pad";
import { Table } from "./Table";
import { type Playing, resignation, useGame } from "./useGame";

function Menu({ game, onClose }: { game: Playing; onClose: () => void }): JSX.Element {
  const { view, id } = game;
  const choose = (request: Request) => {
    onClose();
    void game.send(request);
  };
  const resign = resignation(view);
  const mayLeave = view.mode === "score-pad" && view.winner === null;
  return (
    <Dialog title="This game" onClose={onClose}>
      <div class="menu">
        <a class="button" href={`#/game/${id}/rules`}>
          How to play
        </a>
        <button onClick={() => exportRecord(id)}>Export the record</button>
        <a class="button" href="#/">
          Home
        </a>
        {resign && <button onClick={() => choose(resign)}>Resign</button>}
        {mayLeave &&
          view.players.map(
            ({ name, has_left }, seat) =>
              !has_left && (
                <button key={seat} onClick={() => choose({ play: { resign: seat } })}>
                  <span class="name">{name}</span> leaves
                </button>
              ),
          )}
      </div>
      <Settings />
    </Dialog>
  );
}

export function Game({ id }: { id: string }): JSX.Element {
  const game = useGame(id);
  const [isMenuOpen, setMenuOpen] = useState(false);
  if (!game) return <Page title="Loading…" shape="table" />;
  if ("fault" in game) return <Lost why={game.fault} />;
  const { view, told, refusal } = game;
  const isCheered =
    view.winner !== null &&
    (!view.players[view.winner]?.about || view.players.every((it) => it.about));
  // What is half typed on a pad is dropped when its turn passes by other means than an entry.
  const padKey = `${game.sitting} ${view.players.filter((it) => it.has_left).length}`;
  const spoken =
    refusal ??
    [...told, view.alert, view.hint?.headline, view.critique, view.prompt.text]
      .filter(Boolean)
      .join(" ");
  return (
    <Page
      title={view.title}
      facts={view.facts.join(" · ")}
      shape="table"
      tools={<IconButton icon="menu" label="Menu" onClick={() => setMenuOpen(true)} />}
    >
      {view.mode === "score-pad" ? <Pad key={padKey} game={game} /> : <Table game={game} />}
      <p class="unseen" role="status">
        {game.isRolling ? "" : spoken}
      </p>
      {isCheered && <Confetti />}
      {isMenuOpen && <Menu game={game} onClose={() => setMenuOpen(false)} />}
      {view.question && (
        <Confirm question={view.question} onAnswer={(yes) => void game.send(yes ? "yes" : "no")} />
      )}
    </Page>
  );
}
