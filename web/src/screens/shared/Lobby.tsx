// A shared table before a game: people join, and the opener arranges the seats.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../client/answer";
import { messageOf } from "../../client/notices";
import { ownName } from "../../client/preferences";
import { catalogue, worker } from "../../client/worker";
import type { Order, Seat } from "../../generated/types";
import { Icon, IconButton } from "../../ui/Icon";
import { Card, Fault, Page } from "../../ui/Page";
import { TextField } from "../../ui/fields";
import { RulesOf } from "../HowToPlay";
import { Invitation } from "./Invitation";
import { SeatDialog } from "./SeatDialog";
import { SeatList } from "./SeatList";
import { NO_NAME, OPENER, lineUpOf, nameOf, ownSeat, seatFor } from "./seats";
import type { Visiting } from "./useVisit";

export function Lobby({ visit }: { visit: Visiting }): JSX.Element {
  const { table, you, isOnline } = visit;
  const [fault, setFault] = useState<string>();
  const [edited, setEdited] = useState<Seat>();
  const guide = useAnswer(worker.tableGuide, { ...table, seats: [] }).value;
  const [isOpener, isSeated] = [you === OPENER, ownSeat(visit) >= 0];
  const hasRoom = table.seats.length < (catalogue.value?.most_players ?? 0);
  const order = (asked: Order) => {
    setFault(undefined);
    visit.order(asked).catch((error: unknown) => setFault(messageOf(error)));
  };
  const join = (event: Event) => {
    event.preventDefault();
    if (ownName.value.trim()) order({ join: ownName.value });
    else setFault(NO_NAME);
  };
  const lineUp = lineUpOf(table);
  // With weighted dice, the server plays only the weakest.
  const level =
    (table.seats.some((it) => it.dice.length > 0) ? lineUp?.rivals[0]?.level : lineUp?.usual) ??
    null;
  const add = () =>
    table.is_pad
      ? setEdited(seatFor({}))
      : order({ arrange: [...table.seats, seatFor({ level })] });
  const opener =
    table.seats.find((it) => it.member === OPENER)?.name ?? "the person who opened the table";
  const facts = guide && `${guide.title}, ${guide.outline}${table.has_hints ? ", with hints" : ""}`;
  return (
    <Page title={table.is_pad ? "A shared score pad" : "A shared table"} facts={facts} shape="wide">
      <form onSubmit={join} onInput={() => setFault(undefined)}>
        <div class="columns">
          <Card title="Players">
            <SeatList
              visit={visit}
              control={(seat) =>
                isOpener && (
                  <IconButton
                    icon="settings"
                    label={`Change the seat of ${nameOf(seat, table)}`}
                    onClick={() => setEdited(seat)}
                  />
                )
              }
            />
            {isOpener && hasRoom && (
              <button type="button" class="link" onClick={add}>
                <Icon name="plus" />{" "}
                {table.is_pad ? "Add a player with no phone" : "Add a computer"}
              </button>
            )}
            {!isSeated && (hasRoom || table.is_pad) && (
              <div class="row">
                <TextField
                  label="Your name"
                  value={ownName.value}
                  onChange={(name) => (ownName.value = name)}
                />
                <button class={`beside-field ${isOpener ? "" : "primary"}`}>Join</button>
              </div>
            )}
            {!isOpener && <Fault>{fault}</Fault>}
            {!isOpener && (
              <p class="muted" role="status">
                {isSeated
                  ? `Waiting for ${opener} to start.`
                  : hasRoom
                    ? "Or stay here, and watch."
                    : "The table is full, but you can watch."}
              </p>
            )}
            {!isOpener && isSeated && (
              <button type="button" class="link" onClick={() => order("leave")}>
                Give up my seat
              </button>
            )}
            {!isOnline && (
              <p class="alert" role="status">
                Reconnecting…
              </p>
            )}
          </Card>
          <Card title="Invite people">
            <Invitation visit={visit} />
          </Card>
        </div>
        <details class="card">
          <summary>How to play</summary>
          <div class="stack">{guide && <RulesOf guide={guide} />}</div>
        </details>
        {isOpener && (
          <div class="sticky stack">
            <Fault>{fault}</Fault>
            <button type="button" class="primary large" onClick={() => order("start")}>
              Start
            </button>
          </div>
        )}
      </form>
      {edited && <SeatDialog visit={visit} seat={edited} onClose={() => setEdited(undefined)} />}
    </Page>
  );
}
