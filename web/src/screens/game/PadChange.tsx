// What is written on a score pad besides turns.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { worker } from "../../client/worker";
import type { Request } from "../../generated/types";
import { Dialog } from "../../ui/Dialog";
import { Fault } from "../../ui/Page";
import { SelectField, TextField } from "../../ui/fields";
import type { Playing } from "./useGame";

export interface PadChange {
  title: string;
  about: string;
  /** What is typed, if anything. A name is of someone new, so no player is chosen with it. */
  field?: "Name" | "New score";
  /** Whether it can still be made once the game is over. */
  isForEnd?: boolean;
  request: (seat: number, typed: string) => Request | Promise<Request>;
}

export const PAD_CHANGES: PadChange[] = [
  {
    title: "Set a score",
    about: "For a rule that the pad does not know. The turn stays where it is.",
    field: "New score",
    request: (seat, typed) => worker.setScore(seat, typed),
  },
  {
    title: "Name the winner",
    about: "This ends the game, whatever the scores.",
    isForEnd: true,
    request: (seat) => ({ play: { winner: seat } }),
  },
  {
    title: "Add a player",
    about: "They start from 0, and play last in each round. Someone who left gets their seat back.",
    field: "Name",
    request: (_, typed) => ({ join: typed.trim() }),
  },
  {
    title: "A player leaves",
    about: "The others play on.",
    request: (seat) => ({ play: { resign: seat } }),
  },
];

export function PadChangeDialog(props: {
  game: Playing;
  change: PadChange;
  onClose: () => void;
}): JSX.Element {
  const { game, change, onClose } = props;
  const { title, about, field, request } = change;
  const [seat, setSeat] = useState(game.view.to_move);
  const [typed, setTyped] = useState("");
  const [isRefused, setRefused] = useState(false);
  const isReady = !field || typed.trim() !== "";
  const submit = async () => {
    if (await game.send(request(seat, typed))) onClose();
    else setRefused(true);
  };
  const players = game.view.players.flatMap(({ name, has_left }, at): [string, string][] =>
    has_left ? [] : [[`${at}`, name]],
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (isReady) void submit();
        }}
      >
        <p class="muted">{about} Undo takes it back.</p>
        <div class="row fill fields">
          {field !== "Name" && (
            <SelectField
              label="Player"
              value={`${seat}`}
              options={players}
              onChange={(at) => setSeat(Number(at))}
            />
          )}
          {field && (
            <TextField
              label={field}
              isNumber={field !== "Name"}
              isSigned={field !== "Name"}
              value={typed}
              onChange={setTyped}
            />
          )}
        </div>
        <Fault>{(isRefused && game.refusal) || undefined}</Fault>
        <button class="primary" aria-disabled={!isReady}>
          Done
        </button>
      </form>
    </Dialog>
  );
}
