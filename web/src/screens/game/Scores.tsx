import type { JSX } from "preact";
import { estimated, grouped } from "../../client/format";
import type { View } from "../../generated/types";
import { PlayerName } from "../../ui/PlayerName";

/** Each player's bar: banked points in colour, and the points at risk as a pale extension. */
export function Scores({ view }: { view: View }): JSX.Element {
  const share = (points: number) => Math.min(1, Math.max(0, points / view.goal));
  const inTurn =
    view.winner ?? (view.turn.end || view.mode === "score-pad" ? view.to_move : view.turn.seat);
  return (
    <ul class={`scores ${view.players.length > 2 ? "crowded" : ""}`} aria-label="Scores">
      {view.players.map(({ name, score, at_risk, status, chance }, seat) => (
        <li key={seat} class={`seat-${seat}`} aria-current={seat === inTurn}>
          <PlayerName name={name} among={view.players} />
          <span class="notes">
            {status}{" "}
            {chance !== null && (
              <b>
                {estimated(chance, view.has_estimates)}
                <span class="unseen"> to win</span>
              </b>
            )}
          </span>
          {at_risk > 0 && (
            <span class="at-risk">
              +{grouped(at_risk)}
              <span class="unseen"> at risk</span>
            </span>
          )}
          <strong>{grouped(score)}</strong>
          <span
            class="track"
            style={{ "--banked": share(score), "--at-risk": share(score + at_risk) }}
          />
        </li>
      ))}
    </ul>
  );
}
