import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalogue, worker } from "../client/worker";
import { messageOf } from "../client/notices";
import { ownName } from "../client/preferences";
import { goInstead } from "../client/route";
import { computer, forms, person } from "../client/seats";
import type { LineUp, SeatForm } from "../generated/types";
import { DiceButton } from "../ui/DiceList";
import { Icon, IconButton } from "../ui/Icon";
import { Card, Fault, Page } from "../ui/Page";
import { Progress } from "../ui/Progress";
import { type Mode, RulesFields, kindOf, rulesOf } from "../ui/RulesFields";
import { useRulebook } from "../ui/RulesPicker";
import { Choices, SelectField, TextField } from "../ui/fields";

const TITLES = {
  pig: "A match of Pig",
  hotdice: "A game of Hot Dice",
  pad: "A new score pad",
  pigpad: "A new score pad",
};
const PERSON = "person";

interface SeatProps {
  place: number;
  sitter: SeatForm;
  lineUp: LineUp;
  onChange: (change: Partial<SeatForm>) => void;
  onRemove: (() => void) | null;
}

function SeatRow({ place, sitter, lineUp, onChange, onRemove }: SeatProps): JSX.Element {
  const label = `Player ${place + 1}`;
  const rival = lineUp.rivals.find(({ level }) => level === sitter.level);
  const rivals = lineUp.rivals.map(({ level, name }): [string, string] => [
    level,
    `${name} (${level})`,
  ]);
  return (
    <li class={`seat-row seat-${place}`}>
      <span class="badge" aria-hidden="true">
        {place + 1}
      </span>
      <SelectField
        label={label}
        isLabelHidden
        about={rival && `${rival.name} ${rival.line}.`}
        value={sitter.level ?? PERSON}
        options={[[PERSON, "Person"], ...rivals]}
        onChange={(level) => onChange({ level: level === PERSON ? null : level })}
      />
      {!rival && (
        <TextField
          label={`Name of ${label}`}
          isLabelHidden
          placeholder="Name"
          value={sitter.name}
          onChange={(name) => onChange({ name })}
        />
      )}
      {onRemove && <IconButton icon="close" label={`Remove ${label}`} onClick={onRemove} />}
    </li>
  );
}

export function NewGame({ mode, seed: linked }: { mode: Mode; seed: string }): JSX.Element {
  const [seed, setSeed] = useState(linked);
  const [fault, setFault] = useState<string>();
  const [isStarting, setStarting] = useState(false);
  const { isPig, isPad, screen } = kindOf(mode);
  const [form, book] = [forms[mode], useRulebook(screen)];
  const [startsOpen] = useState(
    linked !== "" || form.value.seats.some((it) => it.dice.length > 0 || it.score),
  );
  if (!catalogue.value)
    return (
      <Page title={TITLES[mode]}>
        <Progress text="Loading the game…" />
      </Page>
    );

  const lineUp = catalogue.value[isPig ? "pig" : "hotdice"];
  const people = form.value.seats.filter((it) => it.level === null);
  const own = !isPad && people.length === 1 ? people[0] : null;
  const seats = form.value.seats.map((it) => ({
    ...it,
    level: it.level === "" ? lineUp.usual : it.level,
    name: (it === own && ownName.value) || it.name,
  }));
  const setSeats = (all: SeatForm[]) => (form.value = { ...form.value, seats: all });
  const change = (place: number, part: Partial<SeatForm>) => {
    if (form.value.seats[place] === own) ownName.value = part.name ?? ownName.value;
    setSeats(seats.map((it, at) => (at === place ? { ...it, ...part } : it)));
  };
  const nameOf = (sitter: SeatForm, place: number) =>
    (sitter.level === null && sitter.name.trim()) || `Player ${place + 1}`;
  const start = (event: Event) => {
    event.preventDefault();
    if (isStarting) return;
    setStarting(true);
    worker.start({ mode, seats, rules: rulesOf(mode), goal: form.value.goal, seed }).then(
      (id) => {
        // Scores that were copied from paper belong to this game alone.
        setSeats(seats.map((sitter) => ({ ...sitter, score: "" })));
        goInstead(`#/game/${id}`);
      },
      (error: unknown) => {
        setStarting(false);
        setFault(messageOf(error));
      },
    );
  };
  return (
    <Page title={TITLES[mode]} shape="wide">
      <form onSubmit={start} onInput={() => setFault(undefined)}>
        <div class="columns">
          <Card>
            <ul class="stack" aria-label="Players">
              {seats.map((sitter, place) => (
                <SeatRow
                  key={place}
                  {...{ place, sitter, lineUp }}
                  onChange={(part) => change(place, part)}
                  onRemove={
                    seats.length > (isPad ? 2 : 1)
                      ? () => setSeats(seats.toSpliced(place, 1))
                      : null
                  }
                />
              ))}
            </ul>
            {seats.length === 1 && (
              <p class="muted">
                Alone, you play for{" "}
                {!isPig && book?.turns ? "the highest score" : "the fewest turns"}.
              </p>
            )}
            {seats.length < catalogue.value.most_players && (
              <button
                type="button"
                class="link"
                onClick={() => setSeats([...seats, isPad ? person() : computer(lineUp.usual)])}
              >
                <Icon name="plus" /> Add a player
              </button>
            )}
          </Card>
          <Card>
            {isPad && (
              <Choices
                label="Game"
                isLabelHidden
                value={mode}
                onChange={(other) => goInstead(`#/new/${other}`)}
                options={[
                  ["pad", "Hot Dice"],
                  ["pigpad", "Pig"],
                ]}
              />
            )}
            <RulesFields mode={mode} />
          </Card>
        </div>
        <details class="card" open={startsOpen}>
          <summary>
            {
              {
                pig: "Seed",
                hotdice: "Weighted dice and seed",
                pad: "Scores so far, and weighted dice",
                pigpad: "Scores so far",
              }[mode]
            }
          </summary>
          <div class="stack">
            {isPad &&
              seats.map((sitter, place) => (
                <TextField
                  key={place}
                  label={`Score of ${nameOf(sitter, place)}`}
                  isNumber
                  isSigned={!isPig && book?.values.floor?.startsWith("-")}
                  placeholder="0"
                  value={sitter.score}
                  onChange={(score) => change(place, { score })}
                />
              ))}
            {!isPig &&
              seats.map((sitter, place) => (
                <DiceButton
                  key={place}
                  label={`Dice of ${nameOf(sitter, place)}`}
                  dice={sitter.dice}
                  onChange={(dice) => change(place, { dice })}
                />
              ))}
            {!isPad && (
              <TextField
                label="Seed"
                about="The same number gives the same dice, here and in the terminal."
                isNumber
                placeholder="random"
                value={seed}
                onChange={setSeed}
              />
            )}
          </div>
        </details>
        <div class="sticky stack">
          <Fault>{fault}</Fault>
          <button class="primary large">Start</button>
        </div>
      </form>
    </Page>
  );
}
