import type { JSX } from "preact";
import { Pig, positionName } from "./Pig";

/** The cells of a grid of nine that hold each face's pips. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const STAR = "M50 20l9 20 22 2-17 15 5 22-19-12-19 12 5-22-17-15 22-2z";
const QUESTION_MARK = "M38 39c0-15 24-15 24 0 0 9-12 9-12 19M50 72v.1";
/** These flicker past while a die is in the air, whatever it will show. */
const BLUR = [5, 2, 6];

export function faceName(face: number): string {
  return face === 0 ? "wild" : `${face}`;
}

function Pips({ face }: { face: number }): JSX.Element {
  return (
    <g>
      {face === 0 && <path d={STAR} />}
      {PIPS[face]?.map((cell) => (
        <circle
          key={cell}
          cx={27 + 23 * (cell % 3)}
          cy={27 + 23 * Math.floor(cell / 3)}
          r={face === 1 ? 12 : 9}
        />
      ))}
    </g>
  );
}

/** A picture of a die: 0 is a wild, and `null` has yet to be rolled. Its owner names it. */
export function Die({
  face,
  isTumbling,
}: {
  face: number | null;
  isTumbling?: boolean;
}): JSX.Element {
  const faces = isTumbling ? BLUR : face === null ? [] : [face];
  return (
    <svg
      class={`die ${faces.length === 0 ? "blank" : ""}`}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      {faces.length === 0 && <path class="unknown" d={QUESTION_MARK} />}
      {faces.map((shown) => (
        <Pips key={shown} face={shown} />
      ))}
    </svg>
  );
}

/** A row of small dice, or pigs. */
export function Faces(props: { faces: number[]; label?: string; arePigs?: boolean }): JSX.Element {
  const [Piece, nameOf] = props.arePigs ? [Pig, positionName] : [Die, faceName];
  return (
    <span class="faces" role="img" aria-label={[props.label, ...props.faces.map(nameOf)].join(" ")}>
      {props.faces.map((face, place) => (
        <Piece key={place} face={face} />
      ))}
    </span>
  );
}
