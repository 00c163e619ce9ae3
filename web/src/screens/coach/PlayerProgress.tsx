import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../../client/answer";
import { worker } from "../../client/worker";
import type { GameKind, PlayerProgress as Answer } from "../../generated/types";
import { Reasons } from "../../ui/Hint";
import { Card, Fault, Page } from "../../ui/Page";
import { Choices, SelectField } from "../../ui/fields";
import { Reviewing, pupil } from "./Reviewing";

function Trend({ by_game, trend, given_away }: Answer): JSX.Element {
  // One disaster must not flatten the line, so a game that is off the top is drawn at the top.
  const top = 2 * Math.ceil(Math.max(1, given_away, ...trend.slice(2)) * 0.75);
  const x = (at: number) => (100 * at) / (trend.length - 1);
  const y = (value: number) => 100 - (100 * Math.min(value, top)) / top;
  return (
    <figure class="chart seat-0">
      <figcaption>Games in 100 given away</figcaption>
      <div
        class="plot"
        role="img"
        aria-label={`It goes from ${trend[0]?.toFixed(1) ?? ""} to ${trend.at(-1)?.toFixed(1) ?? ""}.`}
      >
        {[0, top / 2, top].map((level) => (
          <span key={level} class="level" style={{ top: `${y(level)}%` }}>
            {level}
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path
            class="dots"
            d={by_game.map((value, at) => `M${x(at)} ${y(value)}h0.001`).join("")}
          />
          <polyline points={trend.map((value, at) => `${x(at)},${y(value)}`).join(" ")} />
        </svg>
      </div>
      <small>
        Each dot is a game, and the line is the mean of the latest ten. Lower is better.
      </small>
    </figure>
  );
}

function Findings(): JSX.Element {
  const [game, setGame] = useState<GameKind | "">("");
  const { value, fault } = useAnswer(worker.progress, pupil.value, game || null);
  if (!value) return <Fault>{fault}</Fault>;
  const [headline, ...skill] = value.skill;
  const most = value.themes[0]?.[2] ?? 1;
  return (
    <>
      {value.names.length > 1 && (
        <SelectField
          label="Player"
          value={value.name}
          options={value.names.map((name) => [name, name])}
          onChange={(name) => (pupil.value = name)}
        />
      )}
      <Choices
        label="Game"
        isLabelHidden
        value={game}
        onChange={setGame}
        options={[
          ["", "Both"],
          ["hotdice", "Hot Dice"],
          ["pig", "Pig"],
        ]}
      />
      <div class="columns">
        <Card>
          <p class="advice">
            <strong>{headline}</strong>
          </p>
          <Reasons reasons={[...skill, ...value.results]} />
          {value.trend.length > 2 && <Trend {...value} />}
        </Card>
        <div class="stack">
          {value.themes.length > 0 && (
            <Card title="What to work on">
              <ol class="stack">
                {value.themes.map(([name, advice, cost]) => (
                  <li key={name} class="theme">
                    <p class="row">
                      <strong class="grow">{name}</strong> {cost.toFixed(2)} in 100
                    </p>
                    <span class="share" style={{ width: `${(100 * cost) / most}%` }} />
                    <small>{advice}</small>
                  </li>
                ))}
              </ol>
            </Card>
          )}
          {value.records.length > 0 && (
            <Card title="Records">
              <Reasons reasons={value.records} />
            </Card>
          )}
          <div class="row fill">
            {game !== "pig" && (
              <a class="button primary" href="#/drill/hotdice">
                Drill Hot Dice
              </a>
            )}
            {game !== "hotdice" && (
              <a class="button primary" href="#/drill/pig">
                Drill Pig
              </a>
            )}
          </div>
        </div>
      </div>
    </>
  );
}

export function PlayerProgress(): JSX.Element {
  return (
    <Page title="Progress" shape="wide" facts="Hinted games and pads do not count.">
      <Reviewing>
        <Findings />
      </Reviewing>
    </Page>
  );
}
