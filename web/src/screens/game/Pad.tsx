import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { worker } from "../../client/worker";
import { useKeys } from "../../client/keys";
import type { Request } from "../../generated/types";
import { Icon } from "../../ui/Icon";
import { TableProgress } from "../../ui/Progress";
import { AskDialog } from "./AskDialog";
import { Ending } from "./Ending";
import { type Cell, Sheet } from "./Sheet";
import { type Playing, offerOf } from "./useGame";

const DIGITS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "50", "0", "00"];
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
  const isOpen = view.ask === "points" || cell !== null;
  const canSkip = !isOpen && offerOf(view, "skip") !== undefined;
  const skip = () => canSkip && void send("skip");
  // Digits belong to the turn that they were typed for.
  const choose = (chosen: Cell | null) => {
    setTyped("");
    setCell(chosen);
  };
  const clear = () => choose(null);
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
  const ask = () => view.ask === "points" && setAsking(true);
  useKeys((key) => {
    const actions = new Map(
      Object.entries({
        enter: () => enter(typed),
        b: () => enter("0"),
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
  const undoButton = (
    <button
      class="undo"
      data-once
      aria-disabled={!typed && !cell && offerOf(view, "undo")?.refusal !== null}
      onClick={undo}
    >
      {cell ? "Cancel" : "Undo"}
    </button>
  );
  return (
    <div class="pad-layout">
      <Sheet view={view} chosen={cell} onChoose={choose} />
      <div class="stack pad-side">
        <section class="log" aria-label="Log">
          {view.log.slice(-LOG_LINES).map(([, line], index) => (
            <p key={index}>{line}</p>
          ))}
        </section>
        {missing && game.needs_table && !missing.is_brief && <TableProgress missing={missing} />}
        {!isAsking && (refusal ?? view.alert) && <p class="alert">{refusal ?? view.alert}</p>}
        {isOver ? (
          <>
            <div class="felt outcome">
              <h2 class="headline triumph">{view.headline.text}</h2>
              <p>{game.placing}</p>
              {undoButton}
            </div>
            <Ending game={game} />
          </>
        ) : (
          <>
            <div class={`felt entry seat-${cell?.seat ?? view.to_move}`}>
              <h2>{prompt}</h2>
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
              <button class="icon-button" aria-label="Erase a digit" onClick={erase}>
                <Icon name="erase" />
              </button>
            </div>
            <div class="keypad">
              {DIGITS.map((digits) => (
                <button key={digits} aria-disabled={!isOpen} onClick={() => type(digits)}>
                  {digits}
                </button>
              ))}
              <button class="ask" data-once aria-disabled={view.ask !== "points"} onClick={ask}>
                Ask<span class="unseen"> about a roll</span>
              </button>
              {undoButton}
              <button class="bust" data-once aria-disabled={!isOpen} onClick={() => enter("0")}>
                Bust
              </button>
              {canSkip ? (
                <button class="enter" data-once onClick={skip}>
                  Skip
                </button>
              ) : (
                <button
                  class="enter primary"
                  data-once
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
