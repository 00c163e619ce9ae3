// The worker that holds the engine and the player's files, so that the page never waits on either.

import { expose } from "comlink";
import { exportAll } from "./backup";
import { engine, loadEngine } from "./engine";
import * as games from "./games";
import * as library from "./library";
import { listen } from "./page";
import { carryOn, recover } from "./storage";
import { open, rematch, send, start } from "./sittings";
import { recallTable, takeTable } from "./tables";

const calls = {
  ...games,
  ...library,
  ...{ start, rematch, open, send, recallTable, takeTable, exportAll, listen, carryOn },
  catalogue: engine.catalogue,
  read: engine.read,
  askAbout: engine.ask_about,
  checkRules: engine.check_rules,
  howToPlay: engine.how_to_play,
  advise: engine.advise,
  adviserStep: engine.adviser_step,
  advisePig: engine.advise_pig,
};

export type WorkerCalls = typeof calls;

const loaded = loadEngine();
let queue: Promise<unknown> = Promise.resolve();

/** Calls run one at a time, so that a move is stored before the next is made. */
function inTurn(call: (...given: never[]) => unknown) {
  return (...given: never[]) => {
    const answer = queue.then(async () => {
      await loaded;
      await recover();
      return call(...given);
    });
    queue = answer.catch(() => undefined);
    return answer;
  };
}

expose(Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, inTurn(call)])));
