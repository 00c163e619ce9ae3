import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { estimated, grouped } from "../../client/format";
import type { Player, View } from "../../generated/types";
import { PlayerName } from "../../ui/PlayerName";

/** A turn on the sheet, counted from 1. */
export interface Cell {
  seat: number;
  turn: number;
}

/** The most columns that fit a phone. With more, the totals stand apart from the sheet. */
export const MOST_COLUMNS = 4;

/** A column of turns for each player. A turn is tapped to correct it. */
export function Sheet(props: {
  view: View;
  chosen: Cell | null;
  onChoose: (cell: Cell) => void;
}): JSX.Element {
  const { view, chosen, onChoose } = props;
  const { players, sheet } = view;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = frame.current;
    if (!box) return;
    const follow = () => {
      const due = box.querySelector<HTMLElement>("[aria-current=true]");
      if (due) box.scrollTo(due.offsetLeft + due.offsetWidth - box.clientWidth, box.scrollHeight);
    };
    // It is called at once, and again if the phone is turned or a warning takes some room.
    const sizes = new ResizeObserver(follow);
    sizes.observe(box);
    return () => sizes.disconnect();
  }, [view.to_move, sheet.length]);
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
              <span class="unseen">Round</span>
            </th>
            {players.map(({ name, status }, seat) => (
              <th
                key={seat}
                class={`seat-${seat}`}
                aria-current={seat === (view.winner ?? view.to_move)}
              >
                <PlayerName name={name} among={players} />
                {status && <small class="line">{status}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.map(({ label, cells }, row) => (
            <tr key={row}>
              <th scope="row">{label}</th>
              {cells.map(({ text, turn, is_bust, is_due }, seat) => (
                <td key={seat} class={is_due ? "due" : ""}>
                  {turn === null ? (
                    text
                  ) : (
                    <button
                      class={is_bust ? "muted" : ""}
                      aria-label={`${text}: correct turn ${turn} of ${players[seat]?.name ?? ""}`}
                      aria-pressed={chosen?.seat === seat && chosen.turn === turn}
                      onClick={() => onChoose({ seat, turn })}
                    >
                      {text}
                    </button>
                  )}
                </td>
              ))}
            </tr>
          ))}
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
