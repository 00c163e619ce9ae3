import type { JSX } from "preact";

/** By face: the position's name, and how a pig that stands facing right is turned to show it. */
const POSITIONS = [
  ["plain side", "rotate(-90 50 50)"],
  ["spotted side", "matrix(0 -1 -1 0 100 100)"],
  ["back", "translate(0 19) rotate(180 50 50)"],
  ["feet", "translate(0 9)"],
  ["snout", "translate(-3 4) rotate(48 50 50)"],
  ["ear", "translate(0 -1) rotate(118 50 50)"],
] as const;
const [SPOTTED, FEET] = [2, 4];

export function positionName(face: number): string {
  return POSITIONS[face - 1]?.[0] ?? "";
}

/** A picture of a tossed pig. One on its side is seen from above, so it has no ground under it. */
export function Pig({ face }: { face: number | null }): JSX.Element {
  return (
    <svg
      class={`die model ${face === null ? "blank" : ""}`}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      {face !== null && face > SPOTTED && <ellipse class="ground" cx="50" cy="90" rx="42" ry="5" />}
      <g class="hide" transform={POSITIONS[(face ?? FEET) - 1]?.[1]}>
        <path class="line tail" d="M17 44c-9 2-12-7-6-8s4 10-5 11" />
        <path class="far" d="M34 64v14h8V64M66 62v16h8V62M70 34l7-12 4 14" />
        <path d="M24 62v18h9V69q13 3 24 0v11h9V65q10-3 15-7h8q3-7 0-14h-7C78 34 66 30 46 30 26 30 15 37 15 49q0 8 9 13z" />
        <path d="M61 37l3-17 11 14" />
        <path class="line" d="M84 45q-2 6 0 12" />
        <circle class="dark" cx="73" cy="44" r="2.2" />
        {face === SPOTTED && <circle class="dark" cx="35" cy="49" r="7" />}
      </g>
    </svg>
  );
}
