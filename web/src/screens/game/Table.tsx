import type { JSX } from "preact";
import { inOrder, starred } from "../../client/format";
import { useKeys } from "../../client/keys";
import type { Offer, Request, View } from "../../generated/types";
import { Coach } from "./Coach";
import { Ending } from "./Ending";
import { Felt } from "./Felt";
import { Scores } from "./Scores";
import { STYLES } from "./styles";
import { type Playing, isResignation, isSame, offerOf, resignation, showRules } from "./useGame";

const PIGGYBACK: Request = { play: "piggyback" };
const LOG_LINES = 14;

/** The keys of each request, as in the terminal. The first is shown on its button. */
function keysOf(view: View): [Request, string[]][] {
  return [
    ["roll", ["r", " "]],
    ["stop", [STYLES[view.game].stopKey]],
    [PIGGYBACK, ["g"]],
    ["select-all", ["a"]],
    ["skip", ["s", "enter"]],
    ["hint", ["?"]],
    ["tutor", ["t"]],
    ["meter", ["m"]],
  ];
}

function requestFor(key: string, view: View): Request | undefined {
  if (key === "x") return resignation(view);
  if (view.selection && /^[1-6]$/.test(key)) return { toggle: Number(key) - 1 };
  if (view.selection && ["0", "backspace"].includes(key)) return { select: [] };
  return keysOf(view).find(([request, keys]) => keys.includes(key) && offerOf(view, request))?.[0];
}

/** The dice are still in the air, or another player has them. Roll and Stop do nothing then. */
function mustWait({ view, isRolling, shared }: Playing, request: Request): boolean {
  if (request === "skip" || isResignation(request)) return false;
  return (
    isRolling ||
    !!shared?.isHeld ||
    (["computer", "work", "others"].includes(view.ask) &&
      ["roll", "stop"].some((it) => it === request))
  );
}

function Control({
  game,
  offer,
  class: look,
}: {
  game: Playing;
  offer: Offer;
  class?: string;
}): JSX.Element {
  const { request, label, refusal, is_on } = offer;
  const key = keysOf(game.view).find(([other]) => isSame(other, request))?.[1][0];
  const isSwitch = ["hint", "tutor", "meter"].some((it) => it === request);
  // A button that would be refused can still be tapped, to learn why.
  return (
    <button
      class={look}
      aria-disabled={refusal !== null || mustWait(game, request)}
      aria-pressed={isSwitch ? is_on : undefined}
      aria-keyshortcuts={key}
      data-key={key}
      data-repeats={request === "roll" || undefined}
      onClick={() => mustWait(game, request) || void game.send(request)}
    >
      {label}
    </button>
  );
}

function Controls({ game }: { game: Playing }): JSX.Element {
  const offers = (...requests: Request[]) =>
    requests.flatMap((request) => offerOf(game.view, request) ?? []);
  const [left] = offers(PIGGYBACK, "stop");
  const [right] = offers("skip", "roll");
  return (
    <>
      <div class="tools">
        {offers("hint", "tutor", "meter", "select-all").map((offer) => (
          <Control
            key={JSON.stringify(offer.request)}
            game={game}
            offer={offer}
            class={offer.request === "select-all" ? "chip last" : "chip"}
          />
        ))}
      </div>
      <div class="actions">
        {left && <Control game={game} offer={left} class="secondary" />}
        {right && (
          <Control game={game} offer={right} class={right.request === "skip" ? "" : "primary"} />
        )}
      </div>
    </>
  );
}

/** A game with dice on screen. */
export function Table({ game }: { game: Playing }): JSX.Element {
  const { view } = game;
  useKeys((key) => {
    const request = requestFor(key, view);
    if (key === "i") showRules(game);
    if (request && !mustWait(game, request)) void game.send(request);
    return request !== undefined || key === " ";
  });
  const introductions = view.players.flatMap(({ about }) => about ?? []);
  const isFresh = view.log.length < 2 && view.players.length === 2;
  const note = view.alert ?? (isFresh ? introductions[0] : null);
  return (
    <div class="table-layout">
      <div class="standings-area">
        <Scores view={view} />
        {note && <p class={view.alert ? "alert" : "muted introduction"}>{inOrder(note)}</p>}
      </div>
      <Felt game={game} />
      <Coach game={game} />
      <section class="log" aria-label="Log">
        {view.log.slice(-LOG_LINES).map(([seat, line], index) => (
          <p key={index} class={`seat-${seat}`}>
            <span class="dot" />
            {starred(line)}
          </p>
        ))}
      </section>
      <div class="controls">
        {view.winner === null ? (
          (game.shared?.aside ?? <Controls game={game} />)
        ) : (
          <Ending game={game} />
        )}
      </div>
    </div>
  );
}
