import type { Browser, Page } from "@playwright/test";
import {
  audit,
  button,
  downloaded,
  enter,
  expect,
  start,
  tap,
  test,
  turns,
  upload,
  visit,
} from "./player";
import { RELEASED, notices, plant, stored } from "./stored";
import { fixture } from "./terminal";

async function exported(page: Page): Promise<string> {
  await visit(page, "#/games");
  return downloaded(page, button(page, "Export everything"));
}

/** Imports a file, and gives the page's report of it. */
async function imported(page: Page, file: string): Promise<string[]> {
  await visit(page, "#/fame");
  await expect(page.getByText("Pig runs").first()).toBeVisible();
  await upload(page, "backup.json", file);
  await expect(page.getByRole("alert")).toBeVisible();
  return page.getByRole("alert").locator("p").allTextContents();
}

function backupOf(files: Record<string, unknown>, settings = {}): string {
  return JSON.stringify({ format: "pushluck-backup", version: 1, settings, files });
}

async function otherDevice(browser: Browser, page: Page): Promise<Page> {
  const other = await browser.newPage();
  await other.goto(new URL("#/", page.url()).href);
  return other;
}

const standings = (page: Page) => page.locator(".standings");
const ADDED = "The file has been added to what was here.";

test("everything goes to another device, with kinds of file yet to come, and only once", async ({
  page,
  browser,
}) => {
  const files = { ...RELEASED.files, "drills/1": "a drill", "league.json": "{}" };
  await plant(page, { ...RELEASED, files });
  await visit(page, "#/games");
  await expect(standings(page)).toHaveCount(5);
  const [file, other] = [await exported(page), await otherDevice(browser, page)];
  expect(await imported(other, file)).toEqual([ADDED]);
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(standings(other)).toHaveText(await standings(page).allTextContents());
  const there = await stored(other);
  // The wins are written in the newest version, so they are checked on screen below.
  const asTheyWere = (all: object) =>
    Object.entries(all).filter(([name]) => !name.startsWith("notes/") && !name.includes("wins"));
  expect(asTheyWere(there)).toEqual(asTheyWere(await stored(page)));
  expect(Object.keys(there)).toEqual(expect.arrayContaining(Object.keys(files)));
  expect(await other.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toEqual(
    RELEASED.localStorage,
  );
  await audit(other);

  expect(await imported(other, file)).toEqual(["No game, result or rules were added."]);
  expect(await stored(other)).toEqual(there);
  await visit(other, "#/fame");
  for (const name of ["Gran 1 1 100%", "Ada 1 2 50%", "expert 0 1 0%"])
    await expect(other.getByRole("row", { name })).toBeVisible();
  await other.close();
});

test("a game that was played on replaces its earlier self, and one that forked is kept twice", async ({
  page,
  browser,
}) => {
  await start(page, "pad", { seats: ["Ada", "Bo"], goal: "5000" });
  await enter(page, 500);
  const [game, other] = [page.url(), await otherDevice(browser, page)];
  const first = await exported(page);
  await imported(other, first);
  await other.goto(game);
  await enter(other, 300);
  await button(other, /correct turn 1 of Ada/).click();
  await other.keyboard.type("550\n");
  await expect(turns(other)).toHaveText(["550", "300"]);
  for (const file of [await exported(other), first]) {
    await imported(page, file);
    await expect(standings(page)).toHaveText(["Ada 550 · Bo 300"]);
  }

  for (const [tab, points] of [
    [page, 100],
    [other, 200],
  ] as const) {
    await tab.goto(game);
    await enter(tab, points);
  }
  const forked = await exported(other);
  expect((await imported(page, forked))[1]).toContain("went on differently in two places");
  await imported(page, forked);
  await expect(standings(page)).toHaveText(["Ada 750 · Bo 300", "Ada 650 · Bo 300"]);
  await other.close();
});

test("an old export does not bring back a win that was taken back", async ({ page }) => {
  await start(page, "pad", { seats: ["Ada", "Bo"], goal: "500" });
  await enter(page, 500, 0);
  const [game, file] = [page.url(), await exported(page)];
  await page.goto(game);
  await tap(page, button(page, "Undo"));
  await imported(page, file);
  await visit(page, "#/fame");
  await expect(page.getByText("No game of Hot Dice")).toBeVisible();
});

test("finished games are all kept, however many come", async ({ page }) => {
  await start(page, "pad", { seats: ["Ada", "Bo"], goal: "500" });
  await enter(page, 500, 0);
  const save = Object.entries(await stored(page)).find(([name]) => name.startsWith("saves/"))?.[1];
  const note = JSON.stringify({ time: Date.now(), isEntered: true });
  const games = Array.from({ length: 25 }, (_, at) => `${at}`.padStart(16, "0")).flatMap(
    (id): [string, unknown][] => [
      [`saves/${id}`, save],
      [`notes/${id}`, note],
    ],
  );
  await imported(page, backupOf(Object.fromEntries(games)));
  await visit(page, "#/history");
  await button(page, "Show more").click();
  await expect(standings(page)).toHaveCount(26);
});

test("an import keeps what is here, and names what it cannot read", async ({ page }) => {
  const here = {
    "rules/ours": "goal = 3000\n",
    "hotdice-wins.json": "{ half a bo",
    "saves/00000000000000aa": "{ half a ga",
    "league.json": "ours",
  };
  await stored(page, { ...here, "collection.txt": "2xodd, weighted\n" });
  await button(page, "Settings").click();
  await page.getByLabel("Light").check();
  const file = backupOf(
    {
      "rules/ours": "goal = 4000\n",
      "rules/later": "version = 9",
      "collection.txt": "odd, 3xweighted\n",
      "hall-of-fame.json": fixture("hall-of-fame-1.json").slice(0, 90),
      "hotdice-wins.json": fixture("wins-1.json"),
      "saves/00000000000000aa": fixture("save-1-ladder.json"),
      "saves/00000000000000cc": "{",
      "league.json": "theirs",
      "<b>number</b>": 7,
    },
    { theme: '"dark"', pace: '"slow"', position: "[]" },
  );
  const report = await imported(page, file);
  expect(report.flatMap((line) => /“(.*?)” was left out/.exec(line)?.[1] ?? [])).toEqual([
    "rules/later",
    "hall-of-fame.json",
    "hotdice-wins.json",
    "league.json",
    "<b>number</b>",
    "saves/00000000000000cc",
    "position",
  ]);
  await imported(page, file);
  const now = await stored(page);
  expect(now).toMatchObject({ ...here, "rules/ours (2)": "goal = 4000\n" });
  expect(Object.keys(now).filter((name) => name.startsWith("rules/"))).toHaveLength(2);
  await expect(page.getByRole("link", { name: /Pig run/ })).toHaveCount(1);
  await visit(page, "#/kingdom-come");
  await expect(page.getByText("You own: 2 Odd, 3 Weighted")).toBeVisible();
  await visit(page, "#/");
  await button(page, "Settings").click();
  await expect(page.getByLabel("Light")).toBeChecked();
  await expect(page.getByLabel("Slow")).toBeChecked();

  await visit(page, "#/fame");
  for (const [content, cause] of [
    [file.slice(0, 300), "cut short"],
    [file.replace('"version":1', '"version":2'), "newer version"],
  ] as const) {
    await upload(page, "backup.json", content);
    await expect(notices(page)).toContainText(cause);
  }
  expect(await stored(page)).toEqual(now);
});

for (const isGranted of [true, false]) {
  test(`it asks to persist, and ${isGranted ? "then says no more" : "offers to install if refused"}`, async ({
    page,
  }) => {
    await page.addInitScript(
      `window.asked = 0; navigator.storage.persist = async () => (asked++, ${String(isGranted)})`,
    );
    await page.reload();
    await start(page, "pad", { seats: ["Ada", "Bo"] });
    await enter(page, 500, 300);
    expect(await page.evaluate("asked")).toBe(1);
    await visit(page, "#/");
    await expect(standings(page)).toBeVisible();
    if (isGranted) await visit(page, "#/games");
    await expect(button(page, "Export everything")).toBeVisible();
    await expect(page.getByText("Add to Home Screen")).toHaveCount(isGranted ? 0 : 1);
    if (isGranted) return;
    await audit(page);
    await page.evaluate(`dispatchEvent(Object.assign(new Event("beforeinstallprompt"),
      { prompt: async () => (window.wasPrompted = true) }))`);
    await button(page, /^Install/).click();
    expect(await page.evaluate("window.wasPrompted")).toBe(true);
  });
}
