// Progress, practice, the daily game and cards.
import type { Page } from "@playwright/test";
import { button, downloaded, expect, playOut, start, test, upload, visit } from "./player";

async function playTimidly(page: Page): Promise<void> {
  await start(page, "pig", { seats: ["Ada", "optimal"], goal: "40", seed: "1" });
  await playOut(page, 2);
}

test("a review leads with its theme, and a mistake can be tried again", async ({ page }) => {
  await playTimidly(page);
  await button(page, "Review").click();
  await expect(page.locator(".card").first()).toContainText("Your costliest habit");
  await page.getByRole("link", { name: "Try it again" }).first().click();
  await button(page, "Hold").click();
  await expect(page.getByText(/^That costs/)).toBeVisible();
  await button(page, "Back to the review").click();
  await page.getByRole("link", { name: "Try it again" }).first().click();
  await page.reload();
  await button(page, "Roll").click();
  await expect(page.getByText("Right.")).toBeVisible();
});

test("a drill is played to its end, and what it stores goes with the export", async ({
  page,
  browser,
  host,
}) => {
  await playTimidly(page);
  await visit(page, "#/drill/pig");
  await expect(page.getByText("1 of 10, from one of your games")).toBeVisible();
  for (let number = 1; number <= 10; number++) {
    await expect(page.getByText(`${number} of 10`)).toBeVisible();
    await page.keyboard.press("1");
    await expect(button(page, number < 10 ? "Next" : "Finish")).toBeVisible();
    await page.keyboard.press("Enter");
  }
  await expect(page.getByText(/\d right of 10/)).toBeVisible();
  await visit(page, "#/games");
  const backup = await downloaded(page, button(page, "Export everything").first());

  const other = await browser.newPage();
  await other.goto(`${host.url}#/games`);
  await upload(other, "backup.json", backup);
  await expect(other.getByText("has been added")).toBeVisible();
  await visit(other, "#/progress");
  await expect(other.getByText(/Your decisions give away .* over 1 game/)).toBeVisible();
  await visit(other, "#/drill/pig");
  // Those that were answered today are not due again.
  await expect(other.getByText("1 of 10", { exact: true })).toBeVisible();
  await other.close();
});

test("the daily game is played once, and its line is shared", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("link", { name: "Daily game" }).click();
  await playOut(page, 300);
  await visit(page, "#/daily");
  await button(page, "Share").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^pushluck daily \d{4}-\d\d-\d\d: [\d,]+, against expert's/,
  );
});

test("a card prints on one page, and its file can be taken", async ({ page }) => {
  await visit(page, "#/card/pig");
  await expect(page.getByText("gives away exactly 0.312%")).toBeVisible({ timeout: 20_000 });
  expect(await downloaded(page, button(page, "Download its file"))).toContain("hold_at = 21");
  await visit(page, "#/card/hotdice");
  await page.getByLabel("Goal").fill("2000");
  await expect(page.getByText("Hot Dice, classic to 2,000")).toBeVisible({ timeout: 20_000 });
  expect((await page.pdf()).toString("latin1")).toContain("/Count 1\n");
});
