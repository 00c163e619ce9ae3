// What a player does, for the tests, the benchmark and the pictures.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Locator, type Page, test as base, expect } from "@playwright/test";
import type Axe from "axe-core";
import { misfits } from "./fit";
import { type Host, startHost } from "./host";

export { expect };

/** Runs in the page. It counts a game's requests, and those that have been answered and drawn. */
function countAnswers(): void {
  const counts = { sent: 0, answered: 0 };
  Reflect.set(window, "counts", counts);
  window.Worker = class extends Worker {
    override postMessage(message: { id: string; path?: string[] }, ...rest: []): void {
      const onAnswer = ({ data }: MessageEvent<{ id: string }>) => {
        if (data.id !== message.id) return;
        this.removeEventListener("message", onAnswer);
        requestAnimationFrame(() => counts.answered++);
      };
      if (message.path?.[0] === "send") {
        counts.sent++;
        this.addEventListener("message", onAnswer);
      }
      super.postMessage(message, ...rest);
    }
  };
}

/** Every test gets a host of its own, and fails on an error in the page or a request to any other. */
export const test = base.extend<{ host: Host }>({
  host: async ({ context }, use) => {
    const [host, faults] = [await startHost(), new Array<string>()];
    await context.addInitScript(countAnswers);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (!request.url().startsWith(host.url) && !request.url().startsWith("blob:"))
        faults.push(request.url());
    });
    await use(host);
    host.stop();
    expect(faults).toEqual([]);
  },
  page: async ({ page, host }, use) => {
    await page.goto(host.url);
    await use(page);
  },
});

export function button(page: Page | Locator, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: typeof name === "string" });
}

export async function visit(page: Page, address: string): Promise<void> {
  await page.goto(new URL(address, page.url()).href);
}

type Mode = "pig" | "hotdice" | "pad" | "pigpad";

interface Form {
  /** Each a computer's level, or with a capital a person's name. */
  seats?: string[];
  /** `null` where the rules have none. */
  goal?: string | null;
  seed?: string;
  rules?: string;
}

export async function fillIn(page: Page, mode: Mode, form: Form): Promise<void> {
  await visit(page, `#/new/${mode}${form.seed ? `?seed=${form.seed}` : ""}`);
  await expect(button(page, "Start")).toBeVisible();
  for (const [place, who] of (form.seats ?? []).entries()) {
    const seat = page.getByLabel(`Player ${place + 1}`, { exact: true });
    if ((await seat.count()) === 0) await button(page, "Add a player").click();
    const isLevel = /^[a-z]/.test(who);
    await seat.selectOption(isLevel ? who : "person");
    if (!isLevel) await page.getByLabel(`Name of Player ${place + 1}`).fill(who);
  }
  if (form.seats?.length === 1) await button(page, "Remove Player 2").click();
  if (form.rules) await page.getByLabel(/^(House r|R)ules$/).selectOption({ label: form.rules });
  if (form.goal !== null) await page.getByLabel("Goal").fill(form.goal ?? "");
}

export async function start(page: Page, mode: Mode, form: Form): Promise<void> {
  await fillIn(page, mode, form);
  await button(page, "Start").click();
  await expect(page.locator(".table-layout, .pad-layout")).toBeVisible();
}

/** Does something in a game, and waits until its answer is on the screen. */
async function answered(page: Page, act: () => Promise<void>): Promise<void> {
  // An earlier request may still be on its way, and its answer must not pass for this one's.
  const earlier = await page.evaluate<number>("counts.sent");
  await act();
  await expect
    .poll(() => page.evaluate<number>("counts.answered"), { intervals: [5, 10, 20, 50] })
    .toBeGreaterThan(earlier);
}

export async function tap(page: Page, target: Locator): Promise<void> {
  await answered(page, () => target.click());
}

/** Makes the next move of a plain player, or skips a computer's turn. False once the game is won. */
export async function step(page: Page, stopAt: number, press = tap): Promise<boolean> {
  const ready = page.locator(
    ".ending, .controls [aria-disabled=false]:is([data-key=r], [data-key=s], [data-key=a])",
  );
  await expect(ready.first()).toBeVisible();
  const has = async (name: string | RegExp) => (await button(page, name).and(ready).count()) > 0;
  if ((await page.locator(".ending").count()) > 0) return false;
  if (await has("Skip")) {
    await page.keyboard.press("s");
    await expect(button(page, "Skip")).toBeHidden();
    return true;
  }
  if (await has("Select all")) await press(page, button(page, "Select all"));
  const stop = page.locator(".actions .secondary[aria-disabled=false]");
  // Bank has its points on it, and Hold banks what is at stake.
  const shown = (await stop.or(page.locator(".pig .stake")).allTextContents()).join("");
  const points = Number(shown.replace(/\D/g, ""));
  const mustPass = await page.locator(".alert", { hasText: "LAST TURN" }).isVisible();
  await press(page, points >= stopAt && !mustPass ? stop : page.locator(".actions .primary"));
  return true;
}

export async function playOut(page: Page, stopAt: number, press = tap): Promise<void> {
  while (await step(page, stopAt, press));
}

export async function chooseInMenu(page: Page, title: string, player?: string): Promise<void> {
  await button(page, "Menu").click();
  await button(page, title).click();
  if (player) await page.getByLabel("Player", { exact: true }).selectOption({ label: player });
}

/** The turns on a score pad's sheet. */
export const turns = (page: Page) => page.locator(".sheet tbody button");

/** Enters turns on a score pad, with 0 for a bust. */
export async function enter(page: Page, ...entered: number[]): Promise<void> {
  for (const points of entered) {
    await expect(button(page, "Bust")).toBeEnabled();
    const entries = turns(page);
    const before = await entries.count();
    for (const digit of points === 0 ? "" : `${points}`)
      await button(page.locator(".keypad"), digit).click();
    await button(page, points === 0 ? "Bust" : "Enter").click();
    await expect.poll(() => entries.count()).toBeGreaterThan(before);
  }
}

/** Taps in a real roll, with `x` for the key that sets dice aside. */
export async function tapIn(page: Page, roll: string): Promise<void> {
  for (const face of roll) {
    const faces = page.getByRole("group", { name: "Faces" });
    await (
      face === "x"
        ? button(page, /That’s all|It is set aside/)
        : button(faces, face === "w" ? "wild" : face)
    ).click();
  }
}

export async function downloaded(page: Page, target: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), target.click()]);
  return readFileSync(await download.path(), "utf8");
}

export async function upload(page: Page, name: string, content: string | Buffer): Promise<void> {
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Checks the screen with axe-core in both themes, and that it fits the window. */
export async function audit(page: Page): Promise<void> {
  await page.evaluate(`window.axe ?? (() => { ${AXE} })(); null`);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async () => {
      const { violations } = await (Reflect.get(window, "axe") as typeof Axe).run();
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary ?? ""}`),
      );
    });
    expect(found, colorScheme).toEqual([]);
  }
  expect(await page.evaluate(misfits)).toEqual([]);
}
