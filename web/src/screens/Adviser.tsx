import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../client/answer";
import { useWakeLock } from "../client/awake";
import { worker } from "../client/worker";
import { grouped, starred } from "../client/format";
import { useKeys } from "../client/keys";
import { attempt } from "../client/notices";
import { adviserSave, isAlone, position, turnsLeft } from "../client/position";

import { houseRules } from "../client/rules";
import { useTable } from "../client/solving";
import type { Advised, AdviserStep, Rulebook } from "../generated/types";
import { Headline, Reasons } from "../ui/Hint";
import { Icon } from "../ui/Icon";
import { Card, Fault, Page } from "../ui/Page";
import { TableProgress } from "../ui/Progress";
import { RollInput, afterKey, rollOf } from "../ui/RollInput";
import { useRulebook } from "../ui/RulesPicker";
import { SelectField, TextField, counts } from "../ui/fields";
import { AdviserTable, change, changePlayer, startAgain, whoIs } from "./AdviserTable";

function turnsToCome(book?: Rulebook): number | null {
  return book?.turns ? Math.min(turnsLeft.value || book.turns, book.turns) : null;
}

function Scores({ book }: { book?: Rulebook }): JSX.Element {
  const { players, turn } = position.value;
  return (
    <div class="score-fields">
      {players.map(({ score, busts }, place) => (
        <div class="standing" key={place}>
          <TextField
            label={whoIs(place)}
            isNumber={!book?.values.floor?.startsWith("-")}
            placeholder="0"
            value={score}
            onChange={(typed) => changePlayer(place, { score: typed })}
          />
          {!!book?.most_busts && (
            <SelectField
              label={`${whoIs(place)}: busts`}
              isLabelHidden
              value={`${Math.min(busts, book.most_busts)}`}
              options={counts(0, book.most_busts).map(([it]) => [
                it,
                `${it} ${it === "1" ? "bust" : "busts"}`,
              ])}
              onChange={(count) => changePlayer(place, { busts: Number(count) })}
            />
          )}
        </div>
      ))}
      <TextField
        label="This turn"
        isNumber
        placeholder="0"
        value={turn}
        onChange={(it) => change({ turn: it })}
      />
      {!!book?.turns && (
        <SelectField
          label="Turns left"
          value={`${turnsToCome(book) ?? ""}`}
          options={counts(1, book.turns)}
          onChange={(count) => (turnsLeft.value = Number(count))}
        />
      )}
    </div>
  );
}

function Moves({
  advised,
  onPlayed,
}: {
  advised: Advised;
  onPlayed: (step: AdviserStep) => void;
}): JSX.Element {
  return (
    <Card title="Tap the move that you make">
      <ul class="moves">
        {advised.moves.map(({ words, total, bust, value, cost, choice }) => (
          <li key={words}>
            <button onClick={() => onPlayed({ move: choice })}>
              <span class="grow">
                <strong>{starred(words)}</strong>
                <small class="line">
                  {bust ? `${total} at stake, ${bust} to bust` : `banks ${total}`}
                </small>
              </span>
              <span class="worth">
                <strong>
                  <small>{advised.value_heading.toLowerCase()}</small> {value}
                </strong>
                <small class="line">{cost ? `costs ${cost}` : "best"}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** A rival's whole turn, as on a score pad. */
function RivalTurn({
  name,
  onPlayed,
}: {
  name: string;
  onPlayed: (step: AdviserStep) => void;
}): JSX.Element {
  const [points, setPoints] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    if (points.trim()) onPlayed({ turn: points });
  };
  return (
    <form class="card" onSubmit={submit}>
      <TextField label={`What did ${name} bank?`} isNumber value={points} onChange={setPoints} />
      <div class="row fill">
        <button type="button" onClick={() => onPlayed({ turn: "0" })}>
          Bust
        </button>
        <button class="primary" aria-disabled={!points.trim()}>
          Enter
        </button>
      </div>
    </form>
  );
}

export function Adviser(): JSX.Element {
  const [book, { players, goal, seat, turn, offered, slots: entered }] = [
    useRulebook("adviser"),
    position.value,
  ];
  const [isTableOpen, setTableOpen] = useState(false);
  useWakeLock();
  const dice = players[0]?.dice ?? [];
  const slots = Array.from({ length: book?.dice ?? 6 }, (_, place) => entered[place] ?? null);
  const [roll, isOffer] = [rollOf(slots), !!book?.has_piggyback && offered > 0];
  const form = {
    rules: houseRules.adviser.value.answers,
    players: players.map((it) => ({ ...it, busts: Math.min(it.busts, book?.most_busts ?? 0) })),
    seat: (book?.has_rounds && players.length > 1 && seat) || null,
    alone: isAlone.value && players.length === 1,
    turns_left: turnsToCome(book),
    roll: isOffer ? [] : (roll ?? []),
    offered_dice: isOffer ? offered : null,
    ...{ goal, turn },
  };
  const { value, fault, askAgain } = useAnswer(worker.advise, form, adviserSave.value);
  const advised = (roll ?? isOffer) && value?.headline ? value : null;
  const isOwnTurn = !value?.waits_for && !value?.outcome;
  useTable(value?.missing, true, askAgain);
  useKeys((key) => {
    const changed = isOwnTurn ? afterKey(slots, dice, key) : null;
    if (changed) change({ slots: changed });
    return changed !== null;
  });

  const takeOffer = () =>
    change({ offered: 0, slots: slots.map((_, place) => (place < offered ? null : "aside")) });
  const play = (step: AdviserStep) =>
    attempt(async () => {
      const { save, in_hand, faces, turns_left, ...shown } = await worker.adviserStep(
        form,
        adviserSave.value,
        step,
      );
      const slotAt = (place: number) =>
        in_hand.includes(place) ? (faces[in_hand.indexOf(place)] ?? null) : "aside";
      [adviserSave.value, turnsLeft.value] = [save, turns_left];
      change({ ...shown, slots: slots.map((_, place) => slotAt(place)) });
      scrollTo(0, 0);
    });
  const target = /^\d+$/.test(goal)
    ? grouped(Number(goal))
    : goal || (book ? grouped(book.goal) : "");
  const rules = `${houseRules.adviser.value.title || "your own rules"}, ${book?.turns ? `${book.turns} turns each` : `to ${target}`}`;
  return (
    <Page
      title="Adviser"
      facts={rules}
      shape="wide"
      tools={
        <button class="chip" onClick={() => setTableOpen(true)}>
          <Icon name="settings" /> Table
        </button>
      }
    >
      <div class="columns adviser">
        <Scores book={book} />
        <div class="stack turn">
          {value?.waits_for && (
            <RivalTurn key={value.waits_for} name={value.waits_for} onPlayed={play} />
          )}
          {book?.has_piggyback && !value?.outcome && (
            <SelectField
              label="A piggyback on offer"
              about={isOffer ? "Enter its points under “This turn”." : ""}
              value={`${offered}`}
              options={[
                ["0", "None"],
                ...counts(1, book.dice).map(([count]): [string, string] => [
                  count,
                  `With ${count} to roll`,
                ]),
              ]}
              onChange={(count) => change({ offered: Number(count) })}
            />
          )}
          {!isOffer && isOwnTurn && (
            <RollInput
              slots={slots}
              dice={dice}
              kept={advised?.moves[0]?.kept}
              onChange={(it) => change({ slots: it })}
            />
          )}
          <Fault>{fault}</Fault>
          {value?.missing && <TableProgress missing={value.missing} />}
          <div aria-live="polite">
            {advised && <Headline>{advised.headline}</Headline>}
            {value?.outcome && <Headline>{value.outcome}</Headline>}
          </div>
          {isOffer && (
            <div class="row fill">
              <button onClick={() => change({ offered: 0, turn: "", slots: [] })}>
                Start afresh
              </button>
              <button onClick={takeOffer}>Take it</button>
            </div>
          )}
          {advised?.is_bust && (
            <button class="primary large" onClick={() => play("bust")}>
              End the turn
            </button>
          )}
          {value?.outcome && (
            <button class="primary large" onClick={startAgain}>
              New game
            </button>
          )}
          <div class="row fill">
            {value?.can_undo && <button onClick={() => play("undo")}>Undo</button>}
            {roll && !isOffer && (
              <button
                onClick={() =>
                  change({ slots: slots.map((it) => (it === "aside" && turn ? it : null)) })
                }
              >
                Enter another roll
              </button>
            )}
          </div>
        </div>
        {advised && advised.moves.length > 0 && <Moves advised={advised} onPlayed={play} />}
        {advised && advised.reasons.length > 0 && (
          <Card title="Why">
            <Reasons reasons={advised.reasons} />
          </Card>
        )}
        {!advised && !value?.can_undo && (
          <Card title="At a real table">
            <p>
              Enter the scores, and tap in your roll. You get the best move, and what each of the
              others would cost.
            </p>
          </Card>
        )}
      </div>
      {isTableOpen && <AdviserTable book={book} onClose={() => setTableOpen(false)} />}
    </Page>
  );
}
