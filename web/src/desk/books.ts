// A game's place in the Hall of Fame and the wins.

import type { Files } from "./database";
import { engine } from "./engine";
import { HALL, WINS } from "./names";

/** The books that an open game changes, if it ended at `time`. It throws if one cannot be read. */
export function withEntry(id: string, files: Files, time: number): Files {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  const day = new Date(time - offset).toISOString().slice(0, 10);
  const hall = engine.hall_with(id, files[HALL] ?? null, day);
  const wins = engine.wins_with(id, files[WINS] ?? null, day);
  return { ...(hall && { [HALL]: hall }), ...(wins && { [WINS]: wins }) };
}
