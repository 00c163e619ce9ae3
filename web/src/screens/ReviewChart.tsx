import type { JSX } from "preact";
import { percent } from "../client/format";
import type { ReviewedGame } from "../generated/types";

/** A longer game is thinned to about this many points. */
const MOST_POINTS = 1200;

function lineOf(chances: number[]): string {
  const [stride, last] = [Math.ceil(chances.length / MOST_POINTS), chances.length - 1];
  const point = (chance: number, at: number) =>
    at % stride === 0 || at === last
      ? [`${((100 * at) / (last || 1)).toFixed(2)},${(100 - 100 * chance).toFixed(2)}`]
      : [];
  return chances.flatMap(point).join(" ");
}

interface Props {
  game: ReviewedGame;
  /** The seat whose line is bold, and whose worst mistakes are numbered. */
  chosen: number;
  marks: number;
}

/** The chance of winning through a game, or for a lone player, the result to expect. */
export function ReviewChart({
  game: { seats, measure, levels },
  chosen,
  marks,
}: Props): JSX.Element | null {
  const seat = seats[chosen];
  if (!seat) return null;
  const { name, chances, mistakes } = seat;
  const [start, end] = [chances[0] ?? 0, chances.at(-1) ?? 0].map(percent);
  return (
    <figure class={`chart seat-${chosen}`}>
      <figcaption>
        {name === "You" ? "Your" : `${name}’s`} {measure}
        {seats.length > 2 && ", in bold among the others’"}
      </figcaption>
      <div
        class="plot"
        role="img"
        aria-label={
          seats.length > 1
            ? `It goes from ${start ?? ""} to ${end ?? ""} in ${chances.length - 1} rolls and moves.`
            : `It stays between ${levels[0]} and ${levels[2]}.`
        }
      >
        {levels.map((level, step) => (
          <span key={step} class="level" style={{ top: `${100 - 50 * step}%` }}>
            {level}
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={`0,100 ${lineOf(chances)} 100,100`} />
          {seats.length > 2 &&
            seats.map((other, at) => (
              <polyline key={at} class={`other seat-${at}`} points={lineOf(other.chances)} />
            ))}
          <polyline points={lineOf(chances)} />
        </svg>
        {mistakes.slice(0, marks).map(({ action }, index) => (
          <span
            key={action}
            class="badge mark"
            style={{
              left: `${(100 * action) / (chances.length - 1)}%`,
              top: `${100 - 100 * (chances[action] ?? 0)}%`,
              zIndex: marks - index,
            }}
          >
            {index + 1}
          </span>
        ))}
      </div>
      <small>
        From the first move to the last.{mistakes.length > 0 && " Numbers mark the worst mistakes."}
      </small>
    </figure>
  );
}
