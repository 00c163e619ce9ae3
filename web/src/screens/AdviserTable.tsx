import type { JSX } from "preact";
import { catalogue } from "../client/worker";
import { grouped } from "../client/format";
import { adviserSave, isAlone, position, standing, turnsLeft } from "../client/position";
import type { Rulebook, Standing } from "../generated/types";
import { Dialog } from "../ui/Dialog";
import { DiceButton } from "../ui/DiceList";
import { RulesPicker } from "../ui/RulesPicker";
import { SelectField, TextField, counts } from "../ui/fields";

const ALONE = "alone";

export function change(part: Partial<typeof position.value>): void {
  position.value = { ...position.value, ...part };
}

export function changePlayer(place: number, part: Partial<Standing>): void {
  change({
    players: position.value.players.map((it, at) => (at === place ? { ...it, ...part } : it)),
  });
}

/** Clears the scores and the turn, and keeps the table. */
export function startAgain(): void {
  const players = position.value.players.map(({ dice }) => standing(dice));
  change({ players, turn: "", offered: 0, slots: [] });
  [adviserSave.value, turnsLeft.value] = ["", 0];
}

/** `You`, `Rival` or `Rival 2`. */
export function whoIs(place: number): string {
  return place === 0 ? "You" : position.value.players.length > 2 ? `Rival ${place}` : "Rival";
}

/** What stays the same through a game: its rules, its players and their dice. */
export function AdviserTable({
  book,
  onClose,
}: {
  book?: Rulebook;
  onClose: () => void;
}): JSX.Element {
  const { players, goal, seat } = position.value;
  const setRivals = (rivals: string) => {
    isAlone.value = rivals === ALONE;
    const length = isAlone.value ? 1 : Number(rivals) + 1;
    change({
      players: Array.from({ length }, (_, place) => players[place] ?? standing()),
      seat: 0,
    });
  };
  return (
    <Dialog title="The table" onClose={onClose}>
      <RulesPicker screen="adviser" changes={{ goal }} />
      <div class="row fill top">
        {!book?.turns && (
          <TextField
            label="Goal"
            isNumber
            placeholder={book && grouped(book.goal)}
            value={goal}
            onChange={(it) => change({ goal: it })}
          />
        )}
        <SelectField
          label="Rivals"
          value={isAlone.value && players.length === 1 ? ALONE : `${players.length - 1}`}
          options={[
            ["0", "None: for points"],
            [ALONE, "None: a game alone"],
            ...counts(1, (catalogue.value?.most_players ?? 2) - 1),
          ]}
          onChange={setRivals}
        />
      </div>
      {book?.has_rounds && players.length > 1 && (
        <SelectField
          label="Your place in the round"
          value={`${seat}`}
          options={[["0", "Not given"], ...counts(1, players.length)]}
          onChange={(place) => change({ seat: Number(place) })}
        />
      )}
      {players.map(({ dice }, place) => (
        <DiceButton
          key={place}
          label={place === 0 ? "Your dice" : `Dice of ${whoIs(place)}`}
          dice={dice}
          onChange={(changed) => {
            changePlayer(place, { dice: changed });
            if (place === 0) change({ slots: [] });
          }}
        />
      ))}
      <div class="row fill">
        <button
          onClick={() => {
            startAgain();
            onClose();
          }}
        >
          New game
        </button>
        <button class="primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Dialog>
  );
}
