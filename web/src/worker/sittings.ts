// The games that this tab is playing. Each change is stored before the page hears of it.

import type { GameState, Moved, Pace, Request, Setup, View } from "../generated/types";
import { booksIn, settle } from "./books";
import { type Files, Unavailable } from "./database";
import { engine, extras, loadExtras } from "./engine";
import { BOOKS, NOTES, SAVES, randomId } from "./names";
import { AIDS, type Edits, type Note, readNote } from "./notes";
import { page } from "./page";
import * as storage from "./storage";

/** All that a game's screen draws. */
export interface Shown extends GameState {
  /** At its end, the run's place in the Hall of Fame or the players' wins. */
  placing: string | null;
  inTheAir: View | null;
  ending: Moved["ending"];
  /** What has just happened, a sentence each. */
  told: string[];
  /** It changes when another tab's save takes the place of this one's. */
  sitting: string;
}

interface Sitting {
  id: string;
  /** The save as this tab last read or wrote it. Anything else there is another tab's. */
  stored: string | null;
  isEntered: boolean;
  /** Whether that save is of a finished game, whose entry an undo must take out of the books. */
  wasOver: boolean;
  edits: Edits;
}

const MOVED_ELSEWHERE = "This game has moved on in another tab, and is shown as it now stands.";

const isOver = (view: View) => view.ask === "nothing" || view.ask === "name";

const sittings = new Map<string, Sitting>();

export function start(setup: Setup): Promise<string> {
  return begin((id) => engine.start(id, setup, randomId()));
}

export function rematch(earlier: string): Promise<string> {
  return begin((id) => engine.rematch(earlier, id, randomId()));
}

export function beginWith(id: string, save: string): Promise<string> {
  return begin(() => engine.resume(id, save), id);
}

async function begin(sitDown: (id: string) => unknown, id = randomId()): Promise<string> {
  sitDown(id);
  const sitting = { id: randomId(), stored: null, isEntered: false, wasOver: false, edits: {} };
  sittings.set(id, sitting);
  await store(id, sitting, engine.state(id).view);
  return id;
}

/** Sits down to a game, or catches up with what another tab has made of it. */
export async function open(id: string, pace: Pace): Promise<Shown> {
  const sitting = await catchUp(id);
  const { view } = engine.state(id);
  if (view.pace !== pace && !view.question) engine.send(id, { pace });
  if (isOver(view) && !sitting.isEntered) await store(id, sitting, view);
  return show(id);
}

async function catchUp(id: string): Promise<Sitting> {
  const known = sittings.get(id);
  // A game that is open goes on while the database is out of reach.
  const files = await storage.readSome([SAVES + id, NOTES + id]).catch((error: unknown): Files => {
    if (known && error instanceof Unavailable) return {};
    throw error;
  });
  const stored = files[SAVES + id] ?? null;
  if (known && (stored === null || stored === known.stored)) return known;
  if (stored === null) {
    throw new Error("There is no such game in this browser. A game stays where it was played.");
  }
  engine.resume(id, stored);
  const { aids, isEntered, edits } = readNote(files[NOTES + id]);
  const { view } = engine.state(id);
  for (const { request, is_on, refusal } of view.offers) {
    const isAid = AIDS.some((aid) => aid === request);
    if (isAid && !refusal && is_on !== aids.includes(request)) engine.send(id, request);
  }
  const sitting = { id: randomId(), stored, isEntered, wasOver: isOver(view), edits };
  sittings.set(id, sitting);
  return sitting;
}

export async function send(id: string, request: Request): Promise<Shown> {
  const sitting = sittings.get(id) ?? (await catchUp(id));
  const { changed, in_the_air, told, ending } = engine.send(id, request);
  const state = engine.state(id);
  const isDue = changed || AIDS.some((aid) => aid === request);
  if (isDue && !(await store(id, sitting, state.view))) {
    page.warn(MOVED_ELSEWHERE);
    return open(id, state.view.pace);
  }
  return { ...(await show(id, state)), inTheAir: in_the_air, told, ending };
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

async function show(id: string, state = engine.state(id)): Promise<Shown> {
  const placing = isOver(state.view) ? await placingOf(id) : null;
  return {
    ...state,
    placing,
    inTheAir: null,
    told: [],
    ending: null,
    sitting: sittings.get(id)?.id ?? "",
  };
}

async function placingOf(id: string): Promise<string | null> {
  try {
    await loadExtras();
    return extras.result(booksIn(await storage.readSome(BOOKS)), id, engine.save(id));
  } catch {
    // Storing the game has already warned of a book that cannot be read or reached.
    return null;
  }
}

/** Stores a game, with its entry in the books. It is false if another tab has moved first. */
async function store(id: string, sitting: Sitting, view: View): Promise<boolean> {
  const [name, save, hasEnded] = [SAVES + id, engine.save(id), isOver(view)];
  const books = hasEnded || sitting.wasOver ? BOOKS : [];
  const aids = view.offers.filter((offer) => offer.is_on).map((offer) => offer.request);
  const edits = { ...sitting.edits, [sitting.id]: (sitting.edits[sitting.id] ?? 0) + 1 };
  const note: Note = { time: Date.now(), aids, isEntered: false, edits };
  const own = () => ({ [name]: save, [NOTES + id]: JSON.stringify(note) });
  const outcome = { isCurrent: true };
  // The game's end needs the extras, so they are fetched once it has begun. Without them it is
  // still saved, and is entered later.
  const loading = view.moves > 0 && loadExtras().catch(() => undefined);
  if (books.length > 0) await loading;
  try {
    await storage.change([name, ...books], (files) => {
      // The save itself is there if a write went through just as the connection was dropped.
      outcome.isCurrent = [null, sitting.stored, save].includes(files[name] ?? null);
      if (!outcome.isCurrent) return {};
      const entered = books.length > 0 ? booksWith(id, save, files) : null;
      note.isEntered = hasEnded && entered !== null;
      return { ...entered, ...own() };
    });
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    note.isEntered = false;
    await storage.hold(own(), error.trouble);
  }
  if (outcome.isCurrent)
    Object.assign(sitting, { stored: save, edits, isEntered: note.isEntered, wasOver: hasEnded });
  return outcome.isCurrent;
}

/** The books that this game changes, or `null` if one that it needs cannot be read. */
function booksWith(id: string, save: string, files: Files): Files | null {
  try {
    return settle(files, id, save, Date.now());
  } catch (error) {
    page.warn(
      `${(error as Error).message} This game stays among the saved games until it can be entered.`,
    );
    return null;
  }
}
