import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalogue } from "../client/worker";
import { percent } from "../client/format";
import type { NamedDie } from "../generated/types";
import { Dialog } from "./Dialog";
import { IconButton } from "./Icon";
import { Choices, TextField } from "./fields";

const MOST_IN_A_SET = 6;

/** Reads `2 Odd, Lucky`, or `fair`. */
export function listed(dice: string[]): string {
  const items = [...new Set(dice)].map((name) => {
    const count = dice.filter((die) => die === name).length;
    const short = catalogue.value?.dice.find((die) => die.name === name)?.short_name ?? name;
    return count > 1 ? `${count}\u00a0${short}` : short;
  });
  return items.join(", ") || "fair";
}

function Weights({ die }: { die: NamedDie }): JSX.Element {
  const names = [die.is_wild ? "★" : "1", "2", "3", "4", "5", "6"];
  const words = die.chances
    .map((chance, side) => `${side === 0 && die.is_wild ? "wild" : side + 1}: ${percent(chance)}`)
    .join(", ");
  return (
    <span class="weights" role="img" aria-label={words} title={words}>
      {die.chances.map((chance, side) => (
        <span key={side} style={{ "--share": chance / Math.max(0.4, ...die.chances) }}>
          {names[side]}
        </span>
      ))}
    </span>
  );
}

interface Props {
  chosen: string[];
  /** Whether no die may be added. */
  isFull?: boolean;
  onCount: (die: string, count: number) => void;
}

/** The dice of either game, each with a tick and a count. */
export function DiceList({ chosen, isFull = false, onCount }: Props): JSX.Element {
  const all = catalogue.value?.dice ?? [];
  const [picked, setGame] = useState<"1" | "2">();
  const game =
    picked ?? (all.find((die) => die.name === chosen[0])?.is_of_second_game === false ? "1" : "2");
  const [search, setSearch] = useState("");
  const plain = (name: string) => name.toLowerCase().replace(/['’]/g, "").trim();
  const dice = all.filter(
    (die) => die.is_of_second_game === (game === "2") && plain(die.name).includes(plain(search)),
  );
  return (
    <>
      <div class="row fill">
        <TextField
          label="Find a die"
          isLabelHidden
          placeholder="Find a die"
          value={search}
          onChange={setSearch}
        />
        <Choices
          label="Game"
          isLabelHidden
          value={game}
          onChange={setGame}
          options={[
            ["2", "KCD II"],
            ["1", "KCD I"],
          ]}
        />
      </div>
      {dice.length === 0 && all.length > 0 && (
        <p class="muted">No die of this game has that name.</p>
      )}
      <ul class="dice-list">
        {dice.map((die) => {
          const count = chosen.filter((name) => name === die.name).length;
          return (
            <li key={die.name}>
              <label>
                <input
                  type="checkbox"
                  checked={count > 0}
                  disabled={isFull && count === 0}
                  onChange={() => onCount(die.name, count > 0 ? 0 : 1)}
                />
                {die.short_name}
              </label>
              {count === 0 ? (
                <Weights die={die} />
              ) : (
                <span class="stepper">
                  <IconButton
                    icon="minus"
                    repeats
                    label={`One ${die.short_name} fewer`}
                    onClick={() => onCount(die.name, count - 1)}
                  />
                  <output>{count}</output>
                  <IconButton
                    icon="plus"
                    repeats
                    label={`One ${die.short_name} more`}
                    disabled={isFull || count >= MOST_IN_A_SET}
                    onClick={() => onCount(die.name, count + 1)}
                  />
                </span>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** A button that names a player's dice, and opens the list to change them. */
export function DiceButton(props: {
  label: string;
  dice: string[];
  onChange: (dice: string[]) => void;
}): JSX.Element {
  const { label, dice, onChange } = props;
  const [isOpen, setOpen] = useState(false);
  const onCount = (die: string, count: number) => {
    const names = [...new Set([...dice, die])];
    onChange(
      names.flatMap((name) =>
        name === die ? Array<string>(count).fill(die) : dice.filter((it) => it === name),
      ),
    );
  };
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {label}: {listed(dice)}
      </button>
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <p class="muted">Choose up to six dice of Kingdom Come. The rest are fair.</p>
          <DiceList chosen={dice} isFull={dice.length >= MOST_IN_A_SET} onCount={onCount} />
          <div class="row fill sticky">
            <button type="button" onClick={() => onChange([])}>
              All fair
            </button>
            <button type="button" class="primary" onClick={() => setOpen(false)}>
              Done
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
