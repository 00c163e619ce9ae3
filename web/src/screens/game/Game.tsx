import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { Lost, Page } from "../../ui/Page";
import { Progress } from "../../ui/Progress";
import { Confetti } from "./Confetti";
import { Menu } from "./Menu";
import { Pad } from "./Pad";
import { Table } from "./Table";
import { type Playing, isCheered, useGame } from "./useGame";

export function Game({ id }: { id: string }): JSX.Element {
  const game = useGame(id);
  if (!game)
    return (
      <Page title="Loading…" shape="table">
        <Progress text="Loading the game…" />
      </Page>
    );
  return "fault" in game ? <Lost why={game.fault} /> : <GameScreen game={game} />;
}

export function GameScreen({
  game,
  flag,
  tool,
}: {
  game: Playing;
  flag?: string;
  tool?: JSX.Element;
}): JSX.Element {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { view, told, refusal } = game;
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
      facts={view.run ? view.facts.join(" · ") : view.rules}
      shape="table"
      flag={flag}
      tools={
        <>
          {tool}
          <IconButton icon="menu" label="Menu" onClick={() => setMenuOpen(true)} />
        </>
      }
    >
      {view.mode === "score-pad" ? <Pad key={padKey} game={game} /> : <Table game={game} />}
      <p class="unseen" role="status">
        {game.isRolling ? "" : spoken}
      </p>
      {isCheered(view) && <Confetti />}
      {isMenuOpen && <Menu game={game} onClose={() => setMenuOpen(false)} />}
      {view.question && (
        <Confirm question={view.question} onAnswer={(yes) => void game.send(yes ? "yes" : "no")} />
      )}
    </Page>
  );
}
