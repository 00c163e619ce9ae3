import type { JSX } from "preact";
import { dayAndTime } from "../client/format";
import { hasServer, tickets } from "../client/tables";
import { Icon } from "./Icon";

const DAY_MS = 24 * 60 * 60 * 1000;

/** The server keeps a table for 30 days, but a finished one is of use only for a rematch. */
export function ownTables(areOver: boolean) {
  const since = Date.now() - (areOver ? 3 : 31) * DAY_MS;
  return [...(hasServer ? tickets() : [])]
    .flatMap(([code, { listing }]) =>
      listing?.isOver === areOver && listing.time > since ? { code, ...listing } : [],
    )
    .sort((a, b) => b.time - a.time);
}

/** This device's shared tables, as they stood when it was last at each. */
export function TableLinks({
  areOver,
  most = 3,
}: {
  areOver: boolean;
  most?: number;
}): JSX.Element {
  return (
    <>
      {ownTables(areOver)
        .slice(0, most)
        .map(({ code, title, players, time }) => (
          <a key={code} class="saved-game" href={`#/table/${code}`}>
            <span class="grow">
              <strong>{title}</strong>
              <small>A shared table · {dayAndTime(time)}</small>
              <span class="standings">{players}</span>
            </span>
            <Icon name="next" />
          </a>
        ))}
    </>
  );
}
