import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../client/notices";
import type { Order, Seat } from "../../generated/types";
import { Dialog } from "../../ui/Dialog";
import { Fault } from "../../ui/Page";
import { Invitation } from "./Invitation";
import { SeatList } from "./SeatList";
import { OPENER, isOffline, mayHandOver, ownSeat } from "./seats";
import type { Visiting } from "./useVisit";

function Proof({ visit: { table, check } }: { visit: Visiting }): JSX.Element {
  return (
    <details class="proof">
      <summary>Are the dice fair?</summary>
      <p>
        The server chose a secret seed for this game’s dice, and published its SHA-256 before the
        first roll:
      </p>
      <code>{table.hash}</code>
      <p>
        {check
          ? `It has now revealed the seed and the salt, and this page found that they ${check.isFair ? "give" : "do NOT give"} that hash and every roll:`
          : "At the end it reveals the seed, and this page checks every roll against it."}
      </p>
      {check && <code>{`${check.seed.number}:${check.seed.salt}`}</code>}
    </details>
  );
}

/** Who is at a game in play, with its link. */
export function People({ visit, onClose }: { visit: Visiting; onClose: () => void }): JSX.Element {
  const { table, you, game, members } = visit;
  // A refusal holds only until someone comes or goes.
  const [refused, setRefused] = useState<{ why: string; members: number[] }>();
  const fault = refused?.members === members ? refused.why : undefined;
  const isOver = game?.view.winner !== null;
  const send = (order: Order) => {
    visit
      .order(order)
      .then(onClose, (error: unknown) => setRefused({ why: messageOf(error), members }));
  };
  const offer = (label: string, name: string, order: Order) => (
    <button class="chip" aria-label={`${label}: ${name}`} onClick={() => send(order)}>
      {label}
    </button>
  );
  const control = (seat: Seat, index: number) => {
    const { member, name } = seat;
    if (table.is_pad && index === ownSeat(visit)) return offer("Not me", name, "leave");
    if (table.is_pad && member === null)
      return ownSeat(visit) < 0 && offer("That’s me", name, { join: name });
    const isAwaited = !table.is_pad && !isOver && game.view.to_move === index;
    const isDue =
      mayHandOver(seat, visit) &&
      (isOffline(seat, visit) || isAwaited) &&
      !game?.view.players[index]?.has_left;
    return isDue && offer(table.is_pad ? "Free" : "Hand over", name, { "hand-over": index });
  };
  return (
    <Dialog title="At this table" onClose={onClose}>
      <Fault>{fault}</Fault>
      <SeatList visit={visit} control={control} />
      {isOver && you === OPENER && (
        <button onClick={() => send("reseat")}>Play again with other players</button>
      )}
      <Invitation visit={visit} />
      {!table.is_pad && <Proof visit={visit} />}
    </Dialog>
  );
}
