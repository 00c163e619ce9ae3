import type { ComponentChildren, JSX } from "preact";
import type { Seat } from "../../generated/types";
import { OPENER, isOffline, nameOf, ownSeat } from "./seats";
import type { Visiting } from "./useVisit";

/** The players, with who is connected. */
export function SeatList(props: {
  visit: Visiting;
  control: (seat: Seat, index: number) => ComponentChildren;
}): JSX.Element {
  const { visit, control } = props;
  const { table, watchers, you } = visit;
  const notes = (seat: Seat, index: number) => [
    seat.level && `computer, ${seat.level}`,
    index === ownSeat(visit)
      ? "you"
      : seat.member !== null && (isOffline(seat, visit) ? "offline" : "connected"),
    seat.member === OPENER && (table.is_pad ? "keeps the score" : "opened the table"),
    seat.has_stand_in && "a computer plays",
    seat.dice.join(", "),
    seat.score && `from ${seat.score}`,
  ];
  const others = watchers - (you === null ? 1 : 0);
  return (
    <>
      <ul class="seat-list" aria-label="Players">
        {table.seats.map((seat, index) => (
          <li key={index} class={`row seat-${index}`}>
            <span class="badge" aria-hidden="true">
              {index + 1}
            </span>
            <span class="grow">
              <strong>
                <bdi>
                  {visit.game?.view.players[index]?.about
                    ? visit.game.view.players[index].name
                    : nameOf(seat, table)}
                </bdi>
              </strong>{" "}
              <small>{notes(seat, index).filter(Boolean).join(" · ")}</small>
            </span>
            {control(seat, index)}
          </li>
        ))}
      </ul>
      {others > 0 && (
        <p class="muted">
          {others} more {others === 1 ? "person has" : "people have"} the table open.
        </p>
      )}
    </>
  );
}
