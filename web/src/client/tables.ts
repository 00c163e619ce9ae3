// What this device remembers of the shared tables that it has been to.

import { randomId } from "../worker/names";
import type { Place } from "../worker/shared";
import { PREFIX, storedUnder } from "./preferences";

export interface Ticket {
  /** What the server knows this device by. */
  token: string;
  place: Place;
  /** For the home screen, if this device has a part in the table. */
  listing?: { title: string; players: string; isOver: boolean; time: number } | undefined;
}

/** Each table has a key of its own, so that tabs at different tables cannot overwrite each other. */
const TICKETS = `${PREFIX}table.`;
/** Where `localStorage` is blocked, a seat lasts for this visit. */
const unstored = new Map<string, Ticket>();

/** The server marks the page that it serves. */
export const hasServer = document.querySelector("meta[name=pushluck-server]") !== null;

export const newTicket = (): Ticket => ({
  token: randomId() + randomId(),
  place: { from: null, hash: null, filed: null, member: null },
});

export function tickets(): Map<string, Ticket> {
  const stored = Object.entries(storedUnder(TICKETS)).flatMap(
    ([code, text]): [string, Ticket][] => {
      try {
        return [[code, { ...newTicket(), ...(JSON.parse(text) as Partial<Ticket>) }]];
      } catch {
        return [];
      }
    },
  );
  return new Map([...stored, ...unstored]);
}

export function keepTicket(code: string, ticket: Ticket): void {
  try {
    localStorage.setItem(TICKETS + code, JSON.stringify(ticket));
  } catch {
    unstored.set(code, ticket);
  }
}

/** Makes way for imported seats at tables that this device has only watched. */
export function yieldToImported(settings: Record<string, unknown>): void {
  for (const [code, { listing }] of tickets())
    if (!listing && !unstored.has(code) && `table.${code}` in settings)
      localStorage.removeItem(TICKETS + code);
}
