import type { JSX } from "preact";
import { grouped, inOrder, starred } from "../../client/format";
import type { Die as Thrown } from "../../generated/types";
import { Die, Faces, faceName } from "../../ui/Die";
import { Icon } from "../../ui/Icon";
import { Pig } from "../../ui/Pig";
import { STYLES } from "./styles";
import type { Playing } from "./useGame";

function describe({ face, name, state, is_hinted }: Thrown, place: number, isPig: boolean): string {
  const notes = { plain: "", kept: "", idle: "does not score", bust: "bust", tumbling: "rolling" };
  const parts = [
    `${isPig ? "Pig" : "Die"} ${place + 1}`,
    name,
    face === null ? "not rolled" : !isPig && faceName(face),
    notes[state],
  ];
  return [...parts, is_hinted && "the hint is to keep it"].filter(Boolean).join(", ");
}

function Tray({ game: { view, send, isRolling } }: { game: Playing }): JSX.Element {
  // The dice themselves are a second Roll button, for the first roll of a turn.
  const isReady = view.ask === "roll" && !isRolling;
  return (
    <div class={`tray of-${view.turn.dice.length}`} onClick={() => isReady && void send("roll")}>
      <div role="group" aria-label="Dice">
        {view.turn.dice.map((die, place) => {
          const label = describe(die, place, view.turn.are_pigs);
          const inside = (
            <>
              <span class="body">
                {view.turn.are_pigs ? (
                  <Pig face={die.face} />
                ) : (
                  <Die face={die.face} isTumbling={die.state === "tumbling"} />
                )}
                {die.state === "kept" && <Icon name="check" />}
                {die.state === "bust" && <Icon name="close" />}
                {die.is_hinted && <span class="tag">keep</span>}
              </span>
              {die.name && <span class="die-name">{die.name}</span>}
            </>
          );
          const props = {
            class: `thrown ${die.state}`,
            style: { "--place": place },
            "aria-label": label,
          };
          return view.selection ? (
            <button
              key={place}
              {...props}
              data-repeats
              aria-pressed={die.state === "kept"}
              onClick={() => void send({ toggle: place })}
            >
              {inside}
            </button>
          ) : (
            <span key={place} {...props} role="img">
              {inside}
            </span>
          );
        })}
      </div>
    </div>
  );
}

/** The middle of the table: what has happened, the dice, and what is asked. */
export function Felt({ game }: { game: Playing }): JSX.Element {
  const { view, refusal } = game;
  const { turn, headline, prompt } = view;
  const isBust = headline.tone === "bad";
  const style = STYLES[view.game];
  const earlier = style.earlier(turn, game.isRolling);
  const moment = isBust ? "is-bust" : turn.has_hot_dice ? "is-hot" : "";
  const outcome = [...view.standing, game.placing, view.winner !== null && view.outlook].filter(
    Boolean,
  );
  return (
    <section class={`felt middle ${view.game} ${moment}`} aria-label="Table">
      <h2 class={`headline ${headline.tone}`} key={headline.text}>
        {inOrder(headline.text)}
      </h2>
      <div class="aside-row">
        {earlier.length > 0 && (
          <Faces faces={earlier} label={style.earlierLabel} arePigs={turn.are_pigs} />
        )}
        {turn.total > 0 && !turn.end && view.winner === null && (
          <p class="stake">
            <strong>{grouped(turn.total)}</strong> at stake
          </p>
        )}
      </div>
      <Tray game={game} />
      {view.winner !== null && !game.isRolling ? (
        <div class="outcome">
          {outcome.map((line, index) => (
            <p key={index}>{inOrder(`${line}`)}</p>
          ))}
        </div>
      ) : (
        <p class={`prompt ${refusal ? "bad" : prompt.tone}`}>{starred(refusal ?? prompt.text)}</p>
      )}
    </section>
  );
}
