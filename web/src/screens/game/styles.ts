import type { GameKind, Turn } from "../../generated/types";

/** What differs between the games at the table. */
interface GameStyle {
  stopKey: string;
  tumbleMs: number;
  earlierLabel: string;
  /** The faces to show from earlier in the turn. */
  earlier: (turn: Turn, isRolling: boolean) => number[];
}

/** As many of a Pig turn's faces as fit on a phone. */
const MOST_FACES = 9;

export const STYLES: Record<GameKind, GameStyle> = {
  pig: {
    stopKey: "h",
    tumbleMs: 320,
    earlierLabel: "Earlier:",
    earlier: ({ faces }, isRolling) =>
      faces.slice(0, isRolling ? undefined : -1).slice(-MOST_FACES),
  },
  hotdice: {
    stopKey: "b",
    tumbleMs: 460,
    earlierLabel: "Set aside:",
    earlier: (turn) => turn.set_aside.flat(),
  },
};
