import type { Page } from "@playwright/test";
import { DESK_WORKER } from "./host";
import {
  audit,
  button,
  downloaded,
  enter,
  expect,
  playOut,
  start,
  tap,
  test,
  visit,
} from "./player";
import { fixture } from "./terminal";

/** Writes these files to the page's database, and gives all that it then holds. */
function stored(page: Page, files: Record<string, string> = {}): Promise<Record<string, string>> {
  return page.evaluate(async (files) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((done) => (request.onsuccess = () => done(request.result)));
    const opening = indexedDB.open("pushluck", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    const store = (await result(opening)).transaction("files", "readwrite").objectStore("files");
    for (const [name, text] of Object.entries(files)) store.put(text, name);
    const [names, texts] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    return Object.fromEntries(names.map((name, index) => [name, texts[index]])) as typeof files;
  }, files);
}

const notices = (page: Page) => page.getByRole("complementary", { name: "Notices" });

test("what the released terminal stored opens here too", async ({ page }) => {
  await stored(page, {
    "saves/0000000000000001": fixture("save-1-ladder.json"),
    "saves/0000000000000002": fixture("save-2-score-pad.json"),
    "rules/ours": fixture("rules-1.toml"),
  });
  await visit(page, "#/games");
  await expect(page.getByRole("link", { name: /Pig run|score pad/ })).toHaveCount(2);
  await visit(page, "#/rules");
  await expect(button(page, "ours")).toBeVisible();
});

test("a roll is saved before it is shown", async ({ page, context }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await start(page, "hotdice", { seats: ["Ada", "Bo"], goal: "1000", seed: "1" });
  await button(page, "Roll").click();
  await page.waitForFunction(() => document.querySelector(".tumbling"));
  await page.close();
  const later = await context.newPage();
  await later.goto(page.url());
  await expect(later.getByText("Select dice to keep.").first()).toBeVisible();
});

test("a tab that is behind catches up, and overwrites nothing", async ({ page, context }) => {
  await start(page, "pad", { seats: ["Ada", "Bo"], goal: "2000" });
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(button(other, "Bust")).toBeEnabled();
  await enter(page, 500, 300);
  await button(other, "Bust").click();
  await expect(notices(other)).toContainText("moved on in another tab");
  await expect(other.locator(".sheet tbody button")).toHaveText(["500", "300"]);
});

test("games that end at once in two tabs are both counted", async ({ page, context, host }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await tab.goto(host.url);
    await start(tab, "pad", { seats: ["Ada", "Bo"], goal: "500" });
    await enter(tab, 500);
  }
  await Promise.all(tabs.map((tab) => enter(tab, 0)));
  await visit(page, "#/fame");
  await expect(page.getByRole("row", { name: "Ada 2 2 100%" })).toBeVisible();
});

test("damaged or newer data is named and never overwritten", async ({ page }) => {
  const files = {
    "hotdice-wins.json": fixture("wins-1.json").replace(/"version": *1/, '"version": 9'),
    "saves/00000000000000aa": "{ half a ga",
    "rules/ours": "version = 9",
    "collection.txt": "3 dice of a later game",
  };
  await stored(page, files);
  await start(page, "pad", { seats: ["Ada", "Bo"], goal: "500" });
  await enter(page, 500, 0);
  const game = page.url();
  await expect(notices(page)).toContainText("The record of wins is from a newer version");
  await audit(page);
  await button(notices(page), "Dismiss").click();
  await visit(page, "#/game/00000000000000aa");
  await expect(page.getByRole("alert")).toContainText("This saved game is damaged");
  await visit(page, "#/kingdom-come");
  await expect(page.getByText("Your collection cannot be read")).toBeVisible();
  await visit(page, "#/rules?name=ours&goal=500");
  await button(page, "Use these rules").click();
  await button(notices(page), "Dismiss").click();
  expect(await stored(page)).toMatchObject(files);

  // Once the player has cleared the way, the game that waited is entered.
  await visit(page, "#/fame");
  expect(await downloaded(page, button(page, "Download a copy"))).toBe(files["hotdice-wins.json"]);
  await button(page, /^Delete/).click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(page.getByText("No game of Hot Dice")).toBeVisible();
  await page.goto(game);
  await expect(page.getByText("Games won: Ada 1 of 1")).toBeVisible();
});

test("with storage blocked it warns, and plays on", async ({ page, host }) => {
  const refuse = '() => { throw new DOMException("Denied", "SecurityError"); }';
  host.added.set(DESK_WORKER, `;IDBFactory.prototype.open = ${refuse};`);
  await page.addInitScript(`Object.defineProperty(window, "localStorage", { get: ${refuse} })`);
  await page.reload();
  await expect(notices(page)).toContainText("not letting pushluck store anything");
  await button(notices(page), "Dismiss").click();
  await start(page, "hotdice", { seats: ["Ada", "expert"], goal: "500", seed: "1" });
  await playOut(page, 300);
  await expect(page.getByText(/Games won: Ada \d of 1/)).toBeVisible();
});

test("with storage full it warns, plays on, and saves again once there is room", async ({
  page,
  host,
}) => {
  host.added.set(
    DESK_WORKER,
    `;{ const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...given) {
        const request = put.apply(this, given);
        if (globalThis.isFull) queueMicrotask(() => { try { this.transaction.abort(); } catch {} });
        return request;
      }; }`,
  );
  await page.reload();
  await start(page, "pad", { seats: ["Ada", "Bo"], goal: "1000" });
  const setFull = (isFull: boolean) =>
    page.workers()[0]?.evaluate((it) => Reflect.set(globalThis, "isFull", it), isFull);
  await setFull(true);
  await enter(page, 100, 200);
  await expect(notices(page)).toContainText("the game is not being saved");
  expect(Object.values(await stored(page)).join()).not.toContain("turn 100");
  await setFull(false);
  await tap(page, button(page, "Bust"));
  await page.reload();
  await expect(page.locator(".sheet tbody button")).toHaveText(["100", "200", "bust"]);
});
