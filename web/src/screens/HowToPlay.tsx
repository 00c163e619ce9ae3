import type { ComponentChildren, JSX } from "preact";
import { type Answer, useAnswer } from "../client/answer";
import { worker } from "../client/worker";
import { starred } from "../client/format";
import { houseRules, pigRules } from "../client/rules";
import { goInstead } from "../client/route";
import type { GameKind, HowToPlay as Guide } from "../generated/types";
import { Faces } from "../ui/Die";
import { Reasons } from "../ui/Hint";
import { Card, Fault, Page } from "../ui/Page";
import { PigRulesPicker } from "../ui/PigRulesPicker";
import { RulesPicker } from "../ui/RulesPicker";
import { Choices } from "../ui/fields";

const KEYS: Record<GameKind | "both", [string, string][]> = {
  pig: [["H", "Hold"]],
  hotdice: [
    ["B", "Bank"],
    ["1 to 6", "Select or release the die in that place"],
    ["A", "Select all that score"],
    ["0", "Clear the selection"],
    ["G", "Take a piggyback"],
  ],
  both: [
    ["S", "Skip the computers’ turns"],
    ["?, T, M", "Hint, tutor and meter"],
    ["I", "These rules"],
  ],
};

function Scoring({ guide }: { guide: Guide }): JSX.Element {
  return (
    <Card title="Scoring">
      <table class="figures">
        <thead>
          <tr>
            <th>Face</th>
            {[1, 2, 3, 4, 5, 6].map((count) => (
              <th key={count}>×{count}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {guide.alike.map(([name, ...points], index) => (
            <tr key={name}>
              <th>
                <Faces faces={[index + 1]} />
                <span class="unseen">{name}</span>
              </th>
              {points.map((cell, count) => (
                <td key={count}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {guide.combinations.length > 0 && (
        <dl class="pairs">
          {guide.combinations.map(([name, points]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{points}</dd>
            </div>
          ))}
        </dl>
      )}
    </Card>
  );
}

/** The rules alone, for a screen that must stay open. */
export function RulesOf({ guide }: { guide: Guide }): JSX.Element {
  return (
    <>
      <Card title="The game">
        {guide.rules.map((rule) => (
          <p key={rule}>{starred(rule)}</p>
        ))}
      </Card>
      {guide.game === "hotdice" && <Scoring guide={guide} />}
    </>
  );
}

function GuidePage({
  answer,
  children,
}: {
  answer: Answer<Guide>;
  children?: ComponentChildren;
}): JSX.Element {
  const guide = answer.value;
  return (
    <Page title="How to play" facts={guide && `${guide.title}, ${guide.outline}`} shape="wide">
      <div class="columns">
        <div class="stack">
          {children}
          <Fault>{answer.fault}</Fault>
          {guide && <RulesOf guide={guide} />}
        </div>
        {guide && (
          <div class="stack">
            <Card title="Playing well">
              <Reasons reasons={guide.tips} />
            </Card>
            <Card title="Keys">
              <dl class="pairs keys">
                {[["Space, R", "Roll"], ...KEYS[guide.game], ...KEYS.both].map(([key, does]) => (
                  <div key={key}>
                    <dt>{key}</dt>
                    <dd>{does}</dd>
                  </div>
                ))}
              </dl>
            </Card>
          </div>
        )}
      </div>
    </Page>
  );
}

export function HowToPlay({ game }: { game: GameKind }): JSX.Element {
  const rules = game === "pig" ? pigRules.game.value : houseRules.hotdice.value.answers;
  return (
    <GuidePage answer={useAnswer(worker.howToPlay, game, rules)}>
      <Choices
        label="Game"
        isLabelHidden
        value={game}
        onChange={(other) => goInstead(`#/how/${other}`)}
        options={[
          ["hotdice", "Hot Dice"],
          ["pig", "Pig"],
        ]}
      />
      {game === "pig" ? <PigRulesPicker rules={pigRules.game} /> : <RulesPicker screen="hotdice" />}
    </GuidePage>
  );
}

export function RulesInForce({ id }: { id: string }): JSX.Element {
  return <GuidePage answer={useAnswer(worker.rulesInForce, id)} />;
}
