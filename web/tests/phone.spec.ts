// Clumsy thumbs, and what players expect of a phone.

import type { Locator, Page } from "@playwright/test";
import { misfits } from "./fit";
import {
  audit,
  button,
  chooseInMenu,
  enter,
  expect,
  fillIn,
  playOut,
  start,
  step,
  tap,
  tapIn,
  test,
  turns,
  upload,
  visit,
} from "./player";

/** Taps one place twice. With `arrived`, the second tap waits for that to be on the screen. */
async function tapTwice(page: Page, target: Locator, arrived?: Locator): Promise<void> {
  await target.click({ trial: true });
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  const devtools = await page.context().newCDPSession(page);
  // The taps carry their own times, so a slow machine does not part them.
  const timestamp = Date.now() / 1000;
  for (const after of [0, 0.3]) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints,
      timestamp: timestamp + after,
    });
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: timestamp + after + 0.02,
    });
    await arrived?.waitFor();
  }
  await page.waitForTimeout(300);
}

test("a second tap lands on no new screen", async ({ page }) => {
  await visit(page, "#/new/hotdice");
  await page.getByRole("link", { name: "Edit" }).click();
  await tapTwice(page, button(page, "Use these rules"), button(page, "Start"));
  await expect(page).toHaveURL(/new\/hotdice$/);
  await tapTwice(page, button(page, "Start"), button(page, "Roll"));
  await expect(page.getByLabel(/not rolled/)).toHaveCount(6);
  await tapTwice(page, button(page, "Menu"), page.getByRole("dialog"));
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a digit counts twice, and a bust once", async ({ page }) => {
  await start(page, "pad", {});
  await tapTwice(page, button(page.locator(".keypad"), "5"));
  await expect(page.getByLabel("Points")).toHaveText("55");
  await tapTwice(page, button(page, "Bust"));
  await expect(turns(page)).toHaveText(["bust"]);
});

test("Back closes a dialog, and no dialog is left in the history", async ({ page }) => {
  await page.getByRole("link", { name: "Play Hot Dice" }).click();
  await button(page, "Start").click();
  await button(page, "Menu").click();
  await expect.poll(() => page.evaluate("history.state")).toBe("dialog");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, "Roll")).toBeVisible();
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(page.getByText("Playing well")).toBeVisible();
  await page.goBack();
  await button(page, "Menu").click();
  await page.reload();
  await button(page, "Menu").click();
  await button(page, "Close").click();
  await button(page, "Back").click();
  await expect(button(page, "Start a run")).toBeVisible();
});

test("a stale tab explains itself each time, and covers no control", async ({ page, context }) => {
  await start(page, "pad", {});
  const other = await context.newPage();
  for (const points of [100, 200]) {
    await other.goto("about:blank");
    await other.goto(page.url());
    await enter(other, points);
    await button(page, "Bust").click();
    await expect(page.getByText("moved on in another tab")).toBeVisible();
    await page.setViewportSize({ width: 360, height: 560 });
    await expect.poll(() => page.evaluate(misfits)).toEqual([]);
    await audit(page);
    await button(page, "Dismiss").click();
  }
});

test("an imported rule file takes the place of the form", async ({ page }) => {
  await visit(page, "#/new/pad");
  await page.getByRole("link", { name: "Edit" }).click();
  await button(page, "greed").click();
  await upload(page, "zilch.toml", "goal = 7000");
  await expect(page.getByLabel("Goal")).toHaveValue("7000");
  await button(page, "Use these rules").click();
  await expect(page.getByText("“zilch” is the name of a preset")).toBeInViewport();
  await page.getByLabel("Keep as").fill("Ours");
  await button(page, "Use these rules").click();
  await expect(page).toHaveURL(/new\/pad$/);
  await expect(page.getByText("6 dice, to 7,000")).toBeVisible();
});

test("Enter saves a correction, and the focus outlives its control", async ({ page }) => {
  await start(page, "pad", { goal: "1000" });
  await enter(page, 300, 200);
  await page.keyboard.press("Tab");
  await turns(page).first().press("Enter");
  await page.keyboard.type("1000\n");
  await expect(turns(page)).toHaveText(["1,000", "200"]);
  await button(page, "Undo").press("Enter");
  await expect(turns(page)).toHaveText(["300", "200"]);
  await expect(page.locator(".pad-side")).toBeFocused();
});

test("a pad takes a late player, a score and a winner, and undoes each", async ({ page }) => {
  await visit(page, "#/new/pad");
  await page.getByLabel("House rules", { exact: true }).selectOption({ label: "zilch" });
  await page.getByText("Scores so far").click();
  await page.getByLabel("Score of Player 1").fill("500");
  await button(page, "Change the sign").first().click();
  await start(page, "pad", { seats: ["Ada", "Bo"] });
  await expect(page.getByRole("banner")).toContainText("zilch to 10,000");
  await expect(page.getByRole("row", { name: /Start/ })).toHaveText("Start-5000");
  const scores = page.getByRole("row", { name: /Score/ }).getByRole("cell");
  await chooseInMenu(page, "Add a player");
  await page.getByLabel("Name", { exact: true }).fill("bo");
  await button(page, "Done").click();
  await expect(page.getByRole("dialog")).toContainText("Two players are called Bo");
  await page.getByLabel("Name", { exact: true }).fill("Cy");
  await button(page, "Done").click();
  await chooseInMenu(page, "Set a score", "Cy");
  await page.getByLabel("New score").fill("4,500");
  await button(page, "Done").click();
  await expect(scores).toHaveText(["−500", "0", "4,500"]);
  await chooseInMenu(page, "Name the winner", "Bo");
  await button(page, "Done").click();
  await expect(page.locator(".places")).toBeVisible();
  await page.reload();
  await expect(page.locator(".places li")).toHaveText(["1Bo0", "2Cy4,500", "3Ada−500"]);
  for (const left of [
    ["−500", "0", "4,500"],
    ["−500", "0", "0"],
    ["−500", "0"],
  ]) {
    await button(page, "Undo").click();
    await expect(scores).toHaveText(left);
  }
});

test("a new game offers the rival, the goal and the opening, and says you", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.getByRole("link", { name: "Play Hot Dice" }).click();
  for (const label of ["Player 2", "Goal", "Open with 500"])
    await expect(page.getByLabel(label, { exact: true })).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Open with 500").check();
  await fillIn(page, "hotdice", { seats: ["Ada", "careful"], goal: "1000" });
  await expect(page.getByText("6 dice, to 1,000, open with 500")).toBeVisible();
  await button(page, "Start").click();
  await expect(page.getByRole("banner")).toContainText("classic to 1,000, open with 500");
  await expect(page.locator(".headline")).toHaveText("Your turn");
  await expect(page.locator(".alert")).toHaveText("You have yet to open: a first bank needs 500.");
  await playOut(page, 500);
  await expect(page.getByText(/Games won: Ada/)).toBeVisible();
  await expect(page.getByRole("banner")).not.toContainText("Seed");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Play the same dice again" }).click();
  await expect(page.getByLabel("Seed")).toHaveValue(/^\d+$/);
  await visit(page, "#/new/pig");
  await page.reload();
  await expect(page.getByLabel("Name of Player 1")).toHaveValue("Ada");
});

test("dice are heard and felt, until that is switched off", async ({ page }) => {
  await page.evaluate(() => {
    const given = { sounds: 0, vibrations: [] as unknown[] };
    Reflect.set(window, "given", given);
    navigator.vibrate = (pattern) => given.vibrations.push(pattern) > 0;
    AudioScheduledSourceNode.prototype.stop = () => {
      given.sounds++;
    };
  });
  await start(page, "pig", { seats: ["Ada", "Bo"], seed: "2" });
  while (!(await page.locator(".is-bust").isVisible())) await step(page, 100);
  expect(await page.evaluate("given.vibrations.slice(-2)")).toEqual([[12], [140]]);
  expect(await page.evaluate("given.sounds")).toBeGreaterThan(3);
  await button(page, "Menu").click();
  for (const label of ["Sound", "Vibration"]) await page.getByLabel(label).uncheck();
  await button(page, "Close").click();
  const before = await page.evaluate("given");
  await tap(page, button(page, "Roll"));
  expect(await page.evaluate("given")).toEqual(before);
});

test("the screen stays awake on a pad and at the adviser, and only there", async ({ page }) => {
  await page.evaluate(() => {
    Reflect.set(window, "locks", 0);
    const add = (locks: number) =>
      Reflect.set(window, "locks", Number(Reflect.get(window, "locks")) + locks);
    const request = () => add(1) && Promise.resolve({ released: false, release: () => add(-1) });
    Object.assign(navigator.wakeLock, { request });
  });
  await start(page, "pad", {});
  await enter(page, 100);
  await expect.poll(() => page.evaluate("locks")).toBe(1);
  await visit(page, "#/");
  await expect.poll(() => page.evaluate("locks")).toBe(0);
  await page.getByRole("link", { name: "Pig adviser" }).click();
  await expect.poll(() => page.evaluate("locks")).toBe(1);
});

test("a browser without WebAssembly gets a plain message", async ({ page }) => {
  await page.addInitScript("delete window.WebAssembly");
  await page.reload();
  await expect(page.getByText("It needs Safari 16.4")).toBeVisible();
  await expect(page.getByRole("heading")).toBeHidden();
});

test("under 550 KB loads before the first roll, and the rest may fail", async ({
  page,
  context,
  host,
}) => {
  await context.route(/extras/, (route) => route.abort());
  await page.getByRole("link", { name: "Play Hot Dice" }).click();
  await button(page, "Start").click();
  await tap(page, button(page, "Roll"));
  await expect(page.getByLabel(/^Die \d, [1-6]/)).toHaveCount(6);
  const bytes = [...host.sent.values()].reduce((sum, size) => sum + size);
  console.log(`${(bytes / 1000).toFixed(0)} KB with gzip, in ${host.sent.size} files`);
  expect(bytes).toBeLessThan(550_000);
  await visit(page, "#/advise");
  await expect(page.getByText("could not be loaded")).toBeVisible();
  await context.unrouteAll();
  await tapIn(page, "152346");
  await button(page, "Solve").click();
  await expect(page.locator(".advice")).toContainText("you win");
});

test("a wild is a star in words too, and dice of one maker can be told apart", async ({ page }) => {
  await visit(page, "#/advise");
  await page.getByLabel("Rival", { exact: true }).fill("0");
  await button(page, "Table").click();
  await button(page, /^Your dice/).click();
  for (const die of ["Devil's head", "Painter's die B", "Painter's die G"])
    await page.getByLabel(die, { exact: true }).check();
  await button(page.getByRole("dialog", { name: "Your dice" }), "Done").click();
  await button(page, "Done").click();
  const isCut = (names: Element[]) =>
    names.some((it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight + 1);
  expect(await page.locator(".die-name").evaluateAll(isCut)).toBe(false);
  await tapIn(page, "w22346");
  await expect(page.locator(".moves")).toContainText("★");
  await expect(page.locator("main")).not.toContainText(/ w /);
});
