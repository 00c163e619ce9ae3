import type { JSX } from "preact";
import { grouped } from "../../client/format";
import type { Player } from "../../generated/types";
import { PlayerName } from "../../ui/PlayerName";

/** The players of a finished game, from the winner down. */
export function Standings({ players }: { players: Player[] }): JSX.Element {
  const seats = [...players.entries()].sort(([, a], [, b]) => (a.place ?? 0) - (b.place ?? 0));
  return (
    <ol
      class="places"
      aria-label="Final standings"
      style={{ "--rows": Math.ceil(players.length / 2) }}
    >
      {seats.map(([seat, { name, place, score, has_left }]) => (
        <li key={seat}>
          <small>{has_left ? "left" : place}</small>
          <PlayerName name={name} among={players} />
          <strong>{grouped(score)}</strong>
        </li>
      ))}
    </ol>
  );
}
