// The shared tables that this tab is at. Each is replayed from the server's log.

import type { Entry, Moved, Request, Seed, Table } from "../generated/types";
import { engine, extras } from "./engine";
import { removeGame } from "./games";
import { OPENER } from "./names";
import { page } from "./page";
import { type Shown, beginWith } from "./sittings";

/** How far this device has got at a table. It is kept from one visit to the next. */
export interface Place {
  /** The entry at which its latest game starts. */
  from: number | null;
  /** The hash of that game's seed, as it was first seen. */
  hash: string | null;
  /** How many moves that game had when it went into the history, if it has. */
  filed: number | null;
  /** The member that this device last was. It may have lost its seat since that game. */
  member: number | null;
}

export interface AtTable {
  table: Table;
  /** How many entries have been taken in. */
  after: number;
  place: Place;
  /** The seats that this device plays. */
  own: number[];
  /** The game's seed once it has been revealed, and whether the dice were that seed's. */
  check: { seed: Seed; isFair: boolean } | null;
  /** Its id in the history, once it is there. */
  pastGame: string | null;
  /** In a rematch, how the game before it ended, if this visit has seen that. */
  lastResult: string | null;
  /** Nothing in a lobby. */
  shown: Shown | null;
}

interface Visit extends Pick<AtTable, "after" | "place" | "own" | "check" | "lastResult"> {
  table: Table | null;
  /** Whether a computer has played for this device's player, which makes the game practice. */
  hadStandIn: boolean;
  /** The finished game with its seed. */
  checked: string | null;
}

const ALL_SEATS = [0, 1, 2, 3, 4, 5, 6, 7];
const UNFAIR = "The last game’s dice were NOT those of the seed that the server promised.";
const UNCHECKED =
  "The server has dropped a game before revealing its seed, so its dice cannot be checked.";

/** By an id that the screen draws, which is also its game's in the engine. */
const visits = new Map<string, Visit>();

const idOf = (hash: string) => hash.slice(0, 16);

function ownSeats({ is_pad, seats }: Table, you: number | null): number[] {
  if (is_pad && you === OPENER) return ALL_SEATS;
  return seats.flatMap((it, seat) =>
    you !== null && it.member === you && !it.has_stand_in ? seat : [],
  );
}

export function arrive(id: string, place: Place): void {
  const fresh = {
    table: null,
    own: [],
    check: null,
    checked: null,
    hadStandIn: false,
    lastResult: null,
  };
  visits.set(id, { ...fresh, after: 0, place });
}

export function depart(id: string): void {
  visits.delete(id);
  engine.close(id);
}

function visitOf(id: string): Visit {
  const visit = visits.get(id);
  if (!visit) throw new Error("This table is not open.");
  return visit;
}

/** Takes in the entries from this number on, for the member that this device now is. */
export async function takeIn(
  id: string,
  you: number | null,
  log?: { from: number; entries: Entry[] },
): Promise<AtTable | null> {
  if (log && log.from !== visitOf(id).after) arrive(id, visitOf(id).place);
  const visit = visitOf(id);
  let moved: Moved | null = null;
  visit.after = log?.from ?? visit.after;
  visit.place.from ??= visit.after;
  visit.place.member = you ?? visit.place.member;
  for (const entry of log?.entries ?? []) {
    if ("table" in entry) {
      if (entry.table.hash !== (visit.table?.hash ?? null))
        await beginGame(id, visit, entry.table, you);
      visit.table = entry.table;
      visit.hadStandIn ||= entry.table.seats.some(
        (it) => it.member === visit.place.member && it.has_stand_in,
      );
    } else if ("move" in entry) {
      moved = engine.follow(id, entry.move);
    } else {
      const hash = visit.table?.hash ?? "";
      visit.checked = extras.check_dice(engine.save(id), hash, entry.seed, visit.hadStandIn);
      visit.check = { seed: entry.seed, isFair: visit.checked !== null };
    }
    visit.after++;
  }
  if (!visit.table) return null;
  const own = ownSeats(visit.table, you);
  if (visit.table.hash && own.join() !== visit.own.join())
    engine.sit_at_table(id, engine.save(id), own, visit.table.has_hints);
  visit.own = own;
  await file(id, visit);
  // Only a move that has just been made is shown with its dice in the air.
  const moves = log?.entries.filter((it) => "move" in it).length;
  return show(id, visit.table, moves === 1 ? moved : null);
}

/** Begins a game, or a lobby after one. */
async function beginGame(
  id: string,
  visit: Visit,
  table: Table,
  you: number | null,
): Promise<void> {
  await file(id, visit);
  visit.lastResult = visit.table?.hash ? engine.state(id).view.headline.text : null;
  // The next game must not hide this.
  if (visit.check?.isFair === false) page.warn(UNFAIR);
  if (table.hash !== visit.place.hash) {
    if (visit.place.hash && !visit.check && !table.is_pad) page.warn(UNCHECKED);
    visit.place = { ...visit.place, from: visit.after, hash: table.hash, filed: null };
  }
  Object.assign(visit, {
    own: ownSeats(table, you),
    check: null,
    checked: null,
    hadStandIn: false,
  });
  if (table.hash) engine.sit_at_table(id, extras.table_game(table), visit.own, table.has_hints);
}

/** Makes the history agree with the game. A pad can be corrected, or reopened, after its end. */
async function file(id: string, { table, place, checked, own }: Visit): Promise<void> {
  const hasPart =
    own.length > 0 || table?.seats.some((it) => it.member !== null && it.member === place.member);
  if (!table?.hash || !hasPart || !(table.is_pad || checked)) return;
  const { winner, moves, game } = engine.state(id).view;
  const filed = winner === null ? null : moves;
  if (filed === place.filed) return;
  try {
    if (place.filed !== null) await removeGame(idOf(table.hash), game);
    if (filed !== null) await beginWith(idOf(table.hash), checked ?? engine.save(id));
    place.filed = filed;
  } catch (error) {
    page.warn(`This game could not be put in the history. ${(error as Error).message}`);
  }
}

/** Carries out what needs only this screen. A move comes back as a request for the server. */
export function sendAtTable(id: string, request: Request): AtTable & Pick<Moved, "request"> {
  const [{ table }, moved] = [visitOf(id), engine.send(id, request)];
  if (!table) throw new Error("This table is not open.");
  return { ...show(id, table, null), request: moved.request };
}

function show(id: string, table: Table, moved: Moved | null): AtTable {
  const { after, place, own, check, lastResult } = visitOf(id);
  const { in_the_air: inTheAir = null, told = [], ending = null } = moved ?? {};
  const shown = table.hash
    ? { ...engine.state(id), inTheAir, told, ending, placing: null, sitting: table.hash }
    : null;
  const pastGame = table.hash && place.filed !== null ? idOf(table.hash) : null;
  return { table, after, place, own, check, pastGame, lastResult, shown };
}
