import type { JSX } from "preact";

const PIECES = 48;

/** Multiples of an irrational number spread evenly, and look random. */
const scattered = (piece: number, step: number) => (piece * step) % 1;

export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          key={piece}
          class={`seat-${piece % 8}`}
          style={{
            "--across": scattered(piece, 0.618),
            "--late": scattered(piece, Math.SQRT2),
            "--drift": scattered(piece, Math.E),
          }}
        />
      ))}
    </div>
  );
}
