import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { estimated, grouped } from "../../client/format";
import type { PadTurn, Player, View } from "../../generated/types";

/** A turn on the sheet, counted from 1. */
export interface Cell {
  seat: number;
  turn: number;
}

function written({ points, penalty }: PadTurn): string {
  return points !== 0 ? grouped(points) : penalty ? `bust ${grouped(-penalty)}` : "bust";
}

/** A column of turns for each player. A turn is tapped to correct it. */
export function Sheet(props: {
  view: View;
  chosen: Cell | null;
  onChoose: (cell: Cell) => void;
}): JSX.Element {
  const { view, chosen, onChoose } = props;
  const { players } = view;
  const isDue = (seat: number) => seat === view.to_move && view.winner === null;
  const rounds = Math.max(...players.map(({ turns }, seat) => turns.length + Number(isDue(seat))));
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [sheet, due] = [
      frame.current,
      frame.current?.querySelector<HTMLElement>("[aria-current=true]"),
    ];
    if (sheet && due)
      sheet.scrollTo(
        due.offsetLeft + (due.offsetWidth - sheet.clientWidth) / 2,
        sheet.scrollHeight,
      );
  }, [view.to_move, rounds]);
  const totals = (label: string, cell: (player: Player) => string | false | null) =>
    players.some(cell) && (
      <tr>
        <th scope="row">{label}</th>
        {players.map((player, seat) => (
          <td key={seat}>{cell(player)}</td>
        ))}
      </tr>
    );
  return (
    <div class="sheet" ref={frame} role="region" aria-label="Sheet" tabIndex={0}>
      <table style={{ "--players": players.length }}>
        <thead>
          <tr>
            <th>
              <span class="unseen">Turn</span>
            </th>
            {players.map(({ name, status }, seat) => (
              <th
                key={seat}
                class={`seat-${seat}`}
                aria-current={seat === (view.winner ?? view.to_move)}
              >
                <span class="name">{name}</span>
                {status && <small class="line">{status}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: rounds }, (_, round) => (
            <tr key={round}>
              <th scope="row">{round + 1}</th>
              {players.map(({ name, turns }, seat) => {
                const turn = turns[round];
                return (
                  <td key={seat} class={round === turns.length && isDue(seat) ? "due" : ""}>
                    {turn && (
                      <button
                        class={turn.points === 0 ? "muted" : ""}
                        aria-label={`${written(turn)}: correct turn ${round + 1} of ${name}`}
                        aria-pressed={chosen?.seat === seat && chosen.turn === round + 1}
                        onClick={() => onChoose({ seat, turn: round + 1 })}
                      >
                        {written(turn)}
                      </button>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
          <tr class="filler" aria-hidden="true" />
        </tbody>
        <tfoot>
          {totals("Score", ({ score }) => grouped(score))}
          {totals("Needs", ({ need }) => need !== null && grouped(need))}
          {totals(
            "Chance",
            ({ chance }) => chance !== null && estimated(chance, view.has_estimates),
          )}
        </tfoot>
      </table>
    </div>
  );
}
