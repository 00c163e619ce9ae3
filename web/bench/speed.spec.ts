// The page's figures. Each asserts what it shows, and none asserts a time.

import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { DESK_WORKER } from "../tests/host";
import { button, enter, expect, playOut, start, tap, tapIn, test, visit } from "../tests/player";
import { ROOT } from "../tests/terminal";

const SLOWER = 4;

function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? NaN;
}

test("what must load before the first roll", async ({ page, context, host }) => {
  await context.route(/solver/, (route) => route.abort());
  await button(page, "Play Hot Dice").click();
  await tap(page, button(page, "Roll"));
  await expect(page.getByLabel(/^Die \d, [1-6]/)).toHaveCount(6);
  const files = [...host.sent].filter(([name]) => !name.includes("solver"));
  const bytes = files.reduce((sum, [, size]) => sum + size, 0);
  console.log(`${(bytes / 1000).toFixed(0)} KB with gzip, in ${files.length} files`);
});

/** Chromium slows only the page, so the worker is made to hold each answer for as long again. */
const SLOW_WORKER = `;{
  const [asked, post] = [new Map(), postMessage];
  addEventListener("message", ({ data, timeStamp }) => asked.set(data.id, timeStamp), true);
  globalThis.postMessage = (...given) => {
    const since = asked.get(given[0].id) ?? performance.now();
    const until = since + ${SLOWER} * (performance.now() - since);
    while (performance.now() < until);
    post(...given);
  };
}`;

/** Times each tap, from the finger's lifting to the first frame after the screen has changed. */
function timeTaps(): void {
  const times: number[] = [];
  let tapped: number | null = null;
  Reflect.set(window, "tapTimes", times);
  addEventListener("pointerup", (event) => (tapped = event.timeStamp), true);
  new MutationObserver(() => {
    const since = tapped;
    if (since === null || document.querySelector(Reflect.get(window, "awaited") as string) === null)
      return;
    tapped = null;
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - since)));
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
}

async function report(page: Page, name: string, awaited: string, play: () => Promise<void>) {
  await expect(page.getByRole("progressbar")).toBeHidden();
  await page.evaluate((selector) => Reflect.set(window, "awaited", selector), awaited);
  await page.evaluate(timeTaps);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  await play();
  const times = (await page.evaluate(() => Reflect.get(window, "tapTimes") as number[])).sort(
    (a, b) => a - b,
  );
  const [middle, high, most] = [0.5, 0.95, 1].map((share) =>
    times[Math.floor(share * (times.length - 1))]?.toFixed(0),
  );
  console.log(
    `${name}: ${middle ?? ""} ms at the median of ${times.length} taps, ${high ?? ""} at the 95th percentile, ${most ?? ""} at most`,
  );
}

test.describe("a tap with the processor slowed", () => {
  test.beforeEach(async ({ page, host }) => {
    host.added.set(DESK_WORKER, SLOW_WORKER);
    await page.reload();
  });

  test("Pig", async ({ page }) => {
    await start(page, "pig", { seats: ["Ada", "optimal"], seed: "1" });
    await report(page, "Pig", "main", () => playOut(page, 20));
  });

  test("Hot Dice", async ({ page }) => {
    await start(page, "hotdice", { seats: ["Ada", "expert", "Bo", "near-perfect"], seed: "1" });
    await tap(page, button(page, "Meter"));
    await tap(page, button(page, "Tutor"));
    await report(page, "Hot Dice for four, with the meter and the tutor", "main", () =>
      playOut(page, 400),
    );
  });

  test("the score pad", async ({ page }) => {
    await start(page, "pad", { seats: ["Ada", "Bo", "Cy", "Di"] });
    await expect(page.getByRole("row", { name: /Chance/ })).toBeVisible();
    const turns = Array.from({ length: 48 }, (_, turn) => (turn % 5) * 250);
    const entries = async () => {
      for (const [index, points] of turns.entries()) {
        await page.evaluate(
          (count) =>
            Reflect.set(
              window,
              "awaited",
              `tbody tr:nth-child(${(count >> 2) + 1}) td:nth-child(${(count % 4) + 2}) button`,
            ),
          index,
        );
        await enter(page, points);
      }
    };
    await report(page, "An entry on a score pad for four", "main", entries);
  });

  test("the adviser", async ({ page }) => {
    await visit(page, "#/advise");
    await tapIn(page, "152346");
    await expect(page.locator(".advice")).toContainText("you win");
    await report(page, "The last die of a roll, to its advice", ".moves", async () => {
      for (let roll = 0; roll < 24; roll++) {
        await button(page, "Enter another roll").click();
        await tapIn(page, `1${(roll % 6) + 1}5${(roll >> 2) + 1}33`);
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
  const [inPage, natively] = [median(times), (before + native()) / 2];
  console.log(
    `${inPage.toFixed(0)} ms in Chromium and ${natively.toFixed(0)} ms natively: ${(inPage / natively).toFixed(2)} times`,
  );
});
