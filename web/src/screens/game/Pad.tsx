import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useWakeLock } from "../../client/awake";
import { grouped, inOrder } from "../../client/format";
import { worker } from "../../client/worker";
import { useKeys } from "../../client/keys";
import type { Request } from "../../generated/types";
import { Icon } from "../../ui/Icon";
import { TableProgress } from "../../ui/Progress";
import { AskDialog } from "./AskDialog";
import { Ending } from "./Ending";
import { Scores } from "./Scores";
import { type Cell, MOST_COLUMNS, Sheet } from "./Sheet";
import { Standings } from "./Standings";
import { type Playing, offerOf } from "./useGame";

const DIGITS = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const LAST_ROW = { hotdice: ["50", "0", "00"], pig: ["0"] };
/** A turn may be typed in parts, as in `100+50+300`. The end of a long one stays in view. */
const [MOST_TYPED, MOST_SHOWN] = [60, 9];
const LOG_LINES = 4;

/** The request that enters these points, or puts them in place of an earlier turn's. */
async function entry(id: string, points: string, cell: Cell | null): Promise<Request> {
  const request = await worker.read(id, points);
  const command = typeof request === "object" && "play" in request ? request.play : null;
  const isTurn = typeof command === "object" && command !== null && "turn" in command;
  return cell && isTurn ? { correct: { ...cell, points: command.turn } } : request;
}

/** A score pad: the sheet, and a keypad for one entry a turn. */
export function Pad({ game }: { game: Playing }): JSX.Element {
  const { id, view, send, refusal, missing } = game;
  const [typed, setTyped] = useState("");
  const [cell, setCell] = useState<Cell | null>(null);
  const [isAsking, setAsking] = useState(false);
  const side = useRef<HTMLDivElement>(null);
  useWakeLock();
  const isOpen = (view.ask === "points" || cell !== null) && !game.shared?.isHeld;
  const canSkip = !isOpen && offerOf(view, "skip") !== undefined;
  const skip = () => canSkip && void send("skip");
  // Digits belong to the turn that they were typed for.
  const choose = (chosen: Cell | null) => {
    if (chosen && game.shared?.own.includes(chosen.seat) === false) return;
    setTyped("");
    setCell(chosen);
    // Enter must then save the correction, and not choose the turn again.
    if (chosen) side.current?.focus({ preventScroll: true });
  };
  const clear = () => choose(null);
  // At a shared pad, someone else may have entered that turn meanwhile.
  const [seenMoves, setSeenMoves] = useState(view.moves);
  if (game.shared && seenMoves !== view.moves) {
    setSeenMoves(view.moves);
    setTyped("");
    setCell(null);
  }
  const enter = (points: string) => {
    if (!isOpen || !points) return;
    clear();
    void send(entry(id, points.replace(/\+$/, ""), cell));
  };
  const type = (digits: string) =>
    isOpen && setTyped((before) => (before + digits).slice(0, MOST_TYPED));
  const erase = () => setTyped((before) => before.slice(0, -1));
  // What is half typed is the first thing that there is to take back.
  const undo = () => (typed || cell ? clear() : void send("undo"));
  const canAsk = view.ask === "points" && game.shared?.hasHints !== false;
  const ask = () => canAsk && setAsking(true);
  const score = view.players[view.to_move]?.score ?? 0;
  const wipeOut = score > 0 && offerOf(view, { play: { turn: -score } });
  const canWipe = view.ask === "points" && !cell;
  const wipe = () => {
    if (!wipeOut || !canWipe) return;
    clear();
    void send(wipeOut.request);
  };
  useKeys((key) => {
    const actions = new Map(
      Object.entries({
        enter: () => enter(typed),
        b: () => enter("0"),
        o: wipe,
        backspace: erase,
        escape: clear,
        u: undo,
        s: skip,
        "?": ask,
      }),
    );
    const action = /^[\d+.,-]$/.test(key) ? () => type(key) : actions.get(key);
    action?.();
    return action !== undefined;
  });

  const isOver = view.winner !== null && !cell;
  const prompt = cell
    ? `${view.players[cell.seat]?.name ?? ""}’s turn ${cell.turn} should be`
    : (canSkip && view.log.at(-1)?.[1]) || view.prompt.text;
  const alert = refusal ?? view.alert;
  const isCrowd = view.players.length > MOST_COLUMNS;
  const need = !cell && !typed && view.players[view.to_move]?.need;
  const undoButton = (
    <button
      class="undo"
      aria-disabled={!typed && !cell && offerOf(view, "undo")?.refusal !== null}
      onClick={undo}
    >
      {cell ? "Cancel" : "Undo"}
    </button>
  );
  return (
    <div class={`pad-layout ${isCrowd ? "crowd" : ""}`}>
      <div class="pad-sheet">
        {isCrowd && !isOver && <Scores view={view} />}
        <Sheet view={view} chosen={cell} onChoose={choose} />
      </div>
      <div class="stack pad-side" ref={side} tabIndex={-1}>
        <section class="log" aria-label="Log">
          {view.log.slice(-LOG_LINES).map(([, line], index) => (
            <p key={index}>{inOrder(line)}</p>
          ))}
        </section>
        {missing && game.needs_table && !missing.is_brief && <TableProgress missing={missing} />}
        {!isAsking && alert && <p class="alert">{inOrder(alert)}</p>}
        {isOver ? (
          <>
            <div class="felt outcome">
              <h2 class="headline triumph">{view.headline.text}</h2>
              <Standings players={view.players} />
              <p class="placing">{inOrder(game.placing ?? "")}</p>
            </div>
            <Ending game={game}>{game.shared?.aside ? undefined : undoButton}</Ending>
          </>
        ) : game.shared?.aside ? (
          <>
            <div class={`felt entry seat-${view.to_move}`}>
              <h2>{prompt}</h2>
            </div>
            {game.shared.aside}
          </>
        ) : (
          <>
            <div class={`felt entry seat-${cell?.seat ?? view.to_move}`}>
              <h2>
                {prompt} {!!need && isCrowd && <small>Needs {grouped(need)}</small>}
              </h2>
              <output aria-label="Points">
                {typed.length > MOST_SHOWN ? `…${typed.slice(1 - MOST_SHOWN)}` : typed}
              </output>
              <button
                class="icon-button"
                aria-label="Plus"
                onClick={() => /\d$/.test(typed) && type("+")}
              >
                <Icon name="plus" />
              </button>
              <button class="icon-button" data-repeats aria-label="Erase a digit" onClick={erase}>
                <Icon name="erase" />
              </button>
            </div>
            <div class={`keypad ${view.game}`}>
              {[...DIGITS, ...LAST_ROW[view.game]].map((digits) => (
                <button
                  key={digits}
                  data-repeats
                  aria-disabled={!isOpen}
                  onClick={() => type(digits)}
                >
                  {digits}
                </button>
              ))}
              {wipeOut && (
                <button class="wipe" aria-disabled={!canWipe} onClick={wipe}>
                  {wipeOut.label}
                </button>
              )}
              <button class="ask" aria-disabled={!canAsk} onClick={ask}>
                Ask<span class="unseen"> about a {view.game === "pig" ? "turn" : "roll"}</span>
              </button>
              {undoButton}
              <button class="bust" aria-disabled={!isOpen} onClick={() => enter("0")}>
                Bust
              </button>
              {canSkip ? (
                <button class="enter" onClick={skip}>
                  Skip
                </button>
              ) : (
                <button
                  class="enter primary"
                  aria-disabled={!isOpen || !typed}
                  onClick={() => enter(typed)}
                >
                  Enter
                </button>
              )}
            </div>
          </>
        )}
      </div>
      {isAsking && <AskDialog game={game} onClose={() => setAsking(false)} />}
    </div>
  );
}
