// One game on screen: its requests, its dice in the air, and the computers' pace.

import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { useIsVisible } from "../../client/awake";
import { give, wakeSound } from "../../client/cues";
import { worker } from "../../client/worker";
import { messageOf } from "../../client/notices";
import { pace } from "../../client/preferences";
import { go } from "../../client/route";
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
  shared?: Shared;
}

/** What differs at a shared table. */
export interface Shared {
  /** What stands in place of the controls, for someone who cannot move. */
  aside: JSX.Element | null;
  /** The game's id in the history, once it is there. */
  pastGame: string | null;
  /** Whether this device may write anything on the pad. */
  keepsScore: boolean;
  hasHints: boolean;
  /** The seats that this device plays. */
  own: number[];
  /** Whether no move may be made just now. */
  isHeld: boolean;
  rematch: (() => void) | null;
  showRules: () => void;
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

export function showRules({ id, shared }: Playing): void {
  if (shared) shared.showRules();
  else go(`#/game/${id}/rules`);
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

function giveOutcome(ending: NonNullable<Shown["ending"]>, view: View, isFelt: boolean): void {
  if (ending === "bust") give("bust", isFelt);
  else give(isCheered(view) ? "win" : "bust", true);
}

function giveRoll({ turn }: View, isFelt: boolean): void {
  give("roll", isFelt, turn.dice.length);
  if (turn.has_hot_dice) give("hot", isFelt);
}

/** Whether a person has won, or else nobody but computers played. */
export function isCheered({ winner, players }: View): boolean {
  return winner !== null && (!players[winner]?.about || players.every((it) => it.about));
}

/** What is on screen of a game, wherever it is played. */
export function useScreen(id: string) {
  const [shown, setShown] = useState<Shown | null>(null);
  const [air, setAir] = useState<View | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const isMoving = useRef(false);

  /** Shows the same game afresh. A screen reader may still be reading out the latest move. */
  const update = useCallback((latest: Shown) => {
    setShown((before) =>
      before?.view.moves === latest.view.moves ? { ...latest, told: before.told } : latest,
    );
  }, []);

  /** Shows what a move did, and ends once its dice have landed. Only `own` seats' dice are felt. */
  const present = useCallback(async (answer: Shown, own?: number[], isHurried = false) => {
    const { inTheAir, ending, view } = answer;
    const ms = inTheAir && !isHurried ? tumbleMs(inTheAir) : 0;
    const isFelt = own?.includes(view.turn.seat) ?? !view.players[view.turn.seat]?.about;
    setShown(answer);
    setRefusal(null);
    if (inTheAir && !isHurried) giveRoll(inTheAir, isFelt);
    if (ms > 0) {
      setAir(inTheAir);
      await new Promise((landed) => setTimeout(landed, ms));
      setAir(null);
    }
    if (ending && !isHurried) giveOutcome(ending, view, isFelt);
  }, []);

  const attempt = useCallback(
    async (asked: Request | Promise<Request>, carryOut: (request: Request) => Promise<void>) => {
      let isOwnMove = false;
      try {
        const request = await asked;
        if (isMoving.current && isMove(request)) return false;
        isMoving.current ||= isOwnMove = isMove(request);
        await carryOut(request);
        return true;
      } catch (error) {
        setRefusal(messageOf(error));
        return false;
      } finally {
        if (isOwnMove) isMoving.current = false;
      }
    },
    [],
  );

  useEffect(() => {
    const events = ["pointerup", "click", "keydown"];
    events.forEach((event) => addEventListener(event, wakeSound));
    return () => events.forEach((event) => removeEventListener(event, wakeSound));
  }, []);

  const isRolling = air !== null;
  const game = shown && {
    ...shown,
    id,
    view: air ?? shown.view,
    told: air ? [] : shown.told,
    isRolling,
    refusal,
  };
  return { shown, game, update, present, attempt };
}

/** A game that is played on this device. */
export function useGame(id: string): Playing | { fault: string } | null {
  const { shown, game, update, present, attempt } = useScreen(id);
  const [fault, setFault] = useState<string | null>(null);
  const [isVisible, chosenPace, isRolling] = [useIsVisible(), pace.value, game?.isRolling];

  const refresh = useCallback(() => {
    worker
      .open(id, chosenPace)
      .then(update)
      .then(
        () => setFault(null),
        (error: unknown) => setFault(messageOf(error)),
      );
  }, [id, chosenPace, update]);

  const send = useCallback(
    (asked: Request | Promise<Request>) =>
      attempt(asked, async (request) => present(await worker.send(id, request))),
    [id, attempt, present],
  );

  // Another tab may have played while this one was out of sight.
  useEffect(() => {
    if (isVisible) refresh();
  }, [isVisible, refresh]);

  useTable(shown?.missing, shown?.needs_table ?? false, refresh);
  useEffect(() => {
    if (shown?.view.ask !== "computer" || shown.view.question || isRolling || !isVisible || fault)
      return;
    const timer = setTimeout(() => void send("advance"), shown.view.pause_ms);
    return () => clearTimeout(timer);
  }, [shown, isRolling, isVisible, fault, send]);

  return fault ? { fault } : game && { ...game, send };
}
