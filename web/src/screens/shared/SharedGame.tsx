// A game at a shared table, on the same screen as any other.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../../client/answer";
import { give } from "../../client/cues";
import { attempt } from "../../client/notices";
import { worker } from "../../client/worker";
import type { Table, View } from "../../generated/types";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { RulesOf } from "../HowToPlay";
import { GameScreen } from "../game/Game";
import type { Playing, Shared } from "../game/useGame";
import { People } from "./People";
import { OPENER, isOffline, mayHandOver, ownSeat } from "./seats";
import type { Visiting } from "./useVisit";

/** After this long, the server counts the player to move as absent. */
const PATIENCE_MS = 60_000;
const FAIR = "Checked: the dice were those of the server’s seed.";
const UNFAIR =
  "The dice were NOT those of the seed that the server promised, so this game does not count.";

function Rules({ table, onClose }: { table: Table; onClose: () => void }): JSX.Element {
  const guide = useAnswer(worker.tableGuide, table).value;
  return (
    <Dialog title="How to play" onClose={onClose}>
      {guide && <RulesOf guide={guide} />}
    </Dialog>
  );
}

/** The view, with who is connected. */
function withPresence(view: View, visit: Visiting): View {
  const notes = visit.table.seats.map((it) =>
    it.has_stand_in ? "computer" : isOffline(it, visit) && "offline",
  );
  const players = view.players.map((it, seat) => ({
    ...it,
    status: [notes[seat], it.status].filter(Boolean).join(", ") || null,
  }));
  const [note, name] = [
    view.ask === "others" && notes[view.to_move],
    visit.table.seats[view.to_move]?.name ?? "",
  ];
  const text =
    note === "computer" ? `A computer plays for ${name}…` : `Waiting for ${name}, who is offline…`;
  const prompt =
    note && view.prompt.text && !visit.table.is_pad ? { ...view.prompt, text } : view.prompt;
  const offline = visit.isSending ? "Reconnecting… Your move will then be sent." : "Reconnecting…";
  const isFresh =
    visit.lastResult && view.winner === null && view.players.every((it) => it.score === 0);
  const alert = view.alert ?? (isFresh ? `A rematch. Last game: ${visit.lastResult ?? ""}` : null);
  return { ...view, players, prompt, alert: visit.isOnline ? alert : offline };
}

export function SharedGame({ visit, game }: { visit: Visiting; game: Playing }): JSX.Element {
  const { table, you, own, check, pastGame, order } = visit;
  const [dialog, setDialog] = useState<"people" | "rules">();
  const close = () => setDialog(undefined);
  const { winner, to_move } = game.view;
  const [seat, mover] = [ownSeat(visit), table.seats[to_move]];
  const isOwnTurn = winner === null && to_move === seat && own.includes(seat);
  useLayoutEffect(() => {
    if (isOwnTurn && document.hidden) give("turn", true);
  }, [isOwnTurn]);

  const [lateAt, setLateAt] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setLateAt(visit.after), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [visit.after]);

  const aside = (text: string, label?: string, onClick = () => setDialog("people")) => (
    <div class="stack onlooker">
      <p class="muted">{text}</p>
      {label && (
        <button class="primary" onClick={onClick}>
          {label}
        </button>
      )}
    </div>
  );
  const asideNow = () => {
    if (table.seats[seat]?.has_stand_in)
      return aside("A computer is playing for you.", "Take my seat back", () =>
        attempt(() => order("take-back")),
      );
    const isAbsent = mover && (isOffline(mover, visit) || lateAt === visit.after);
    if (isAbsent && !table.is_pad && mayHandOver(mover, visit))
      return aside("A computer can play for them meanwhile.", "Hand over the seat…");
    if (own.length > 0) return null;
    const canClaim = table.is_pad && table.seats.some((it) => it.member === null);
    return aside("You are watching.", canClaim ? "I am one of these players" : undefined);
  };
  const shared: Shared = {
    aside: asideNow(),
    pastGame,
    keepsScore: you === OPENER,
    hasHints: table.has_hints,
    own,
    isHeld: visit.isSending || visit.isSettling,
    rematch: you === null ? null : () => attempt(() => order("rematch")),
    showRules: () => setDialog("rules"),
  };
  const placing = check && (check.isFair ? FAIR : UNFAIR);
  return (
    <>
      <GameScreen
        game={{ ...game, view: withPresence(game.view, visit), placing, shared }}
        flag={isOwnTurn ? "🎲 Your turn" : undefined}
        tool={
          <IconButton icon="people" label="Players and link" onClick={() => setDialog("people")} />
        }
      />
      {dialog === "people" && <People visit={visit} onClose={close} />}
      {dialog === "rules" && <Rules table={table} onClose={close} />}
    </>
  );
}
