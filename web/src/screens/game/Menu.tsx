import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exportRecord } from "../../client/files";
import { Dialog } from "../../ui/Dialog";
import { TableProgress } from "../../ui/Progress";
import { Settings } from "../../ui/Settings";
import { PAD_CHANGES, type PadChange, PadChangeDialog } from "./PadChange";
import { type Playing, resignation } from "./useGame";

export function Menu({ game, onClose }: { game: Playing; onClose: () => void }): JSX.Element {
  const { view, id, shared } = game;
  const stored = shared ? shared.pastGame : id;
  const [change, setChange] = useState<PadChange>();
  if (change) return <PadChangeDialog {...{ game, change, onClose }} />;
  const resign = resignation(view);
  const changes = PAD_CHANGES.filter(
    (it) =>
      view.mode === "score-pad" &&
      shared?.keepsScore !== false &&
      (view.winner === null || it.isForEnd),
  );
  return (
    <Dialog title="This game" onClose={onClose}>
      <div class="menu">
        {changes.map((it) => (
          <button key={it.title} onClick={() => setChange(it)}>
            {it.title}
          </button>
        ))}
        {shared ? (
          <button
            onClick={() => {
              onClose();
              shared.showRules();
            }}
          >
            How to play
          </button>
        ) : (
          <a class="button" href={`#/game/${id}/rules`}>
            How to play
          </a>
        )}
        {stored && <button onClick={() => exportRecord(stored)}>Export the record</button>}
        <a class="button" href="#/">
          Home
        </a>
        {resign && (
          <button
            onClick={() => {
              onClose();
              void game.send(resign);
            }}
          >
            Resign
          </button>
        )}
      </div>
      {view.seed && !view.run && view.mode === "match" && (
        <p class="muted">
          This game’s dice came from the seed {view.seed}.{" "}
          <a href={`#/new/${view.game}?seed=${view.seed}`}>Play the same dice again</a>
        </p>
      )}
      {view.mode === "score-pad" && game.missing && <TableProgress missing={game.missing} />}
      <Settings />
    </Dialog>
  );
}
