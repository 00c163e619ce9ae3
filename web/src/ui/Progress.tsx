import type { JSX } from "preact";
import { solve, solving, stopSolving } from "../client/solving";
import type { Wanted } from "../generated/types";

export function Progress(props: { text: string; done: number; onStop: () => void }): JSX.Element {
  return (
    <div class="progress">
      <label>
        {props.text}
        <progress value={props.done} />
      </label>
      <button onClick={props.onStop}>Stop</button>
    </div>
  );
}

/** The solve of a table that is needed, with a way to stop it and to start it again. */
export function TableProgress({
  wanted,
  meanwhile,
}: {
  wanted: Wanted;
  meanwhile?: string;
}): JSX.Element {
  const now = solving.value?.key === wanted.key ? solving.value : null;
  if (now?.state === "stopped" || (now?.state !== "running" && wanted.caution)) {
    const why = (now?.state === "stopped" && now.fault) || wanted.caution;
    return (
      <div class="progress">
        <p>
          {why ?? "The game is not solved."} {meanwhile}
        </p>
        <button onClick={() => solve(wanted.key)}>Solve</button>
      </div>
    );
  }
  const [text, done] = [
    `Solving the game… ${meanwhile ?? ""}`,
    now?.state === "running" ? now.done : 0,
  ];
  return <Progress text={text} done={done} onStop={() => stopSolving(wanted.key)} />;
}
