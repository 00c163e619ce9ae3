import type { Request } from "../generated/types";

/** The aids that stay on through a reload. */
export const AIDS = ["tutor", "meter"] satisfies Request[];

/** How often each sitting has saved a game, by the sitting's id: a version vector. */
export type Edits = Partial<Record<string, number>>;

/** What is kept beside a save. */
export interface Note {
  /** When it was last played, in milliseconds since 1970. */
  time: number;
  aids: Request[];
  /** Whether the game has ended and is in the books. */
  isEntered: boolean;
  edits: Edits;
}

/** A note that is lost or damaged costs nothing, as a game is never entered twice. */
export function readNote(text: string | null | undefined): Note {
  try {
    const { time, aids, isEntered, edits } = JSON.parse(text ?? "") as Partial<Note>;
    return {
      time: Number(time) || 0,
      aids: AIDS.filter((aid) => aids?.includes(aid)),
      isEntered: isEntered === true,
      edits: { ...edits },
    };
  } catch {
    return { time: 0, aids: [], isEntered: false, edits: {} };
  }
}

/** Whether one save of a game was reached by playing on from another. */
export function follows(later: Note, earlier: Note): boolean {
  const covers = (a: Edits, b: Edits) => Object.keys(b).every((it) => (a[it] ?? 0) >= (b[it] ?? 0));
  if (!covers(later.edits, earlier.edits) || covers(earlier.edits, later.edits)) return false;
  // Version 0.1 counted no edits, so only the time tells that it has not played on since.
  return Object.keys(earlier.edits).length > 0 || (earlier.time > 0 && earlier.time <= later.time);
}
