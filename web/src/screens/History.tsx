import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../client/answer";
import { worker } from "../client/worker";
import { grouped } from "../client/format";
import { attempt, messageOf } from "../client/notices";
import type { PastGame } from "../generated/types";
import { Confirm, Dialog } from "../ui/Dialog";
import { GameLink } from "../ui/GameLink";
import { IconButton } from "../ui/Icon";
import { Fault, Page } from "../ui/Page";
import { DeleteButton, Unreadable } from "../ui/Unreadable";
import { OpenFile, SelectField, TextField } from "../ui/fields";

const ROWS_AT_A_TIME = 20;

const DELETING = {
  title: "Delete this game?",
  text: "Its place in the Hall of Fame or the wins goes too. It cannot be brought back.",
  yes: "Delete",
  no: "Keep it",
};

/** What can be done to one finished game. */
function Changes({ game, onClose }: { game: PastGame; onClose: () => void }): JSX.Element {
  const [seat, setSeat] = useState(0);
  const [name, setName] = useState("");
  const [fault, setFault] = useState<string>();
  const [isDeleting, setDeleting] = useState(false);
  const rename = (event: Event) => {
    event.preventDefault();
    worker
      .renamePlayer(game.id, seat, name)
      .then(onClose, (error: unknown) => setFault(messageOf(error)));
  };
  const remove = () => attempt(() => worker.removeGame(game.id, game.summary.game).then(onClose));
  return (
    <Dialog title={game.summary.title} onClose={onClose}>
      {game.can_reopen && (
        <a class="button" href={`#/game/${game.id}`}>
          Reopen it to correct a turn
        </a>
      )}
      <form class="stack" onSubmit={rename}>
        <div class="row fill">
          <SelectField
            label="Player"
            value={`${seat}`}
            options={game.summary.players.map((it, at) => [`${at}`, it])}
            onChange={(at) => setSeat(Number(at))}
          />
          <TextField label="New name" value={name} onChange={setName} />
        </div>
        <Fault>{fault}</Fault>
        <div class="row fill">
          <button type="button" onClick={() => setDeleting(true)}>
            Delete the game
          </button>
          <button class="primary">Rename</button>
        </div>
      </form>
      {isDeleting && (
        <Confirm question={DELETING} onAnswer={(yes) => (yes ? remove() : setDeleting(false))} />
      )}
    </Dialog>
  );
}

export function History(): JSX.Element {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const [chosen, choose] = useState<PastGame>();
  const { value: history, fault, askAgain } = useAnswer(worker.pastGames, shown);
  const records = useAnswer(worker.records);
  const past = history && "value" in history ? history.value : null;
  const onClose = () => {
    choose(undefined);
    askAgain();
  };
  return (
    <Page
      title="History"
      facts={past?.all ? `${grouped(past.all)} finished. Tap one to review it.` : ""}
    >
      <Fault>{fault}</Fault>
      {history && "fault" in history && <Unreadable {...history} onDeleted={askAgain} />}
      {past?.all === 0 && <p class="muted">Each game that you finish is kept here.</p>}
      {past?.games.map((game) => (
        <div class="row" key={game.id}>
          <GameLink address={game.has_moves ? `#/review/${game.id}` : undefined} {...game} />
          <IconButton icon="menu" label="Correct, rename or delete" onClick={() => choose(game)} />
        </div>
      ))}
      {past && shown < past.all && <button onClick={() => setShown(5 * shown)}>Show more</button>}
      {!!records.value?.length && <h2>Imported records</h2>}
      {records.value?.map((record) =>
        "value" in record ? (
          <div class="row" key={record.id}>
            <GameLink address={`#/review/${record.id}`} summary={record.value} />
            <DeleteButton name={record.name} what="this record" onDeleted={records.askAgain} />
          </div>
        ) : (
          <Unreadable key={record.id} {...record} onDeleted={records.askAgain} />
        ),
      )}
      <div class="row">
        <OpenFile label="Open a record…" />
        <p class="muted grow">Review a game from another device, or from the terminal.</p>
      </div>
      {chosen && <Changes game={chosen} onClose={onClose} />}
    </Page>
  );
}
