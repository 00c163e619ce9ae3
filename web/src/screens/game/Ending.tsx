import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { worker } from "../../client/worker";
import { share } from "../../client/share";
import { useKeys } from "../../client/keys";
import { attempt } from "../../client/notices";
import { ownName } from "../../client/preferences";
import { go, goInstead } from "../../client/route";
import { Fault } from "../../ui/Page";
import { TextField } from "../../ui/fields";
import type { Playing } from "./useGame";

/** These buttons stand where Roll was, so a tap that was meant for that must not count. */
const SETTLING_MS = 700;

function NameForm({ game, isSettled }: { game: Playing; isSettled: boolean }): JSX.Element {
  const [name, setName] = useState(ownName.peek());
  const { send } = game;
  // Enter stands where Skip was, so a stray tap must not confirm the name that is remembered.
  const isReady = name.trim() !== "" && (isSettled || name !== ownName.peek());
  const submit = (event: Event) => {
    event.preventDefault();
    if (isReady)
      void send({ name: name.trim() }).then((isTaken) => isTaken && (ownName.value = name.trim()));
  };
  return (
    <form class="stack ending" onSubmit={submit}>
      <Fault>{game.refusal ?? undefined}</Fault>
      <div class="row">
        <TextField label="Your name, for the Hall of Fame" value={name} onChange={setName} />
        <button class="primary beside-field" aria-disabled={!isReady}>
          Enter
        </button>
      </div>
    </form>
  );
}

/** What follows a win: the next match, a name, the review, or the same again. */
export function Ending({ game, children }: { game: Playing; children?: JSX.Element }): JSX.Element {
  const { view, id, shared } = game;
  const reviewed = game.can_review && (shared ? shared.pastGame : id);
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  const isOver = view.ask === "nothing";
  // The daily game is played once.
  const result = game.is_daily ? game.placing : null;
  const goOn = () => {
    if (!isSettled) return;
    if (shared) shared.rematch?.();
    else if (result) share(result);
    else if (isOver) attempt(async () => goInstead(`#/game/${await worker.rematch(id)}`));
    else void game.send("advance");
  };
  const review = () => isSettled && reviewed && go(`#/review/${reviewed}`);
  useKeys((key) => {
    const action =
      view.ask === "name"
        ? null
        : key === (isOver ? "n" : "enter")
          ? goOn
          : key === "v" && reviewed
            ? review
            : null;
    action?.();
    return action !== null;
  });
  if (view.ask === "name") return <NameForm game={game} isSettled={isSettled} />;
  return (
    <div class="actions ending">
      {children}
      {reviewed && (
        <button aria-disabled={!isSettled} onClick={review}>
          Review
        </button>
      )}
      {isOver && view.run && (
        <a class="button" href="#/fame">
          Hall of Fame
        </a>
      )}
      {shared?.rematch === null ? (
        <a class="button" href="#/">
          Home
        </a>
      ) : (
        <button class="primary" aria-disabled={!isSettled} onClick={goOn}>
          {shared ? "Rematch" : result ? "Share" : isOver ? "Play again" : "Next match"}
        </button>
      )}
    </div>
  );
}
