// The games that this tab is playing. Each change is stored before the page hears of it.

import type { Look, Pace, Request, Setup, View } from "../generated/types";
import { engine } from "./engine";
import { HALL, NOTES, SAVES, WINS, randomId } from "./names";
import { AIDS, type Note, readNote } from "./notes";
import * as shelf from "./shelf";
import { warn } from "./warnings";

/** All that a game's screen draws. */
export interface Shown extends Look {
  /** At its end, the run's place in the Hall of Fame or the players' wins. */
  placing: string | null;
  inTheAir: View | null;
  /** What has just happened, a sentence each. */
  told: string[];
}

interface Sitting {
  /** The save as this tab last read or wrote it. Anything else there is another tab's. */
  stored: string | null;
  isEntered: boolean;
}

const MOVED_ELSEWHERE = "This game has moved on in another tab, and is shown as it now stands.";
const UNSAVED =
  "This browser's storage is full or blocked, so the game is not being saved. You can play on, but keep this page open.";

const sittings = new Map<string, Sitting>();

export function start(setup: Setup): Promise<string> {
  return begin((id) => engine.start(id, setup, randomId()));
}

export function rematch(earlier: string): Promise<string> {
  return begin((id) => engine.rematch(earlier, id, randomId()));
}

async function begin(sitDown: (id: string) => unknown): Promise<string> {
  const id = randomId();
  sitDown(id);
  const sitting = { stored: null, isEntered: false };
  sittings.set(id, sitting);
  await store(id, sitting, engine.look(id).view);
  return id;
}

/** Sits down to a game, or catches up with what another tab has made of it. */
export async function open(id: string, pace: Pace): Promise<Shown> {
  const sitting = await catchUp(id);
  const { view } = engine.look(id);
  if (view.pace !== pace && !view.question) engine.send(id, { pace });
  if (view.ask === "nothing" && !sitting.isEntered) await store(id, sitting, view);
  return show(id);
}

async function catchUp(id: string): Promise<Sitting> {
  const [stored, known] = [await shelf.read(SAVES + id), sittings.get(id)];
  if (known && (stored === null || stored === known.stored)) return known;
  if (stored === null) {
    throw new Error("There is no such game in this browser. A game stays where it was played.");
  }
  engine.resume(id, stored);
  const { aids, isEntered } = readNote(await shelf.read(NOTES + id));
  for (const { request, is_on, refusal } of engine.look(id).view.offers) {
    const isAid = AIDS.some((aid) => aid === request);
    if (isAid && !refusal && is_on !== aids.includes(request)) engine.send(id, request);
  }
  const sitting = { stored, isEntered };
  sittings.set(id, sitting);
  return sitting;
}

export async function send(id: string, request: Request): Promise<Shown> {
  const sitting = sittings.get(id) ?? (await catchUp(id));
  const { changed, in_the_air, told } = engine.send(id, request);
  const look = engine.look(id);
  const isDue = changed || AIDS.some((aid) => aid === request);
  if (isDue && !(await store(id, sitting, look.view))) {
    warn(MOVED_ELSEWHERE);
    return open(id, look.view.pace);
  }
  return { ...(await show(id, look)), inTheAir: in_the_air, told };
}

/** The game's save, whether it is open here or only stored. */
export async function saveOf(id: string): Promise<string> {
  await catchUp(id);
  return engine.save(id);
}

export function forget(id: string): void {
  sittings.delete(id);
  engine.close(id);
}

async function show(id: string, look = engine.look(id)): Promise<Shown> {
  const placing = look.view.ask === "nothing" ? await placingOf(id, look.view) : null;
  return { ...look, placing, inTheAir: null, told: [] };
}

async function placingOf(id: string, view: View): Promise<string | null> {
  try {
    if (!view.run) return view.game === "pig" ? null : engine.wins_at(id, await shelf.read(WINS));
    const ranks = engine.ranks(await shelf.read(HALL));
    const place = ranks.findIndex((rank) => rank.id === id) + 1;
    return place > 0 ? `Place ${place} of ${ranks.length} in the Hall of Fame.` : null;
  } catch {
    // Storing the game has already warned of a book that cannot be read.
    return null;
  }
}

/** Stores a game, with its entry in the books. It is false if another tab has moved first. */
async function store(id: string, sitting: Sitting, view: View): Promise<boolean> {
  const [name, save, isOver] = [SAVES + id, engine.save(id), view.ask === "nothing"];
  const books = isOver || sitting.isEntered ? [HALL, WINS] : [];
  const aids = view.offers.filter((offer) => offer.is_on).map((offer) => offer.request);
  const outcome = { isCurrent: true, isEntered: false };
  try {
    await shelf.change([name, ...books], (files) => {
      outcome.isCurrent = files[name] === null || files[name] === sitting.stored;
      if (!outcome.isCurrent) return {};
      const entered = books.length > 0 ? withEntry(id, files) : null;
      outcome.isEntered = isOver && entered !== null;
      const note: Note = { time: Date.now(), aids, isEntered: outcome.isEntered };
      return { ...entered, [name]: save, [NOTES + id]: JSON.stringify(note) };
    });
  } catch (error) {
    if (!(error instanceof shelf.NotStored)) throw error;
    warn(UNSAVED);
    return true;
  }
  if (outcome.isCurrent) [sitting.stored, sitting.isEntered] = [save, outcome.isEntered];
  return outcome.isCurrent;
}

/** The books that this game changes, or `null` if one that it needs cannot be read. */
function withEntry(id: string, files: shelf.Files): shelf.Files | null {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
  try {
    const hall = engine.hall_with(id, files[HALL] ?? null, today);
    const wins = engine.wins_with(id, files[WINS] ?? null, today);
    return { ...(hall && { [HALL]: hall }), ...(wins && { [WINS]: wins }) };
  } catch (error) {
    warn(
      `${(error as Error).message} This game stays among the saved games until it can be entered.`,
    );
    return null;
  }
}
