import type { JSX } from "preact";
import { catalogue } from "../client/worker";
import { Die, faceName } from "./Die";
import { Icon } from "./Icon";

/** What is known of one die in a real roll: its face, that it is set aside, or nothing yet. */
export type Slot = number | "aside" | null;

/** The roll as the engine takes it, or `null` while a die is unknown or none was rolled. */
export function rollOf(slots: Slot[]): (number | null)[] | null {
  const isWhole = !slots.includes(null) && slots.some((slot) => slot !== "aside");
  return isWhole ? slots.map((slot) => (slot === "aside" ? null : slot)) : null;
}

function kindOf(name: string | undefined) {
  return catalogue.value?.dice.find((die) => die.name === name);
}

/** The slots after a key: a face, `x` for a die that is set aside, or Backspace. */
export function afterKey(slots: Slot[], dice: string[], key: string): Slot[] | null {
  const next = slots.indexOf(null);
  if (key === "backspace") {
    const last = slots.findLastIndex((slot) => typeof slot === "number");
    if (last >= 0) return slots.with(last, null);
    // Dice that are set aside stay so, as their points are still in the turn.
    return next < 0 ? slots.map(() => null) : slots;
  }
  if (next < 0 || !/^[1-6xw]$/.test(key)) return null;
  if (key === "x") {
    // Which of several fair dice are set aside does not matter, so one key does for all.
    return dice.some(kindOf) ? slots.with(next, "aside") : slots.map((slot) => slot ?? "aside");
  }
  const isWild = kindOf(dice[next])?.is_wild && (key === "1" || key === "w");
  return isWild ? slots.with(next, 0) : key === "w" ? null : slots.with(next, Number(key));
}

interface Props {
  slots: Slot[];
  /** The name of each die, as far as they have names. */
  dice: string[];
  /** The places of the dice to mark as the ones to keep. */
  kept?: number[];
  onChange: (slots: Slot[]) => void;
}

/** A real roll, tapped in die by die. A die that is tapped is asked for again. */
export function RollInput({ slots, dice, kept = [], onChange }: Props): JSX.Element {
  const [next, areNamed] = [slots.indexOf(null), dice.some(kindOf)];
  const press = (key: string) => onChange(afterKey(slots, dice, key) ?? slots);
  const nameOf = (place: number) => kindOf(dice[place])?.short_name ?? "Fair";
  const describe = (slot: Slot) =>
    slot === null ? "to enter" : slot === "aside" ? "set aside" : faceName(slot);
  return (
    <div class="felt roll-input">
      <div class="slots">
        {slots.map((slot, place) => (
          <button
            key={place}
            class={`slot ${place === next ? "next" : ""} ${slot === "aside" ? "aside" : ""} ${kept.includes(place) ? "kept" : ""}`}
            onClick={() => onChange(slots.with(place, null))}
          >
            <span class="unseen">Die {place + 1}, </span>
            {areNamed && <span class="die-name">{nameOf(place)}</span>}
            <Die face={typeof slot === "number" ? slot : null} />
            <span class="unseen">, {describe(slot)}</span>
            <span class="tag">
              {kept.includes(place) ? "keep" : slot === "aside" ? "aside" : ""}
            </span>
          </button>
        ))}
      </div>
      {next >= 0 && (
        <>
          <p aria-live="polite">
            {areNamed
              ? `What does die ${next + 1}, ${nameOf(next)}, show?`
              : "Tap the faces that fell."}
          </p>
          <div class="slots" role="group" aria-label="Faces">
            {[1, 2, 3, 4, 5, 6].map((key) => {
              const face = key === 1 && kindOf(dice[next])?.is_wild ? 0 : key;
              return (
                <button
                  key={key}
                  class="slot"
                  data-repeats
                  aria-label={faceName(face)}
                  onClick={() => press(`${key}`)}
                >
                  <Die face={face} />
                </button>
              );
            })}
          </div>
          <div class="row fill">
            <button data-repeats onClick={() => press("backspace")}>
              <Icon name="erase" /> Erase
            </button>
            <button data-repeats onClick={() => press("x")}>
              {areNamed ? "It is set aside" : "That’s all"}
            </button>
          </div>
        </>
      )}
    </div>
  );
}
