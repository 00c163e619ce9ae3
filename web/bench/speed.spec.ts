// The page's figures. Each asserts what it shows, and none asserts a time.

import { execFileSync } from "node:child_process";
import type { Locator, Page } from "@playwright/test";
import { ENGINE_WORKER } from "../tests/host";
import { button, expect, playOut, start, tap, tapIn, test, visit } from "../tests/player";
import { ROOT } from "../tests/terminal";

const SLOWER = 4;
const FINGER_DOWN_MS = 60;

function quantile(numbers: number[], share: number): number {
  return numbers.toSorted((a, b) => a - b)[Math.round(share * (numbers.length - 1))] ?? NaN;
}

/** Chromium slows only the page, so the worker is made to hold each answer for as long again. */
const SLOW_WORKER = `;{
  const [asked, post] = [new Map(), postMessage];
  let until = 0;
  addEventListener("message", ({ data, timeStamp }) => asked.set(data.id, timeStamp), true);
  globalThis.postMessage = (...given) => {
    // Time spent behind an earlier call has been slowed already.
    const since = Math.max(until, asked.get(given[0].id) ?? performance.now());
    until = since + ${SLOWER} * (performance.now() - since);
    while (performance.now() < until);
    post(...given);
  };
}`;

/** Times a tap, from the finger's lifting to the end of the first frame that has the answer. */
function timeNextTap(answer: string): void {
  const timed = new Promise((resolve) => {
    const onLift = ({ timeStamp }: Event) => {
      const changes = new MutationObserver(() => {
        if (!document.querySelector(answer)) return;
        changes.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      changes.observe(document.body, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
    };
    addEventListener("pointerup", onLift, { once: true, capture: true });
  });
  Reflect.set(window, "timed", timed);
}

type TimedTap = (page: Page, target: Locator, answer?: string) => Promise<void>;

async function report(page: Page, name: string, play: (timedTap: TimedTap) => Promise<void>) {
  await expect(page.getByRole("progressbar")).toBeHidden();
  const [devtools, times] = [await page.context().newCDPSession(page), new Array<number>()];
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  // Playwright's own tap and its waiting run in the page, and would be timed too.
  await play(async (_, target, answer = "main") => {
    const { x = 0, y = 0 } = (await target.boundingBox()) ?? {};
    await page.evaluate(timeNextTap, answer);
    // Any sooner, and two taps in one place would be a double tap.
    await page.waitForTimeout(350);
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 20, y: y + 20 }],
    });
    await page.waitForTimeout(FINGER_DOWN_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    times.push(await page.evaluate(() => Reflect.get(window, "timed") as Promise<number>));
  });
  const [middle, high, most] = [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(0));
  console.log(
    `${name}: ${[middle, high, most].join(", ")} ms at the median, the 95th percentile and most, of ${times.length} taps`,
  );
}

test.describe("a tap with the processor slowed", () => {
  test.beforeEach(async ({ page, host }) => {
    host.added.set(ENGINE_WORKER, SLOW_WORKER);
    await page.reload();
  });

  test("Pig", async ({ page }) => {
    await start(page, "pig", { seats: ["Ada", "optimal"], seed: "1" });
    await report(page, "Pig", (timedTap) => playOut(page, 20, timedTap));
  });

  test("Hot Dice", async ({ page }) => {
    await start(page, "hotdice", { seats: ["Ada", "expert", "Bo", "near-perfect"], seed: "1" });
    await tap(page, button(page, "Meter"));
    await tap(page, button(page, "Tutor"));
    await report(page, "Hot Dice for four, with the meter and the tutor", (timedTap) =>
      playOut(page, 400, timedTap),
    );
  });

  test("the score pad", async ({ page }) => {
    await start(page, "pad", { seats: ["Ada", "Bo", "Cy", "Di"] });
    await expect(page.getByRole("row", { name: /Chance/ })).toBeVisible();
    await report(page, "An entry on a score pad for four", async (timedTap) => {
      for (let turn = 0; turn < 48; turn++) {
        await page.keyboard.type(`${(turn % 5) * 250}`);
        const cell = `tbody tr:nth-child(${(turn >> 2) + 1}) td:nth-child(${(turn % 4) + 2}) button`;
        await timedTap(page, button(page, "Enter"), cell);
      }
    });
  });

  test("the adviser", async ({ page }) => {
    await visit(page, "#/advise");
    await tapIn(page, "152346");
    await expect(page.locator(".advice")).toContainText("you win");
    await report(page, "The last die of a roll, to its advice", async (timedTap) => {
      for (let roll = 0; roll < 36; roll++) {
        await button(page, "Enter another roll").click();
        await page.keyboard.type(`1${(roll % 6) + 1}5${Math.floor(roll / 6) + 1}3`);
        await timedTap(page, button(page.getByRole("group", { name: "Faces" }), "3"), ".moves");
        await expect(page.locator(".advice")).toContainText("you win");
      }
    });
  });
});

test("solving classic, beside the native solve with 128-bit vectors", async ({ browser, host }) => {
  const bench = [
    "bench",
    "--quiet",
    "--bench",
    "hotdice",
    "--",
    "10,000/Baseline",
    "--output-format",
    "bencher",
  ];
  const native = () => {
    const printed = execFileSync("cargo", bench, { cwd: ROOT, encoding: "utf8", stdio: "pipe" });
    return Number(/bench: +([\d,]+)/.exec(printed)?.[1]?.replaceAll(",", "")) / 1e6;
  };
  const [before, times] = [native(), new Array<number>()];
  for (let round = 0; round < 7; round++) {
    // A new visitor, so that the time has starting the worker and compiling the solver in it.
    const page = await browser.newPage();
    const started = page.waitForEvent("worker", (worker) => worker.url().includes("solver"));
    await page.goto(`${host.url}#/advise`);
    const [solver, since] = [await started, performance.now()];
    await solver.waitForEvent("close");
    times.push(performance.now() - since);
    await page.getByLabel("You", { exact: true }).fill("9650");
    await page.getByLabel("Rival", { exact: true }).fill("9900");
    await page.getByLabel("This turn").fill("200");
    await tapIn(page, "1534x");
    await expect(page.locator(".advice")).toContainText("45.36%");
    await page.close();
  }
  const [inPage, natively] = [quantile(times, 0.5), (before + native()) / 2];
  console.log(
    `${inPage.toFixed(0)} ms in Chromium and ${natively.toFixed(0)} ms natively: ${(inPage / natively).toFixed(2)} times`,
  );
});
