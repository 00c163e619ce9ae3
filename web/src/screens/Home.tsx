import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../client/answer";
import { worker } from "../client/worker";
import { attempt } from "../client/notices";
import { isPersistent } from "../client/persistence";

import { go } from "../client/route";
import { hasServer } from "../client/tables";

import { Dialog } from "../ui/Dialog";
import { Die } from "../ui/Die";
import { Icon, IconButton, type IconName } from "../ui/Icon";
import { useHeading } from "../ui/Page";
import { Safekeeping } from "../ui/Safekeeping";
import { GameLink } from "../ui/GameLink";
import { TableLinks } from "../ui/TableLinks";
import { Settings } from "../ui/Settings";

/** Each is an address, an icon, a title and a line. */
type Tiles = [string, IconName, string, string][];

const WITH_FRIENDS: Tiles = [
  ["#/open/hotdice", "people", "Open a table", "Either game, each on their own phone"],
  ["#/open/pad", "pad", "Share a score pad", "Everyone at a real table sees the sheet"],
];

const AT_A_TABLE: Tiles = [
  ["#/new/pad", "pad", "Score pad", "One entry a turn, with everyone’s chances"],
  ["#/advise", "bulb", "Hot Dice adviser", "Tap in a roll, and read the best move"],
  ["#/advise/pig", "bulb", "Pig adviser", "Roll or hold, at any scores"],
  ["#/kingdom-come", "shield", "Kingdom Come", "Which six dice to bring, and what to keep"],
];

const COACH: Tiles = [
  ["#/progress", "chart", "Progress", ""],
  ["#/daily", "calendar", "Daily game", ""],
  ["#/drill/hotdice", "target", "Hot Dice drill", ""],
  ["#/drill/pig", "target", "Pig drill", ""],
  ["#/card/hotdice", "card", "Hot Dice card", ""],
  ["#/card/pig", "card", "Pig card", ""],
];
const MORE: Tiles = [
  ["#/rules", "house", "House rules", ""],
  ["#/fame", "cup", "Hall of Fame", ""],
  ["#/games", "download", "Saved games", ""],
  ["#/history", "clock", "History", ""],
];

function TileList({ tiles, class: shape }: { tiles: Tiles; class: string }): JSX.Element {
  return (
    <ul class={`tiles ${shape}`}>
      {tiles.map(([address, icon, title, line]) => (
        <li key={address}>
          <a href={address}>
            <Icon name={icon} />
            <span>
              <strong>{title}</strong> {line && <small>{line}</small>}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Art({ faces }: { faces: number[] }): JSX.Element {
  return (
    <div class="art">
      {faces.map((face, place) => (
        <Die key={place} face={face} />
      ))}
    </div>
  );
}

export function Home(): JSX.Element {
  const heading = useHeading("pushluck: Pig and Hot Dice");
  const [areSettingsOpen, setSettingsOpen] = useState(false);
  const [isStarting, setStarting] = useState(false);
  const latest = useAnswer(worker.savedGames).value?.find(
    (game) => "value" in game && !game.value.is_over,
  );
  const hasFiles = useAnswer(worker.hasFiles).value;
  const startRun = () => {
    if (isStarting) return;
    setStarting(true);
    const start = async () =>
      go(`#/game/${await worker.start({ mode: "run", seats: [], rules: {}, goal: "", seed: "" })}`);
    attempt(() => start().finally(() => setStarting(false)));
  };
  return (
    <div class="page wide home">
      <header class="bar">
        <div class="titles">
          <h1 ref={heading} tabIndex={-1}>
            push<span>luck</span>
          </h1>
          <p>Roll again, or bank it?</p>
        </div>
        <IconButton icon="settings" label="Settings" onClick={() => setSettingsOpen(true)} />
      </header>
      <main>
        <TableLinks areOver={false} />
        <div class="heroes">
          <section class="hero felt">
            <Art faces={[1, 5, 1]} />
            <h2>Hot Dice</h2>
            <p>Farkle, or 10,000. Keep what scores, and dare the rest.</p>
            <div class="row fill">
              <a class="button primary" href="#/new/hotdice">
                Play Hot Dice
              </a>
              <a class="button" href="#/how">
                How to play
              </a>
            </div>
          </section>
          <section class="hero felt pig">
            <Art faces={[6]} />
            <h2>Pig</h2>
            <p>One die, and ever smarter rivals. Just don’t roll a 1.</p>
            <div class="row fill">
              <button class="primary" onClick={startRun}>
                {isStarting ? "Loading…" : "Start a run"}
              </button>
              <a class="button" href="#/new/pig">
                Set up a match
              </a>
            </div>
          </section>
        </div>
        {latest && "value" in latest && (
          <>
            <h2>Go on with your game</h2>
            <GameLink address={`#/game/${latest.id}`} summary={latest.value.summary} />
          </>
        )}
        {hasServer && (
          <>
            <h2>With friends</h2>
            <TileList tiles={WITH_FRIENDS} class="large" />
            <TableLinks areOver />
          </>
        )}
        <h2>At a real table</h2>
        <TileList tiles={AT_A_TABLE} class="large" />
        <h2>Get better</h2>
        <TileList tiles={COACH} class="small six" />
        <h2>More</h2>
        <TileList tiles={MORE} class="small" />
        {hasFiles && !isPersistent.value && <Safekeeping />}
        <p class="muted footnote">
          {isSecureContext && "Works offline. "}No account and no tracking: your games stay on this
          device{hasServer && ", unless you share a table"}.
        </p>
      </main>
      {areSettingsOpen && (
        <Dialog title="Settings" onClose={() => setSettingsOpen(false)}>
          <Settings />
        </Dialog>
      )}
    </div>
  );
}
