import type { JSX } from "preact";
import { grouped } from "../client/format";
import type { Summary } from "../generated/types";
import { Icon } from "./Icon";

export function SavedGameLink(props: { id: string; summary: Summary; when?: string }): JSX.Element {
  const { title, rules, scores } = props.summary;
  return (
    <a class="saved-game" href={`#/game/${props.id}`}>
      <span class="grow">
        <strong>{title}</strong> <small>{[rules, props.when].filter(Boolean).join(" · ")}</small>
        <span class="standings">
          {scores.map(([name, score]) => `${name} ${grouped(score)}`).join(" · ")}
        </span>
      </span>
      <Icon name="next" />
    </a>
  );
}
