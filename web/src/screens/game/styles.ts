import type { GameKind, Turn } from "../../generated/types";

/** What differs between the games at the table. */
interface GameStyle {
  stopKey: string;
  tumbleMs: number;
  earlierLabel: string;
  /** The faces to show from earlier in the turn. */
  earlier: (turn: Turn, isRolling: boolean) => number[];
}

/** As many of a Pig turn's faces as fit on a phone, without parting a pair. */
const MOST_FACES = 8;

export const STYLES: Record<GameKind, GameStyle> = {
  pig: {
    stopKey: "h",
    tumbleMs: 320,
    earlierLabel: "Earlier:",
    earlier: ({ rolls }, isRolling) =>
      rolls
        .slice(0, isRolling ? undefined : -1)
        .flat()
        .slice(-MOST_FACES),
  },
  hotdice: {
    stopKey: "b",
    tumbleMs: 460,
    earlierLabel: "Set aside:",
    earlier: (turn) => turn.set_aside.flat(),
  },
};
