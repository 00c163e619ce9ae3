// The variants of Pig, games alone, and games of a fixed number of turns.

import type { Page } from "@playwright/test";
import { button, enter, expect, playOut, start, tapIn, test, turns, visit } from "./player";

async function chooseRules(page: Page, query: string): Promise<void> {
  await visit(page, `#/rules?${query}`);
  await button(page, "Use these rules").click();
  await expect(button(page, "Use these rules")).toBeHidden();
}

test("the Pig adviser knows the variants, a table and playing alone", async ({ page }) => {
  await visit(page, "#/advise/pig");
  for (const [label, points] of Object.entries({ You: "40", Rival: "60", "This turn": "18" }))
    await page.getByLabel(label, { exact: true }).fill(points);
  await page.getByLabel("Bad face").selectOption("6");
  await expect(page.getByText("Roll: you win 43.23% of the time.")).toBeVisible();
  await page.getByLabel("Rules").selectOption("two-dice");
  await expect(page.getByText("Roll: you win 46.06% of the time.")).toBeVisible();
  await page.getByLabel("Rivals").selectOption("2");
  await page.getByLabel("Rival 2").fill("90");
  await expect(page.getByText(/you win about/)).toBeVisible();
  await page.getByLabel("Rivals").selectOption("0");
  for (const label of ["You", "This turn"]) await page.getByLabel(label).fill("");
  await page.reload();
  await expect(page.getByText("the game takes 16.92 turns on average")).toBeVisible();
});

test("a pad of Pig takes a wipe-out and a question", async ({ page }) => {
  await visit(page, "#/new/pad");
  await page.getByLabel("Pig", { exact: true }).check();
  await expect(page).toHaveURL(/pigpad$/);
  await start(page, "pigpad", { seats: ["Ada", "Bo"], rules: "two-dice" });
  await enter(page, 40, 60);
  await button(page, "Ask about a turn").click();
  await page.getByLabel("Points so far").fill("18");
  await expect(page.getByRole("dialog")).toContainText("Roll: you win 46.06% of the time.");
  await page.keyboard.press("Escape");
  await button(page, "Wipe out").click();
  await expect(turns(page)).toHaveCount(3);
  await enter(page, 40);
  await expect(page.locator(".places li")).toHaveText(["1Bo100", "2Ada0"]);
});

test("a fixed number of turns is played to its end, with a rival and alone", async ({ page }) => {
  await chooseRules(page, "base=classic&ending=turns&turns=2&confirm=yes");
  await start(page, "hotdice", { seats: ["Ada", "perfect"], goal: null, seed: "3" });
  await expect(page.getByText("Turn 1 of 2.", { exact: true })).toBeVisible();
  await playOut(page, 300);
  await start(page, "hotdice", { seats: ["Ada"], goal: null, seed: "3" });
  await playOut(page, 300);
  await expect(page.getByText(/Best under these rules: [\d,]+, of 1 game/)).toBeVisible();
  await button(page, "Review").click();
  await expect(page.getByRole("figure")).toContainText("Your expected score");
});

test("the adviser counts the turns down, alone and against a rival", async ({ page }) => {
  await chooseRules(page, "base=classic&ending=turns&turns=2");
  await visit(page, "#/advise");
  await button(page, "Table").click();
  await page.getByLabel("Rivals").selectOption("alone");
  await button(page, "Done").click();
  for (const left of ["2", "1"]) {
    await expect(page.getByLabel("Turns left")).toHaveValue(left);
    await tapIn(page, "111234");
    await expect(page.locator(".advice")).toContainText("you end on");
    await button(page, /keep 1 1 1 and bank/i).click();
  }
  await expect(page.getByText("You finish with 2,000!")).toBeVisible();
  await button(page, "New game").click();
  await button(page, "Table").click();
  await page.getByLabel("Rivals").selectOption("1");
  await page.getByLabel("Your place in the round").selectOption("2");
  await button(page, "Done").click();
  await tapIn(page, "111234");
  await button(page, /keep 1 1 1 and bank/i).click();
  await page.getByLabel("What did Rival bank?").fill("1000");
  await button(page, "Enter").click();
  await expect(page.getByLabel("Turns left")).toHaveValue("1");
  await tapIn(page, "122346");
  await expect(page.locator(".advice")).toContainText("Keep 1 and bank: that wins the game.");
});
