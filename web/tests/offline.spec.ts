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
  await later.goto(`${host.url}?from=a-friend`);
  await start(later, "hotdice", { seats: ["Ada", "perfect"], goal: "4000", seed: "1" });
  await tap(later, button(later, "Roll"));
  await button(later, "Hint").click();
  await expect(later.locator(".hint")).toContainText("you win");
});

for (const visit of ["first", "later"]) {
  test(`a game in mid-turn survives an update of the app, on a ${visit} visit`, async ({
    page,
    context,
    host,
  }) => {
    await installed(page);
    if (visit === "later") await page.reload();
    await start(page, "hotdice", { seats: ["Ada", "Bo"], goal: "1000", seed: "1" });
    await tap(page, button(page, "Roll"));
    const dice = page.getByRole("group", { name: "Dice" });
    const before = await dice.ariaSnapshot();
    const other = await context.newPage();
    await other.goto(host.url);

    host.added.set("sw.js", "\n// The next release.");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(button(other, "Reload")).toBeVisible();
    const reloads = [page, other].map((tab) => tab.waitForEvent("load"));
    await Promise.all([...reloads, button(page, "Reload").click()]);
    expect(await dice.ariaSnapshot()).toBe(before);
    await expect(button(page, "Reload")).toBeHidden();
  });
}

test("a page that is left open looks for updates", async ({ page, host }) => {
  await page.clock.install();
  await page.reload();
  await installed(page);
  host.added.set("sw.js", "\n// The next release.");
  await expect(async () => {
    await page.clock.fastForward("01:00:00");
    await expect(button(page, "Reload")).toBeVisible({ timeout: 2000 });
  }).toPass();
});

test("a neighbour below the page's path keeps its pages and its cache", async ({ page, host }) => {
  const cache = `workbox-precache-v2-${host.url}blog/`;
  host.added.set("blog/index.html", "<h1>A blog</h1>");
  await installed(page);
  await page.evaluate((name) => caches.open(name).then(() => null), cache);
  // Caches are swept when a new version takes over.
  host.added.set("sw.js", "\n// The next release.");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await page.goto(`${host.url}blog/`);
  await expect(page.getByRole("heading")).toHaveText("A blog");
  expect(await page.evaluate(() => caches.keys())).toContain(cache);
});
