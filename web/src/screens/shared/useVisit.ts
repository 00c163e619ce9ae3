// A visit to a shared table: the server's entries go to the engine, and moves go to the server.

import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { Connection } from "../../client/connection";
import { messageOf, notify } from "../../client/notices";
import { useTable } from "../../client/solving";
import { keepTicket, newTicket, tickets } from "../../client/tables";
import { worker } from "../../client/worker";
import type { Order, Reply, Request } from "../../generated/types";
import { randomId } from "../../worker/names";
import type { AtTable } from "../../worker/shared";
import { type Playing, useScreen } from "../game/useGame";
import { nameOf } from "./seats";

type Present = Extract<Reply, { present: unknown }>["present"];

export interface Visiting extends AtTable, Present {
  code: string;
  /** Where other devices find the server, if it has said. */
  address: string | null;
  isOnline: boolean;
  /** Whether a move is on its way to the server. */
  isSending: boolean;
  /** Whether an entry has only just come. A tap now was probably meant for the same turn. */
  isSettling: boolean;
  game: Playing | null;
  /** It fails with the server's refusal. */
  order: (order: Order) => Promise<void>;
}

const GONE =
  "There is no such table. Check that the link is whole. A table is deleted after 30 days with no move.";
const CHANGED =
  "The server has lost some of this table’s moves. Try again, to see it as it now is.";
const SETTLING_MS = 1500;
const NOBODY: Present = { you: null, members: [], watchers: 0 };

function listingOf({ table, shown }: AtTable) {
  const game = `${"pig" in table.rules ? "Pig" : "Hot Dice"}${table.is_pad ? " score pad" : ""}`;
  const isOver = !!shown && shown.view.winner !== null;
  const state = isOver ? "finished" : shown ? "in play" : "not started";
  const players = table.seats.map((it) => nameOf(it, table)).join(", ");
  return { title: `${game}, ${state}`, players, isOver, time: Date.now() };
}

export function useVisit(code: string): Visiting | { fault: string } | { isOnline: boolean } {
  const [id] = useState(() => `table-${randomId()}`);
  const { game, update, present, attempt } = useScreen(id);
  const [atTable, setAtTable] = useState<AtTable | null>(null);
  const [presence, setPresence] = useState(NOBODY);
  const [address, setAddress] = useState<string | null>(null);
  const [isOnline, setOnline] = useState(true);
  const [isSending, setSending] = useState(false);
  const [isSettling, setSettling] = useState(false);
  const isOwnEntry = useRef(false);
  const [fault, setFault] = useState<string>();
  const connection = useRef<Connection>(null);
  const you = useRef<number>(null);

  useEffect(() => {
    const ticket = tickets().get(code) ?? newTicket();
    keepTicket(code, ticket);
    const arrived = worker.arrive(id, ticket.place);
    let isFirst = true;
    let settling: ReturnType<typeof setTimeout> | undefined;
    const onReply = async (reply: Reply, isLatest: () => boolean) => {
      if (reply === "gone") keepTicket(code, { ...ticket, listing: undefined });
      if (reply === "gone") throw new Error(GONE);
      if (typeof reply === "string") return;
      if ("closed" in reply) throw new Error(reply.closed);
      if ("welcome" in reply) setAddress(reply.welcome);
      if ("present" in reply) {
        setPresence(reply.present);
        if (you.current !== null && reply.present.you === null)
          notify({ text: "You no longer have a seat at this table.", isBrief: true });
        you.current = reply.present.you;
      }
      if (!("log" in reply)) return;
      // A server that was restored from a backup may have something else where the game began.
      if (isFirst && !("table" in (reply.log.entries[0] ?? {}))) {
        keepTicket(code, { ...ticket, place: { ...ticket.place, from: null } });
        throw new Error(CHANGED);
      }
      isFirst = false;
      await arrived;
      const taken = await worker.takeIn(id, you.current, reply.log);
      if (!taken) return;
      Object.assign(ticket, {
        place: taken.place,
        listing: you.current === null ? undefined : listingOf(taken),
      });
      keepTicket(code, ticket);
      setAtTable(taken);
      if (taken.table.is_pad && taken.shown?.told.length && !isOwnEntry.current) {
        setSettling(true);
        clearTimeout(settling);
        settling = setTimeout(() => setSettling(false), SETTLING_MS);
      }
      // Timers crawl in a hidden tab, and a page that is behind should catch up.
      if (taken.shown) await present(taken.shown, taken.own, document.hidden || !isLatest());
    };
    const onFault = (error: unknown) => setFault((first) => first ?? messageOf(error));
    const opened = new Connection(code, ticket.token, ticket.place.from, {
      onReply,
      onFault,
      onOnline: setOnline,
    });
    connection.current = opened;
    return () => {
      opened.close();
      worker.depart(id).catch(() => undefined);
    };
  }, [code, id, present]);

  const refresh = useCallback(() => {
    worker.takeIn(id, you.current).then(
      (taken) => taken?.shown && update(taken.shown),
      () => undefined,
    );
  }, [id, update]);
  useTable(game?.missing, game?.needs_table ?? false, refresh);

  const send = (asked: Request | Promise<Request>) =>
    attempt(asked, async (request) => {
      const { shown, after, request: play } = await worker.sendAtTable(id, request);
      if (play) setSending((isOwnEntry.current = true));
      if (shown) await present(shown);
      if (play)
        await connection.current
          ?.order(after, { play })
          .finally(() => setSending((isOwnEntry.current = false)));
    });

  if (fault) return { fault };
  if (!atTable) return { isOnline };
  const order = async (asked: Order) => connection.current?.order(atTable.after, asked);
  return {
    ...atTable,
    ...presence,
    code,
    address,
    isOnline,
    isSending,
    isSettling,
    order,
    game: game && { ...game, send },
  };
}
