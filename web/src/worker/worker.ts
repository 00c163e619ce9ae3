// The worker that holds the engine and the player's files, so that the page never waits on either.

import { expose } from "comlink";
import { exportAll } from "./backup";
import * as coach from "./coach";
import { engine, extras, loadEngine, loadExtras } from "./engine";
import * as games from "./games";
import * as library from "./library";
import { listen } from "./page";
import * as shared from "./shared";
import { carryOn, recover } from "./storage";
import { open, rematch, send, start } from "./sittings";
import { recallTable, takeTable } from "./tables";

/** These load the extras themselves, and only if what is stored needs them. */
const { savedGames, ...finished } = games;
const { hasFiles, keptRules, ...files } = library;

const playing = {
  ...{ start, rematch, open, send, recallTable, takeTable, listen, carryOn },
  ...{ savedGames, hasFiles, keptRules, exportAll },
  catalogue: engine.catalogue,
  read: engine.read,
  askAbout: engine.ask_about,
  setScore: engine.set_score,
  checkRules: engine.check_rules,
};
const withExtras = {
  ...finished,
  ...files,
  ...coach,
  ...shared,
  newTable: extras.new_table,
  tableGuide: extras.table_guide,
  howToPlay: extras.how_to_play,
  advise: extras.advise,
  adviserStep: extras.adviser_step,
  advisePig: extras.advise_pig,
};
const calls = { ...playing, ...withExtras };

export type WorkerCalls = typeof calls;

const loaded = loadEngine();
let queue: Promise<unknown> = Promise.resolve();

/** Calls run one at a time, so that a move is stored before the next is made. */
function inTurn(name: string, call: (...given: never[]) => unknown) {
  return (...given: never[]) => {
    const answer = queue.then(async () => {
      await loaded;
      if (name in withExtras) await loadExtras();
      await recover();
      return call(...given);
    });
    queue = answer.catch(() => undefined);
    return answer;
  };
}

expose(Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, inTurn(name, call)])));
