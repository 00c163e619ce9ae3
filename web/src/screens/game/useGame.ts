// One game on screen: its requests, its dice in the air, and the computers' pace.

import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { useIsVisible } from "../../client/awake";
import { give, wakeSound } from "../../client/cues";
import { worker } from "../../client/worker";
import { messageOf } from "../../client/notices";
import { pace } from "../../client/preferences";
import { useTable } from "../../client/solving";
import type { Shown } from "../../worker/sittings";
import type { Offer, Request, View } from "../../generated/types";
import { STYLES } from "./styles";

/** A game, and the way to play it. */
export interface Playing extends Shown {
  id: string;
  /** Whether `view` is the one from before the dice land. */
  isRolling: boolean;
  /** Why the latest request was refused. */
  refusal: string | null;
  /** Sends a request, and says whether it was taken. */
  send: (request: Request | Promise<Request>) => Promise<boolean>;
}

export function isSame(a: Request, b: Request): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function offerOf(view: View, request: Request): Offer | undefined {
  return view.offers.find((offer) => isSame(offer.request, request));
}

export function isResignation(request: Request): boolean {
  return (
    typeof request === "object" &&
    "play" in request &&
    typeof request.play === "object" &&
    "resign" in request.play
  );
}

/** The request that resigns for the next person at this screen, if anyone can. */
export function resignation(view: View): Request | undefined {
  return view.offers.map(({ request }) => request).find(isResignation);
}

function tumbleMs(air: View): number {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  const usual = air.turn.has_hot_dice ? 900 : STYLES[air.game].tumbleMs;
  return air.ask === "computer" && air.pace === "fast" ? usual / 2 : usual;
}

/** Whether this is a move. A second one must not be sent before the first one's result is seen. */
function isMove(request: Request): boolean {
  return typeof request === "string"
    ? ["roll", "stop", "advance", "undo"].includes(request)
    : "play" in request && !isResignation(request);
}

function giveOutcome(ending: NonNullable<Shown["ending"]>, view: View): void {
  if (ending === "bust") give("bust", !view.players[view.turn.seat]?.about);
  else give(isCheered(view) ? "win" : "bust", true);
}

function giveRoll({ turn, players }: View): void {
  const isPersons = !players[turn.seat]?.about;
  give("roll", isPersons, turn.dice.length);
  if (turn.has_hot_dice) give("hot", isPersons);
}

/** Whether a person has won, or else nobody but computers played. */
export function isCheered({ winner, players }: View): boolean {
  return winner !== null && (!players[winner]?.about || players.every((it) => it.about));
}

export function useGame(id: string): Playing | { fault: string } | null {
  const [shown, setShown] = useState<Shown | { fault: string } | null>(null);
  const [air, setAir] = useState<View | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const isMoving = useRef(false);
  const [isVisible, chosenPace] = [useIsVisible(), pace.value];

  const refresh = useCallback(() => {
    // A screen reader may still be reading out the latest move.
    const show = (latest: Shown) =>
      setShown((before) =>
        before && "view" in before && before.view.moves === latest.view.moves
          ? { ...latest, told: before.told }
          : latest,
      );
    worker
      .open(id, chosenPace)
      .then(show, (error: unknown) => setShown({ fault: messageOf(error) }));
  }, [id, chosenPace]);

  const send = useCallback(
    async (asked: Request | Promise<Request>) => {
      let isOwnMove = false;
      try {
        const request = await asked;
        if (isMoving.current && isMove(request)) return false;
        isMoving.current ||= isOwnMove = isMove(request);
        const answer = await worker.send(id, request);
        const ms = answer.inTheAir ? tumbleMs(answer.inTheAir) : 0;
        setShown(answer);
        setRefusal(null);
        if (answer.inTheAir) giveRoll(answer.inTheAir);
        if (ms > 0) {
          setAir(answer.inTheAir);
          await new Promise((landed) => setTimeout(landed, ms));
          setAir(null);
        }
        if (answer.ending) giveOutcome(answer.ending, answer.view);
        return true;
      } catch (error) {
        setRefusal(messageOf(error));
        return false;
      } finally {
        if (isOwnMove) isMoving.current = false;
      }
    },
    [id],
  );

  useEffect(() => {
    const events = ["pointerup", "click", "keydown"];
    events.forEach((event) => addEventListener(event, wakeSound));
    return () => events.forEach((event) => removeEventListener(event, wakeSound));
  }, []);

  // Another tab may have played while this one was out of sight.
  useEffect(() => {
    if (isVisible) refresh();
  }, [isVisible, refresh]);

  const game = shown && "view" in shown ? shown : null;
  useTable(game?.missing, game?.needs_table ?? false, refresh);
  useEffect(() => {
    if (game?.view.ask !== "computer" || game.view.question || air || !isVisible) return;
    const timer = setTimeout(() => void send("advance"), game.view.pause_ms);
    return () => clearTimeout(timer);
  }, [game, air, isVisible, send]);

  if (!game) return shown as { fault: string } | null;
  return {
    ...game,
    id,
    view: air ?? game.view,
    told: air ? [] : game.told,
    isRolling: air !== null,
    refusal,
    send,
  };
}
