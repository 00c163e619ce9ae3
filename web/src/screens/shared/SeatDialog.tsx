import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../client/notices";
import type { Seat } from "../../generated/types";
import { DiceButton } from "../../ui/DiceList";
import { Dialog } from "../../ui/Dialog";
import { Fault } from "../../ui/Page";
import { SelectField, TextField, counts } from "../../ui/fields";
import { lineUpOf, nameOf } from "./seats";
import type { Visiting } from "./useVisit";

/** For the opener: changes a seat, or adds it if the table does not have it. */
export function SeatDialog(props: {
  visit: Visiting;
  seat: Seat;
  onClose: () => void;
}): JSX.Element {
  const { visit, onClose } = props;
  const { table } = visit;
  // People may come and go while this is open.
  const same = table.seats.findIndex((it) => JSON.stringify(it) === JSON.stringify(props.seat));
  const index = table.seats.includes(props.seat) ? table.seats.indexOf(props.seat) : same;
  const others = table.seats.filter((_, at) => at !== index);
  const [seat, setSeat] = useState(props.seat);
  const [place, setPlace] = useState(index < 0 ? others.length : index);
  const [fault, setFault] = useState<string>();
  const change = (part: Partial<Seat>) => setSeat({ ...seat, ...part });
  const arrange = (seats: Seat[]) => {
    visit.order({ arrange: seats }).then(onClose, (error: unknown) => setFault(messageOf(error)));
  };
  const submit = (event: Event) => {
    event.preventDefault();
    arrange(others.toSpliced(place, 0, seat));
  };
  const rivals = lineUpOf(table)?.rivals ?? [];
  return (
    <Dialog title={index < 0 ? "Add a player" : nameOf(props.seat, table)} onClose={onClose}>
      <form onSubmit={submit} onInput={() => setFault(undefined)}>
        {seat.level !== null && (
          <SelectField
            label="Computer"
            value={seat.level}
            options={rivals.map(({ level, name }) => [level, `${name} (${level})`])}
            onChange={(level) => change({ level })}
          />
        )}
        {seat.level === null && seat.member === null && (
          <TextField label="Name" value={seat.name} onChange={(name) => change({ name })} />
        )}
        <div class="row fill fields">
          <SelectField
            label="Plays as number"
            value={`${place + 1}`}
            options={counts(1, others.length + 1)}
            onChange={(number) => setPlace(Number(number) - 1)}
          />
          {table.is_pad && (
            <TextField
              label="Score so far"
              isNumber
              placeholder="0"
              value={seat.score}
              onChange={(score) => change({ score })}
            />
          )}
        </div>
        {"hotdice" in table.rules && (
          <DiceButton label="Dice" dice={seat.dice} onChange={(dice) => change({ dice })} />
        )}
        <Fault>{fault}</Fault>
        <div class="row fill">
          {index >= 0 && (
            <button type="button" onClick={() => arrange(others)}>
              Remove
            </button>
          )}
          <button class="primary">Done</button>
        </div>
      </form>
    </Dialog>
  );
}
