import type { Page } from "@playwright/test";
import { button, enter, expect, start, tap, test, upload, visit } from "./player";
import { fixture } from "./terminal";

const standings = (page: Page) => page.locator(".standings");

async function changes(page: Page): Promise<void> {
  await visit(page, "#/history");
  await button(page, "Correct, rename or delete").first().click();
}

async function expectWins(page: Page, rows: string[]): Promise<void> {
  await visit(page, "#/fame");
  await expect(page.getByText("No run is here yet")).toBeVisible();
  await expect(page.locator("tbody tr")).toHaveText(rows);
}

test("a slip that ended a pad is corrected later, and the wins follow", async ({ page }) => {
  await start(page, "pad", { seats: ["Ada", "Bo"], rules: "kingdom-come" });
  await enter(page, 300, 200, 5000);
  await expectWins(page, ["Ada11100%", "Bo010%"]);

  await changes(page);
  await page.getByRole("link", { name: "Reopen it" }).click();
  await button(page, /correct turn 2 of Ada/).click();
  await page.keyboard.type("300+200\n");
  await expect(page.getByRole("row", { name: "Score 800 200" })).toBeVisible();
  await page.reload();
  await tap(page, button(page, "Undo"));
  await expect(page.locator(".places strong")).toHaveText(["5,300", "200"]);
  await tap(page, button(page, "Undo"));
  await enter(page, 500, 4000);
  await expectWins(page, ["Bo11100%", "Ada010%"]);

  await changes(page);
  await page.getByLabel("Player", { exact: true }).selectOption("Bo");
  await page.getByLabel("New name").fill("ada");
  await button(page, "Rename").click();
  await expect(page.getByRole("alert")).toContainText("Two players are called Ada");
  await page.getByLabel("New name").fill("Cy");
  await button(page, "Rename").click();
  await expect(standings(page)).toHaveText(["Ada 800 · Cy 4,200 (won)"]);
  await standings(page).click();
  await expect(button(page, "Cy")).toBeVisible();
  await expectWins(page, ["Cy11100%", "Ada010%"]);

  await changes(page);
  await button(page, "Delete the game").click();
  await button(page, "Delete").click();
  await expect(page.getByText("Each game that you finish")).toBeVisible();
  await expectWins(page, []);
});

test("old results and imported records are listed, and can be removed", async ({ page }) => {
  await visit(page, "#/history");
  await upload(page, "hall.json", fixture("hall-of-fame-1.json"));
  await expect(page.locator("tbody tr")).toHaveCount(4);
  await button(page, "Dismiss").click();
  for (let times = 0; times < 2; times++) {
    await visit(page, "#/history");
    await expect(standings(page).first()).toBeVisible();
    await upload(page, "game.json", fixture("record-2-hotdice.json"));
    await expect(page.getByRole("figure")).toBeVisible();
  }
  await changes(page);
  await expect(standings(page)).toHaveCount(5);
  await button(page, "Delete the game").click();
  await button(page, "Delete").click();
  await expect(standings(page)).toHaveCount(4);
  await visit(page, "#/fame");
  await expect(page.locator("tbody tr")).toHaveCount(3);
});
