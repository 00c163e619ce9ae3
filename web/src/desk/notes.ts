import type { Request } from "../generated/types";

/** The aids that stay on through a reload. */
export const AIDS = ["tutor", "meter"] satisfies Request[];

/** What is kept beside a save. */
export interface Note {
  /** When it was last played, in milliseconds since 1970. */
  time: number;
  aids: Request[];
  /** Whether the game has ended and is in the Hall of Fame or the wins, if it is due a place. */
  isEntered: boolean;
}

/** A note that is lost or damaged costs nothing, as a game is never entered twice. */
export function readNote(text: string | null | undefined): Note {
  try {
    const { time, aids, isEntered } = JSON.parse(text ?? "") as Partial<Note>;
    const known = AIDS.filter((aid) => aids?.includes(aid));
    return { time: Number(time) || 0, aids: known, isEntered: isEntered === true };
  } catch {
    return { time: 0, aids: [], isEntered: false };
  }
}
