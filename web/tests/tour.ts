// A walk through every screen, which stops at each to check it or to take its picture.

import type { Page } from "@playwright/test";
import { button, enter, expect, fillIn, playOut, start, step, tap, tapIn, visit } from "./player";

type Stop = (name: string) => Promise<void>;

const EIGHT = [
  "Ada",
  "Christopher-Alexander",
  "relaxed",
  "careful",
  "expert",
  "near-perfect",
  "Christopher-Alexandra",
  "Gran",
];

async function steps(page: Page, count: number, stopAt: number): Promise<void> {
  for (let made = 0; made < count; made++) await step(page, stopAt);
}

async function stepUntil(page: Page, selector: string, stopAt: number): Promise<void> {
  while (!(await page.locator(selector).first().isVisible()))
    expect(await step(page, stopAt)).toBe(true);
}

export const tours: Record<string, (page: Page, stop: Stop) => Promise<void>> = {
  async menus(page, stop) {
    await stop("home");
    await button(page, "Settings").click();
    await stop("settings");
    for (const [address, name, shown] of [
      ["#/how", "how-to-play", "Scoring"],
      ["#/rules", "house-rules", "Lowest score"],
      ["#/fame", "fame-empty", "No run is here yet"],
      ["#/game/0123", "lost", "no such game"],
    ] as const) {
      await visit(page, address);
      await expect(page.getByText(shown).first()).toBeVisible();
      await stop(name);
    }
    await fillIn(page, "hotdice", { seats: ["Ada", "Bo", "expert"] });
    await stop("new-table");
    await fillIn(page, "pad", {});
    await stop("new-pad");
  },

  async hotdice(page, stop) {
    await start(page, "hotdice", { seats: ["Ada", "expert"], goal: "4000", seed: "11" });
    await stop("hotdice-start");
    await tap(page, button(page, "Meter"));
    await steps(page, 7, 300);
    await stepUntil(page, ".aside-row .faces:has(~ *)", 600);
    await tap(page, button(page, "Hint"));
    await expect(page.locator(".hint")).toContainText("you win");
    await page.locator(".thrown", { hasText: "keep" }).first().click();
    await expect(page.locator(".thrown.kept")).toBeVisible();
    await stop("hotdice");
    await button(page, "Menu").click();
    await stop("game-menu");
    await page.keyboard.press("Escape");
    await playOut(page, 400);
    await stop("hotdice-over");
    await button(page, "Review").click();
    await expect(page.getByRole("figure")).toBeVisible();
    await stop("review");
  },

  async moments(page, stop) {
    await start(page, "hotdice", { seats: ["Ada", "Bo"], seed: "5" });
    await tap(page, button(page, "Tutor"));
    await stepUntil(page, ".is-hot", 5000);
    await stop("hot-dice");
    await stepUntil(page, ".is-bust", 5000);
    await stop("bust");
  },

  async eight(page, stop) {
    await start(page, "hotdice", { seats: EIGHT, rules: "farkle", goal: "3000", seed: "3" });
    await tap(page, button(page, "Meter"));
    await steps(page, 14, 500);
    await stepUntil(page, "button.thrown", 500);
    await tap(page, button(page, "Hint"));
    await expect(page.locator(".hint")).toContainText("you win");
    await stop("eight-players");
    await page.locator(".thrown.idle").first().click();
    await expect(page.locator(".prompt.bad")).toBeVisible();
    await stop("illegal-keep");
    await playOut(page, 500);
    await stop("eight-over");
  },

  async padOfEight(page, stop) {
    const seats = [
      ...EIGHT.slice(0, 2),
      "Bo",
      "Maximiliana Featherstonehaugh",
      "Cy",
      "Di",
      ...EIGHT.slice(6),
    ];
    await start(page, "pad", { seats, rules: "zilch", goal: "20000" });
    await enter(page, 10450, 0, 1050, 350, 300, 12100, 0, 400, 0);
    await stop("pad-of-eight");
    await button(page, "Menu").click();
    await stop("pad-menu");
    await button(page, "Set a score").click();
    await page.getByLabel("New score").fill("19000");
    await stop("set-score");
    await button(page, "Done").click();
    await enter(page, 1000);
    await stop("pad-last-turns");
    await enter(page, 0, 0, 0, 0, 0, 0, 0);
    await stop("final-standings");
  },

  async pig(page, stop) {
    await start(page, "pig", { seats: ["Ada", "optimal"], seed: "2" });
    await steps(page, 18, 16);
    await stepUntil(page, ".aside-row:has(.stake) .die + .die", 20);
    await tap(page, button(page, "Hint"));
    await stop("pig");
    await visit(page, "#/advise/pig");
    await page.getByLabel("This turn").fill("22");
    await expect(page.getByText(/^Hold/)).toBeVisible();
    await stop("pig-adviser");
    await visit(page, "#/games");
    await expect(page.locator(".standings")).toBeVisible();
    await stop("saved-games");
  },

  async family(page, stop) {
    await fillIn(page, "pig", { seats: ["Ada", "race", "optimal"], rules: "two-dice", seed: "4" });
    await stop("new-pig");
    await button(page, "Start").click();
    await stepUntil(page, ".aside-row:has(.stake) .die + .die", 30);
    await tap(page, button(page, "Hint"));
    await stop("two-dice");
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await start(page, "pig", { seats: ["Ada"], rules: "tossed-pigs", goal: "60", seed: "6" });
    await stop("pigs-start");
    await stepUntil(page, ".aside-row:has(.stake) .die + .die + .die", 30);
    await stop("pigs");
    await playOut(page, 20);
    await stop("alone-over");
    await button(page, "Review").click();
    await expect(page.getByRole("figure")).toContainText("expected turns");
    await stop("review-alone");
    await visit(page, "#/fame");
    await expect(
      page.getByRole("row", { name: /Ada Pig tossed-pigs to 60 \d+ turns/ }),
    ).toBeVisible();
    await stop("best-alone");
    await start(page, "pigpad", { seats: ["Ada", "Bo", "Cy"], rules: "two-dice" });
    await enter(page, 20, 0, 14);
    await stop("pig-pad");
  },

  async coach(page, stop) {
    await visit(page, "#/progress");
    await expect(page.getByText("games counts yet")).toBeVisible();
    await stop("progress-empty");
    for (const seed of ["1", "2", "3"]) {
      await start(page, "hotdice", { seats: ["Ada", "expert"], goal: "1000", seed });
      await playOut(page, 100);
    }
    await visit(page, "#/progress");
    await expect(page.getByRole("figure")).toBeVisible();
    await stop("progress");
    await page.getByRole("link", { name: "Drill Hot Dice" }).click();
    await expect(page.getByText("1 of 10, from one of your games")).toBeVisible({
      timeout: 20_000,
    });
    await stop("drill");
    await page.locator(".answers button").last().click();
    await stop("drill-answer");
    await visit(page, "#/card/hotdice");
    await expect(page.getByText("gives away exactly")).toBeVisible({ timeout: 20_000 });
    await stop("card");
  },

  async pad(page, stop) {
    await start(page, "pad", { seats: ["Gran", "Ada", "Bo", "Cy"], goal: "4000" });
    await enter(page, 450, 0, 1050, 350, 300, 2100, 0, 400, 0, 600);
    await expect(page.getByRole("row", { name: /Chance/ })).toBeVisible();
    await button(page, "3").click();
    await button(page, "50").click();
    await stop("score-pad");
    await button(page, "Ask about a roll").click();
    await page.getByLabel("Points set aside").fill("200");
    await tapIn(page, "1534x");
    await expect(page.getByRole("dialog")).toContainText("you win");
    await stop("score-pad-question");
    await page.keyboard.press("Escape");
    await button(page, "Undo").click();
    await enter(page, 3000, 0, 0, 0);
    await stop("score-pad-over");
    await button(page, "Review").click();
    await expect(page.getByRole("figure")).toBeVisible();
    await stop("review-of-four");
    await visit(page, "#/fame");
    await expect(page.getByRole("row", { name: /Gran/ })).toBeVisible();
    await stop("fame");
    await visit(page, "#/history");
    await expect(page.locator(".standings").first()).toContainText("(won)");
    await stop("history");
    await button(page, "Correct, rename or delete").first().click();
    await stop("history-changes");
  },

  async adviser(page, stop) {
    await visit(page, "#/advise");
    await page.getByLabel("You", { exact: true }).fill("9,650");
    await page.getByLabel("Rival", { exact: true }).fill("9,900");
    await page.getByLabel("This turn").fill("200");
    await tapIn(page, "153");
    await expect(page.getByRole("progressbar")).toBeHidden();
    await stop("adviser-entry");
    await tapIn(page, "4x");
    await expect(page.locator(".advice")).toContainText("you win");
    await stop("adviser");
    await button(page, /keep 1 and bank/i).click();
    await expect(page.getByLabel("What did Rival bank?")).toBeVisible();
    await stop("adviser-rival");
    await button(page, "Table").click();
    await stop("adviser-table");
    await page.getByLabel("House rules", { exact: true }).selectOption({ label: "zilch" });
    await button(page, "New game").click();
    await expect(page.getByLabel("You: busts")).toBeVisible();
    await stop("adviser-with-busts");
  },

  async kingdomCome(page, stop) {
    await visit(page, "#/kingdom-come");
    for (const die of ["Weighted", "Odd", "Devil's head", "Favourable"])
      await page.getByLabel(die, { exact: true }).check();
    await button(page, "One Odd more").click();
    await page.evaluate(() => scrollTo(0, 0));
    await stop("kingdom-come");
    await button(page, "Find the best six").click();
    await expect(page.getByText("Proved")).toBeVisible();
    await stop("best-six");
    await button(page, "Advise my match").click();
    await tapIn(page, "15");
    await stop("adviser-with-dice");
    await page.goBack();
    await button(page, "Find the best six").click();
    await button(page, "Practise").click();
    await button(page, "Start").click();
    await tap(page, button(page, "Roll"));
    await stop("weighted-dice");
  },
};
