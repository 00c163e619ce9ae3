import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../client/answer";
import { worker } from "../client/worker";
import { grouped } from "../client/format";
import { attempt, messageOf } from "../client/notices";
import { isUnderWay, position, standing } from "../client/position";
import { preset, remembered } from "../client/preferences";
import { go } from "../client/route";
import { chooseRules, houseRules } from "../client/rules";
import { computer, forms, person } from "../client/seats";
import { startJob } from "../client/solving";
import type { BestSets } from "../generated/types";
import { Confirm, Dialog } from "../ui/Dialog";
import { DiceList, listed } from "../ui/DiceList";
import { Fault, Page } from "../ui/Page";
import { Progress } from "../ui/Progress";
import { Unreadable } from "../ui/Unreadable";
import { TextField } from "../ui/fields";

const RULES = preset("kingdom-come");
const goal = remembered("kingdom-come-goal", "");

const REPLACING = {
  title: "Start a new match?",
  text: "The adviser is in the middle of a game under other rules.",
  yes: "Start a new one",
  no: "Keep that game",
};

const hasOwnRules = () => houseRules.adviser.value.title === RULES.title;

/** A match of Kingdom Come that is under way goes on, with these dice. */
function advise(dice: string[]): void {
  const { players } = position.value;
  if (hasOwnRules() && isUnderWay()) {
    position.value = {
      ...position.value,
      players: players.map((it, at) => (at === 0 ? { ...it, dice } : it)),
    };
  } else {
    chooseRules("adviser", RULES);
    position.value = {
      players: [standing(dice), standing()],
      goal: goal.value,
      seat: 0,
      turn: "",
      offered: 0,
      slots: [],
    };
  }
  go("#/advise");
}

function practise(dice: string[]): void {
  chooseRules("hotdice", RULES);
  forms.hotdice.value = { seats: [{ ...person(), dice }, computer("")], goal: goal.value };
  go("#/new/hotdice");
}

/** Searches while it is open. */
function BestSix({ owned, onClose }: { owned: string[]; onClose: () => void }): JSX.Element {
  const [done, setDone] = useState(0);
  const [best, setBest] = useState<BestSets>();
  const [fault, setFault] = useState<string>();
  const [chosen, choose] = useState(0);
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    const rules = goal.value.trim() ? { ...RULES.answers, goal: goal.value } : RULES.answers;
    const job = startJob((solver, progress) => solver.bestDice(rules, owned, progress), setDone);
    job.result.then(setBest, (error: unknown) => setFault(messageOf(error)));
    return job.stop;
  }, [owned]);
  const dice = best?.sets[chosen]?.dice.filter((name) => owned.includes(name));
  return (
    <Dialog title="The best six" onClose={onClose}>
      <Fault>{fault}</Fault>
      {!best && !fault && <Progress text="Trying every set…" done={done} onStop={onClose} />}
      {best && dice && (
        <>
          <ul class="moves">
            {best.sets.map((set, index) => (
              <li key={index}>
                <button aria-pressed={index === chosen} onClick={() => choose(index)}>
                  <span class="badge">
                    {best.sets.findIndex(({ points }) => points === set.points) + 1}
                  </span>
                  <strong class="grow">{listed(set.dice)}</strong>
                  <span class="worth">
                    <strong>{set.points}</strong> <small class="line">a turn</small>
                  </span>
                </button>
              </li>
            ))}
          </ul>
          <p class="muted" role="status">
            Proved: these score the most on average, of the {grouped(best.possible)}{" "}
            {best.possible === 1 ? "set" : "sets"} that you can make.
          </p>
          <div class="row fill sticky">
            <button onClick={() => practise(dice)}>Practise</button>
            <button
              class="primary"
              onClick={() => (isUnderWay() && !hasOwnRules() ? setAsking(true) : advise(dice))}
            >
              Advise my match
            </button>
          </div>
          {isAsking && (
            <Confirm
              question={REPLACING}
              onAnswer={(yes) => (yes ? advise(dice) : setAsking(false))}
            />
          )}
        </>
      )}
    </Dialog>
  );
}

export function KingdomCome(): JSX.Element {
  const { value: stored, fault, askAgain } = useAnswer(worker.collection);
  const usual = useAnswer(worker.checkRules, RULES.answers).value;
  const [changed, setChanged] = useState<string[]>();
  const [isSearching, setSearching] = useState(false);
  const owned = changed ?? (stored && "value" in stored ? stored.value : null);
  const onCount = (die: string, count: number) => {
    // The tick shows at once, and stays for this visit even if it cannot be stored.
    setChanged([
      ...(owned ?? []).filter((name) => name !== die),
      ...Array<string>(count).fill(die),
    ]);
    attempt(() => worker.own(die, count));
  };
  return (
    <Page title="Kingdom Come" facts="Tick the dice that you own" shape="wide">
      <Fault>{fault}</Fault>
      {stored && "fault" in stored && (
        <Unreadable
          name={stored.name}
          fault={`Your collection cannot be read. ${stored.fault}`}
          onDeleted={askAgain}
        />
      )}
      {owned && (
        <>
          <DiceList chosen={owned} onCount={onCount} />
          <div class="sticky stack">
            <p class="muted one-line">
              You own: {owned.length > 0 ? listed(owned) : "fair dice alone"}
            </p>
            <div class="row search-bar">
              <TextField
                label="Goal"
                isNumber
                placeholder={usual && "sound" in usual ? grouped(usual.sound.goal) : ""}
                value={goal.value}
                onChange={(typed) => (goal.value = typed)}
              />
              <button class="primary large grow" onClick={() => setSearching(true)}>
                Find the best six
              </button>
            </div>
          </div>
          {isSearching && <BestSix owned={owned} onClose={() => setSearching(false)} />}
        </>
      )}
    </Page>
  );
}
