import type { Page } from "@playwright/test";
import { button, expect, start, tap, test } from "./player";

test.use({ serviceWorkers: "allow" });

async function installed(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

test("after one visit it starts, plays and solves with no host", async ({
  page,
  context,
  host,
}) => {
  await installed(page);
  const { errors } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  await page.close();
  host.stop();

  const later = await context.newPage();
  await later.goto(host.url);
  await start(later, "hotdice", { seats: ["Ada", "perfect"], goal: "4000", seed: "1" });
  await tap(later, button(later, "Roll"));
  await button(later, "Hint").click();
  await expect(later.locator(".hint")).toContainText("you win");
});

test("a game in mid-turn survives an update of the app", async ({ page, host }) => {
  await installed(page);
  await page.reload();
  await start(page, "hotdice", { seats: ["Ada", "Bo"], goal: "1000", seed: "1" });
  await tap(page, button(page, "Roll"));
  const dice = page.getByRole("group", { name: "Dice" });
  const before = await dice.ariaSnapshot();

  host.added.set("sw.js", "\n// The next release.");
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  expect(await dice.ariaSnapshot()).toBe(before);
});
