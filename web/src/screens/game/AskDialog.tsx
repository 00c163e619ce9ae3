import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { worker } from "../../client/worker";
import { Dialog } from "../../ui/Dialog";
import { Headline, Reasons } from "../../ui/Hint";
import { Fault } from "../../ui/Page";
import { TableProgress } from "../../ui/Progress";
import { RollInput, type Slot, afterKey, rollOf } from "../../ui/RollInput";
import { TextField } from "../../ui/fields";
import type { Playing } from "./useGame";

/** A question in the middle of a turn on a score pad. */
export function AskDialog({ game, onClose }: { game: Playing; onClose: () => void }): JSX.Element {
  const { id, view, dice, missing, refusal, send } = game;
  const isPig = view.game === "pig";
  const unknown = dice.map((): Slot => null);
  const [slots, setSlots] = useState(unknown);
  const [turn, setTurn] = useState("");
  const [isAnswered, setAnswered] = useState(false);
  useEffect(() => {
    const roll = isPig ? turn.trim() && [] : rollOf(slots);
    if (roll) void send(worker.askAbout(id, turn, roll)).then(setAnswered);
    else setAnswered(false);
  }, [id, isPig, send, slots, turn]);
  const onKeyDown = (event: KeyboardEvent) => {
    const changed =
      event.target instanceof HTMLInputElement
        ? null
        : afterKey(slots, dice, event.key.toLowerCase());
    if (changed) setSlots(changed);
  };
  return (
    <div onKeyDown={onKeyDown}>
      <Dialog
        title={`${view.players[view.to_move]?.name ?? ""}’s ${isPig ? "turn" : "roll"}`}
        onClose={onClose}
      >
        <TextField
          label={isPig ? "Points so far in this turn" : "Points set aside before it"}
          isNumber
          placeholder="0"
          value={turn}
          onChange={setTurn}
        />
        {!isPig && <RollInput slots={slots} dice={dice} onChange={setSlots} />}
        <Fault>{((isPig ? turn : rollOf(slots)) && refusal) || undefined}</Fault>
        {isAnswered && missing && <TableProgress missing={missing} />}
        <div aria-live="polite">
          {isAnswered && view.hint && <Headline>{view.hint.headline}</Headline>}
        </div>
        {isAnswered && view.hint && <Reasons reasons={view.hint.reasons} />}
        {rollOf(slots) && <button onClick={() => setSlots(unknown)}>Enter another roll</button>}
      </Dialog>
    </div>
  );
}
