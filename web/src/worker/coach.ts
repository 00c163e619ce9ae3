// The coach's work on the stored games.
import type { GameKind, Setup } from "../generated/types";
import { booksIn, localTime } from "./books";
import { extras } from "./engine";
import { savedGames } from "./games";
import { recordOf } from "./library";
import { COACH, HISTORY, SAVES, randomId } from "./names";
import { type Opened, opened } from "./opened";
import { beginWith } from "./sittings";
import * as storage from "./storage";

const today = () => localTime(Date.now()).slice(0, 10);
const namesFor = (ids: string[]) => [HISTORY, COACH, ...ids.map((id) => SAVES + id)];
const read = async (ids: string[] = []) =>
  booksIn(await storage.readSome(namesFor(ids)), namesFor(ids));

/** The ids of the finished games that have yet to be reviewed. */
export async function unreviewed(): Promise<Opened<string[]>> {
  await savedGames();
  const history = await opened(HISTORY, (text) => extras.finished_ids({ [HISTORY]: text }));
  if ("fault" in history) return history;
  const books = await read();
  return opened(COACH, () => extras.unreviewed(books));
}

export function reviewGames(ids: string[]): Promise<void> {
  return storage.change(namesFor(ids), (files) => extras.catch_up(booksIn(files, namesFor(ids))));
}

export async function progress(name: string, game: GameKind | null) {
  return extras.progress(await read(), name, game);
}

export async function drill(name: string, game: GameKind, rules: Setup["rules"]) {
  const due = extras.due(await read(), name, game, today());
  return extras.drill(await read(due), name, game, rules, today(), randomId());
}

export async function retry(id: string, match: number, action: number) {
  return extras.retry(await recordOf(id), match, action);
}

export function noteAnswer(source: string, isRight: boolean): Promise<void> {
  return storage.change([COACH], (files) =>
    extras.note_answer(booksIn(files, [COACH]), source, isRight, today()),
  );
}

/** The id of this name's game of today, which begins now unless it has begun. */
export async function daily(name: string): Promise<string> {
  const [id, save] = extras.daily(await read(), name, today());
  return (await storage.read(SAVES + id)) === null ? beginWith(id, save) : id;
}
