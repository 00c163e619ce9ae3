import type { JSX } from "preact";

/** Names that share no more letters than this can be told apart when they are cut short. */
const ALWAYS_SHOWN = 3;

function sharedStart(name: string[], other: string): number {
  const letters = Array.from(other);
  return name.findIndex((letter, at) => letter !== letters[at]);
}

/** A name that gives way where room is short: first in the part that it shares with another. */
export function PlayerName({
  name,
  among,
}: {
  name: string;
  among: { name: string }[];
}): JSX.Element {
  const letters = Array.from(name);
  const shared = Math.max(...among.map((other) => sharedStart(letters, other.name)));
  if (shared <= ALWAYS_SHOWN) return <span class="name">{name}</span>;
  return (
    <span class="name parted">
      <span>{letters.slice(0, shared).join("")}</span>
      <span>{letters.slice(shared).join("")}</span>
    </span>
  );
}
