import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Answer, useAnswer } from "../../client/answer";
import { starred } from "../../client/format";
import { useKeys } from "../../client/keys";
import { attempt } from "../../client/notices";
import { goBack } from "../../client/route";
import { ownRules } from "../../client/rules";
import { worker } from "../../client/worker";
import type { DrillQuestion, GameKind } from "../../generated/types";
import { Faces } from "../../ui/Die";
import { Reasons } from "../../ui/Hint";
import { Card, Fault, Page } from "../../ui/Page";
import { Progress } from "../../ui/Progress";
import { Reviewing, pupil } from "./Reviewing";

function Question({
  question,
  next,
  onNext,
}: {
  question: DrillQuestion;
  next: string;
  onNext: (isRight: boolean) => void;
}): JSX.Element {
  const { position, faces, choices, source } = question;
  const [picked, setPicked] = useState(-1);
  const [answer, feedback] = [choices[picked], useRef<HTMLDivElement>(null)];
  const pick = (index: number) => {
    const choice = choices[index];
    if (answer || !choice) return;
    setPicked(index);
    if (source) attempt(() => worker.noteAnswer(source, choice.is_right));
  };
  useEffect(
    () => feedback.current?.firstElementChild?.scrollIntoView({ block: "nearest" }),
    [answer, feedback],
  );
  useKeys((key) => {
    if (key === "enter" && answer) onNext(answer.is_right);
    else pick(Number(key) - 1);
    return /^(\d|enter)$/.test(key);
  });
  return (
    <>
      <Card>
        <p>{starred(position)}</p>
        {faces.length > 0 && (
          <div class="felt drilled">
            <Faces faces={faces} label="The roll:" />
          </div>
        )}
      </Card>
      <ol class="moves answers">
        {choices.map(({ words, cost, is_right }, index) => (
          <li key={words}>
            <button
              aria-pressed={!!answer && is_right}
              aria-disabled={!!answer}
              class={index === picked && !is_right ? "wrong" : ""}
              onClick={() => pick(index)}
            >
              <strong class="grow">{starred(words)}</strong>
              {answer && <span class="worth">{cost}</span>}
            </button>
          </li>
        ))}
      </ol>
      <div ref={feedback} class="stack" role="status">
        {answer && (
          <>
            <p class={answer.is_right ? "advice" : "critique"}>
              <strong>{answer.feedback[0]}</strong>
            </p>
            <Reasons reasons={answer.feedback.slice(1)} />
          </>
        )}
      </div>
      {answer && (
        <div class="sticky row fill">
          <button class="primary" onClick={() => onNext(answer.is_right)}>
            {next}
          </button>
        </div>
      )}
    </>
  );
}

function Waiting({ fault }: Answer<unknown>): JSX.Element {
  return fault ? <Fault>{fault}</Fault> : <Progress text="Setting up the dice…" />;
}

function Round({ game, onAgain }: { game: GameKind; onAgain: () => void }): JSX.Element {
  const asked = useAnswer(worker.drill, pupil.value, game, ownRules(game));
  const [answers, setAnswers] = useState<boolean[]>([]);
  if (!asked.value) return <Waiting {...asked} />;
  const [number, all, question] = [
    answers.length + 1,
    asked.value.length,
    asked.value[answers.length],
  ];
  if (!question) {
    return (
      <Card title={`${answers.filter(Boolean).length} right of ${all}`}>
        <p>Mistakes from your own games come back on later days, until you have them right.</p>
        <div class="row fill">
          <a class="button" href="#/progress">
            Progress
          </a>
          <button class="primary" onClick={onAgain}>
            Drill again
          </button>
        </div>
      </Card>
    );
  }
  const onNext = (isRight: boolean) => {
    setAnswers([...answers, isRight]);
    scrollTo(0, 0);
  };
  return (
    <>
      <h2>
        {number} of {all}
        {question.source && ", from one of your games"}
      </h2>
      <Question
        key={number}
        question={question}
        next={number < all ? "Next" : "Finish"}
        onNext={onNext}
      />
    </>
  );
}

export function Drill({ game }: { game: GameKind }): JSX.Element {
  const [round, setRound] = useState(0);
  return (
    <Page title={game === "pig" ? "Pig drill" : "Hot Dice drill"} facts="Choose the best move.">
      <Reviewing>
        <Round key={round} game={game} onAgain={() => setRound(round + 1)} />
      </Reviewing>
    </Page>
  );
}

/** One decision of a reviewed game. */
export function Retry({ id, query }: { id: string; query: URLSearchParams }): JSX.Element {
  const asked = useAnswer(worker.retry, id, Number(query.get("match")), Number(query.get("move")));
  return (
    <Page title="Try it again" facts="Choose the best move.">
      {asked.value ? (
        <Question
          question={asked.value}
          next="Back to the review"
          onNext={() => goBack(`#/review/${id}`)}
        />
      ) : (
        <Waiting {...asked} />
      )}
    </Page>
  );
}
