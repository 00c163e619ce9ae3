import type { JSX } from "preact";
import { grouped, inOrder } from "../client/format";
import type { Summary } from "../generated/types";
import { Icon } from "./Icon";

/** The name that is stored for a lone person who gave none. */
const UNNAMED = "Player";

/** A game in a list. With no address, it is only shown. */
export function GameLink(props: {
  address?: string;
  summary: Summary;
  when?: string;
}): JSX.Element {
  const { title, rules, players, scores, winner } = props.summary;
  const standing = (name: string, seat: number) =>
    [
      name === UNNAMED ? "You" : name,
      scores[seat] !== undefined && grouped(scores[seat]),
      seat === winner && "(won)",
    ]
      .filter(Boolean)
      .join(" ");
  return (
    <a class="saved-game" href={props.address}>
      <span class="grow">
        <strong>{title}</strong> <small>{[rules, props.when].filter(Boolean).join(" · ")}</small>
        <span class="standings">{inOrder(players.map(standing).join(" · "))}</span>
      </span>
      {props.address && <Icon name="next" />}
    </a>
  );
}
