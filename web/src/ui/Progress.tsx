import type { JSX } from "preact";
import { solve, solving, stopSolving } from "../client/solving";
import type { Missing } from "../generated/types";

export function Progress(props: { text: string; done?: number; onStop?: () => void }): JSX.Element {
  return (
    <div class="progress">
      <label>
        {props.text}
        <progress value={props.done} />
      </label>
      {props.onStop && <button onClick={props.onStop}>Stop</button>}
    </div>
  );
}

/** The solve of a table that is needed. A long one can be stopped and started again. */
export function TableProgress(props: { missing: Missing; warning?: string | null }): JSX.Element {
  const { key, caution, is_brief, has_stand_in } = props.missing;
  const now = solving.value?.key === key ? solving.value : null;
  if (now?.state === "stopped" || (now?.state !== "running" && caution)) {
    const why = (now?.state === "stopped" && now.fault) || caution;
    return (
      <div class="progress">
        <p>
          {props.warning ?? (has_stand_in ? "Chances are estimates." : "The game is not solved.")}{" "}
          {why}
        </p>
        <button onClick={() => solve(key)}>Solve</button>
      </div>
    );
  }
  return (
    <Progress
      text={
        props.warning ??
        (has_stand_in ? "Solving exactly. Until then, chances are estimates…" : "Solving the game…")
      }
      done={now?.state === "running" ? now.done : 0}
      onStop={is_brief ? undefined : () => stopSolving(key)}
    />
  );
}
