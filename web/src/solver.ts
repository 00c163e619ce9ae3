// A worker for one piece of long work. The page stops it by ending the worker.

import { expose, transfer } from "comlink";
import load, { best_dice, fit_card, solve } from "./generated/extras";
import type { BestSets, GameKind, Setup, ShownCard } from "./generated/types";

type Progress = (done: number) => unknown;

const MS_BETWEEN_REPORTS = 100;

async function run<T>(progress: Progress, work: () => T): Promise<T> {
  let reported = performance.now();
  const reportProgress = (done: number) => {
    if (performance.now() - reported < MS_BETWEEN_REPORTS) return;
    reported = performance.now();
    progress(done);
  };
  Object.assign(globalThis, { reportProgress });
  await load().catch((cause: unknown) => {
    throw new Error("The solver could not be loaded. Check the connection.", { cause });
  });
  try {
    return work();
  } catch (cause) {
    const why = typeof cause === "string" ? cause : "The work ran out of memory on this device.";
    throw new Error(why, { cause });
  }
}

const calls = {
  async solve(key: string, progress: Progress): Promise<Uint8Array> {
    const table = await run(progress, () => solve(key));
    return transfer(table, [table.buffer]);
  },
  async bestDice(rules: Setup["rules"], owned: string[], progress: Progress): Promise<BestSets> {
    const best = await run(progress, () => best_dice(JSON.stringify(rules), JSON.stringify(owned)));
    return JSON.parse(best) as BestSets;
  },
  async fitCard(
    question: [GameKind, Setup["rules"], string],
    progress: Progress,
  ): Promise<ShownCard> {
    return JSON.parse(await run(progress, () => fit_card(JSON.stringify(question)))) as ShownCard;
  },
};

export type Solver = typeof calls;

expose(calls);
