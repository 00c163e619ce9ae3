// What version 0.1 stored opens whole. The expected values are what that version's page showed.

import type { Page } from "@playwright/test";
import { button, downloaded, enter, expect, tap, test, turns, visit } from "./player";
import { RELEASED, notices, plant } from "./stored";

const GAMES = {
  hotdice: "c27db8ef1d1daa5f",
  weighted: "0d6ca7ed72dea4a4",
  pad: "fbd008aa7658585a",
  match: "aa224217487fa3e1",
  run: "60296799834b9383",
  unnamedRun: "08dd9b087d90977a",
  finishedPad: "d956a7ee9a3b16f3",
  finishedHotdice: "8882c8533c8ce0ce",
  finishedRun: "9050d4c0ed2aa33c",
};

interface Played {
  games: { players: unknown; actions: unknown }[];
}

const movesOf = ({ games }: Played) => games.map(({ players, actions }) => ({ players, actions }));
const open = (page: Page, id: string) => visit(page, `#/game/${id}`);

test.beforeEach(({ page }) => plant(page, RELEASED));
test.afterEach(async ({ page }) => {
  // An open dialog hides all that is behind it.
  await page.keyboard.press("Escape");
  await expect(notices(page)).toBeEmpty();
});

test("every game is listed, with all its moves", async ({ page }) => {
  await visit(page, "#/games");
  await expect(page.locator(".standings")).toHaveText([
    "Ada 350 · Bo 0",
    "Ada 600 · Bo 650",
    "Gran 900 · Ada 1,050 · Bo 500",
    "Ada 13 · Bo 13",
    "You 0 · Truffle 0",
  ]);
  await visit(page, "#/history");
  await expect(page.locator(".standings")).toHaveText([
    "Gran 1,050 (won) · Ada 200",
    "Ada 1,100 (won) · Blaze 300",
    "You 0 · Truffle 0",
    "Zoë 0 · Truffle 0",
    "Ada −200 · Bo 2,100 (won)",
  ]);
  for (const id of Object.values(GAMES)) {
    await open(page, id);
    await button(page, "Menu").click();
    const record = JSON.parse(await downloaded(page, button(page, "Export the record"))) as Played;
    const save = JSON.parse(RELEASED.files[`saves/${id}`] ?? "") as { record: Played };
    expect(movesOf(record)).toEqual(movesOf(save.record));
  }
});

test("unfinished games go on, with the dice that were to come", async ({ page }) => {
  const status = page.locator("p[role=status]");
  await open(page, GAMES.hotdice);
  for (const aid of ["Tutor", "Meter"])
    await expect(button(page, aid)).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("list", { name: "Scores" })).toContainText("51%");
  await tap(page, button(page, "Roll"));
  await expect(status).toContainText("Bo rolls 2 4 5 6 6 6.");

  await open(page, GAMES.weighted);
  await tap(page, button(page, "Select all"));
  await tap(page, button(page, /^Bank/));
  await tap(page, button(page, "Roll"));
  await expect(status).toContainText("Ada rolls 5 3 5 2 5 2.");

  await open(page, GAMES.match);
  await expect(page.getByText("to 50")).toBeVisible();
  await tap(page, button(page, "Roll"));
  await expect(status).toContainText("Ada rolls 3: 6 this turn.");

  await open(page, GAMES.run);
  await expect(page.getByText("Streak 1 · Truffle opens")).toBeVisible();
  await tap(page, button(page, "Roll"));
  await expect(status).toContainText("You roll 3: 9 this turn.");

  await open(page, GAMES.pad);
  await expect(page.getByRole("columnheader", { name: "Bo left" })).toBeVisible();
  await expect(page.getByRole("row", { name: "Needs 2,100 1,950" })).toBeVisible();
  await enter(page, 100);
  await expect(turns(page)).toHaveText(["650", "bust", "500", "250", "1,050", "100"]);
});

test("results stay, are reviewed, and take new entries", async ({ page }) => {
  await open(page, GAMES.finishedPad);
  await expect(page.getByText("Games won: Gran (1 of 1), Ada (1 of 2).")).toBeVisible();
  for (const id of [GAMES.finishedHotdice, GAMES.finishedRun, "1798512852697-065d9ae0d98174a3"]) {
    await visit(page, `#/review/${id}`);
    await expect(page.getByRole("figure")).toBeVisible();
  }
  await expect(page.getByText("2 mistakes in 2 decisions")).toBeVisible();
  await open(page, GAMES.unnamedRun);
  await page.getByLabel("Your name").fill("Bo");
  await tap(page, button(page, "Enter"));
  await visit(page, "#/fame");
  for (const name of [
    "1 Zoë 2026-12-29 1 10,045",
    /^2 Bo .* 1 10,045$/,
    "Gran 1 1 100%",
    "Ada 1 2 50%",
    "expert 0 1 0%",
  ])
    await expect(page.getByRole("row", { name })).toBeVisible();
});

test("settings, rules, dice, the advisers and half-filled forms are as they were", async ({
  page,
}) => {
  await button(page, "Settings").click();
  for (const choice of ["Fast", "Dark"]) await expect(page.getByLabel(choice)).toBeChecked();
  await expect(page.getByLabel("Play with single keys")).not.toBeChecked();

  for (const [address, fields, shown] of [
    ["new/pig", { "Name of Player 1": "Ada", "Name of Player 2": "Bo", Goal: "50" }, "Seed"],
    ["new/hotdice", { "Name of Player 2": "Bo", Goal: "" }, "6 dice, to 3,000, open with 500"],
    ["new/pad", { "Score of Cy": "750", "Player 3": "careful", Goal: "2500" }, "Score of Di"],
    ["rules", { "Keep as": "Gran's rules", Goal: "3000" }, "open with 500"],
    ["advise", { You: "1,650", Rival: "900" }, "Keep 1 5 and bank: you win 68.60% of the time."],
    ["advise/pig", { You: "41", Rival: "49" }, "Hold: you win 60.23% of the time."],
    ["kingdom-come", { Goal: "1500" }, "Weighted, Devil's head, Tengri's, Balatro's, 2 Odd"],
  ] as const) {
    await visit(page, `#/${address}`);
    await expect(page.getByText(shown).first()).toBeVisible();
    for (const [label, value] of Object.entries<string>(fields))
      await expect(page.getByLabel(label, { exact: true })).toHaveValue(value);
  }

  await visit(page, "#/rules");
  await button(page, "classic").click();
  await button(page, "Gran's rules").click();
  await expect(page.getByText("6 dice, to 3,000, open with 500")).toBeVisible();
});
