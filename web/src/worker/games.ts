// The stored games: those in play, those that are finished, and imported records.

import type { GameKind, PastGames, Saved, Summary } from "../generated/types";
import { booksIn, settle } from "./books";
import { engine, extras, loadExtras } from "./engine";
import { deleteFile } from "./library";
import { BOOKS, COACH, HALL, HISTORY, NOTES, RECORDS, SAVES, WINS, randomId } from "./names";
import { type Note, readNote } from "./notes";
import { type Opened, opened } from "./opened";
import * as storage from "./storage";
import { forget } from "./sittings";

export type SavedGame = Opened<Saved> & Note & { id: string };

/** The most games in which nobody has moved that are kept, so that a reload finds them. */
const MOST_UNTOUCHED = 20;

/** Puts a finished game in the books, and says whether that could be done. */
async function enter({ id, name, time }: SavedGame): Promise<boolean> {
  try {
    await storage.change([name, ...BOOKS], (files) =>
      settle(files, id, files[name] ?? "", time || Date.now()),
    );
    return true;
  } catch {
    return false;
  }
}

/** The saved games that are not in the history, newest first. Any that have ended move there now. */
export async function savedGames(): Promise<SavedGame[]> {
  if ((await storage.namesIn(SAVES)).length === 0) return [];
  await loadExtras();
  const history = await opened(HISTORY, (text) => extras.finished_ids({ [HISTORY]: text }));
  const finished = new Set("value" in history ? history.value : []);
  const list = (await storage.namesIn(SAVES))
    .filter((id) => !finished.has(id))
    .map(async (id) => {
      const note = readNote(await storage.read(NOTES + id));
      return { id, ...note, ...(await opened(SAVES + id, (it) => engine.summary(it ?? ""))) };
    });
  const [listed, untouched]: [SavedGame[], SavedGame[]] = [[], []];
  for (const game of (await Promise.all(list)).sort((a, b) => b.time - a.time)) {
    if ("value" in game && game.value.is_over && (await enter(game))) continue;
    ("value" in game && !game.value.has_begun ? untouched : listed).push(game);
  }
  for (const game of untouched.slice(MOST_UNTOUCHED))
    await deleteFile(game.name).catch(() => undefined);
  return listed;
}

/** The latest finished games. */
export async function pastGames(most: number): Promise<Opened<PastGames>> {
  await savedGames();
  const books = booksIn(await storage.readSome([HALL, WINS]));
  return opened(HISTORY, (text) => extras.past_games({ ...books, [HISTORY]: text }, most));
}

/** Deletes a finished game with its result. */
export async function removeGame(id: string, game: GameKind): Promise<void> {
  await storage.change([...BOOKS, COACH], (files) => ({
    ...extras.withdraw(booksIn(files, [...BOOKS, COACH]), id, game),
    [SAVES + id]: null,
    [NOTES + id]: null,
  }));
  forget(id);
}

/** Gives a person in a finished game another name, there and in the books. */
export async function renamePlayer(id: string, seat: number, name: string): Promise<void> {
  await storage.change([SAVES + id, NOTES + id, ...BOOKS], (files) => {
    const [save, books] = extras.rename(booksIn(files), id, files[SAVES + id] ?? null, seat, name);
    const note = readNote(files[NOTES + id]);
    const edited = JSON.stringify({ ...note, edits: { ...note.edits, [randomId()]: 1 } });
    return save === null ? books : { ...books, [SAVES + id]: save, [NOTES + id]: edited };
  });
}

/** The records that were imported, newest first. */
export async function records(): Promise<(Opened<Summary> & { id: string })[]> {
  const ids = (await storage.namesIn(RECORDS)).sort().reverse();
  return Promise.all(
    ids.map(async (id) => ({
      id,
      ...(await opened(RECORDS + id, (it) => extras.record_summary(it ?? ""))),
    })),
  );
}
