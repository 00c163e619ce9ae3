// The WebSocket to the server. It connects again whenever it is lost, and sends again an order
// that had no answer, which the server counts only once.

import type { Entry, Hello, PageMessage, Order, Reply, Table, Wanted } from "../generated/types";

const VERSION = 1;
/** After this long with no answer, the network has probably changed under the connection. */
const PATIENCE_MS = 8000;
const PING_MS = 20_000;
const RETRY_MS = { first: 250, most: 4000 };
const UNREACHABLE = "The server cannot be reached. Check the connection.";

/** A proxy finds a table's server by the first digit of its code. The rest is in no address. */
function connect(
  digit: string,
  token: string,
  wanted: Wanted,
  onReply: (reply: Reply) => void,
): WebSocket {
  const socket = new WebSocket(
    new URL(`tables/${digit}`, location.href).href.replace(/^http/, "ws"),
  );
  socket.onopen = () =>
    socket.send(JSON.stringify({ version: VERSION, token, wanted } satisfies Hello));
  socket.onmessage = ({ data }: MessageEvent<string>) => onReply(JSON.parse(data) as Reply);
  return socket;
}

/** Opens a table, and gives its code. */
export function openTable(token: string, table: Table): Promise<string> {
  return new Promise((resolve, reject) => {
    const digit = Math.floor(16 * Math.random()).toString(16);
    const socket = connect(digit, token, { open: table }, (reply) => {
      if (typeof reply === "string") return;
      if ("opened" in reply) resolve(reply.opened);
      if ("closed" in reply) reject(new Error(reply.closed));
    });
    socket.onclose = () => reject(new Error(UNREACHABLE));
    setTimeout(() => socket.close(), 2 * PATIENCE_MS);
  });
}

export interface Listener {
  /** The next reply waits until this one has been dealt with. */
  onReply: (reply: Reply, isLatest: () => boolean) => Promise<void>;
  onOnline: (isOnline: boolean) => void;
  /** The connection has ended for good. */
  onFault: (error: unknown) => void;
}

interface Pending {
  after: number;
  order: Order;
  times: number;
  /** The entries that have come since it was first sent. */
  heard: Entry[];
  settle: (refusal?: string) => void;
}

/** An order that is sent again is refused if it had counted the first time, and that is no fault. */
function hasCounted({ order, times, heard }: Pending): boolean {
  const isOwn = (entry: Entry) => {
    if (typeof order === "string" || !("play" in order)) return "table" in entry;
    return (
      "move" in entry &&
      ("played" in entry.move || JSON.stringify(entry.move.written) === JSON.stringify(order.play))
    );
  };
  return times > 1 && heard.some(isOwn);
}

export class Connection {
  private socket: WebSocket | null = null;
  private pending: Pending | null = null;
  private orders = Promise.resolve();
  private isOnline = false;
  private retryMs = RETRY_MS.first;
  /** When it fires, the page connects afresh. */
  private deadline: ReturnType<typeof setTimeout> | undefined;
  private queue = Promise.resolve();
  /** The turn in that queue of the latest entries. */
  private last = this.queue;
  private readonly ended = new AbortController();

  constructor(
    private readonly code: string,
    private readonly token: string,
    /** The next entry that is wanted. */
    private from: number | null,
    private readonly listener: Listener,
  ) {
    const { signal } = this.ended;
    // A phone that has slept may hold a dead connection, and be the last to know.
    const check = () => (this.isOnline ? this.send("ping") : this.open());
    const pings = setInterval(() => this.isOnline && this.send("ping"), PING_MS);
    signal.addEventListener("abort", () => clearInterval(pings));
    document.addEventListener("visibilitychange", () => document.hidden || check(), { signal });
    addEventListener("online", () => this.open(), { signal });
    addEventListener("offline", () => this.retry(), { signal });
    this.open();
  }

  /** It fails with the server's refusal. It waits for any earlier order, and for a connection. */
  order(after: number, order: Order): Promise<void> {
    const send = () =>
      new Promise<void>((resolve, reject) => {
        const settle = (refusal?: string) => {
          this.pending = null;
          if (refusal) reject(new Error(refusal));
          else resolve();
        };
        this.pending = { after, order, times: 0, heard: [], settle };
        if (this.isOnline) this.sendPending();
      });
    const sent = this.orders.then(send);
    this.orders = sent.catch(() => undefined);
    return sent;
  }

  close(): void {
    this.ended.abort();
    this.drop();
  }

  private drop(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    if (this.socket) this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.isOnline = false;
  }

  private open(): void {
    this.drop();
    const wanted = { enter: { code: this.code, from: this.from } };
    this.socket = connect(this.code.charAt(0), this.token, wanted, (reply) => this.hear(reply));
    this.socket.onclose = () => this.retry();
    this.expectReply();
  }

  private retry(): void {
    this.drop();
    this.listener.onOnline(false);
    // After a restart, the pages should not all come back at one moment.
    this.deadline = setTimeout(() => this.open(), this.retryMs * (0.5 + Math.random()));
    this.retryMs = Math.min(2 * this.retryMs, RETRY_MS.most);
  }

  private expectReply(ms = PATIENCE_MS): void {
    this.deadline ??= setTimeout(() => this.retry(), ms);
  }

  private send(message: PageMessage): void {
    this.socket?.send(JSON.stringify(message));
    this.expectReply();
  }

  private sendPending(): void {
    if (!this.pending) return;
    this.pending.times++;
    this.send({ order: { after: this.pending.after, order: this.pending.order } });
  }

  private hear(reply: Reply): void {
    const has = typeof reply === "object" ? reply : {};
    clearTimeout(this.deadline);
    this.deadline = undefined;
    if (reply === "gone" || "closed" in has) this.close();
    if (typeof reply === "object" && "log" in reply) {
      this.from = reply.log.from + reply.log.entries.length;
      if (this.pending?.times) this.pending.heard = this.pending.heard.concat(reply.log.entries);
      if (!this.isOnline) this.sendPending();
      [this.isOnline, this.retryMs] = [true, RETRY_MS.first];
      this.listener.onOnline(true);
    }
    // The log is yet to come, and may be long.
    if (!this.isOnline && !this.ended.signal.aborted) this.expectReply(4 * PATIENCE_MS);
    const answered = reply === "done" || "refused" in has ? this.pending : null;
    const turn: Promise<void> = this.queue
      .then(async () => {
        await this.listener.onReply(reply, () => this.last === turn);
        const refusal = typeof reply === "object" && "refused" in reply ? reply.refused : undefined;
        if (answered === this.pending) answered?.settle(hasCounted(answered) ? undefined : refusal);
      })
      .catch((error: unknown) => {
        this.close();
        this.listener.onFault(error);
      });
    this.queue = turn;
    if ("log" in has) this.last = turn;
  }
}
