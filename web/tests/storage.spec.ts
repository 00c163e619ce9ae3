import { ENGINE_WORKER } from "./host";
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
  turns,
  visit,
} from "./player";
import { allowFailures, fail, notices, stored } from "./stored";
import { fixture } from "./terminal";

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
  await expect(turns(other)).toHaveText(["500", "300"]);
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
  await expect(page.getByText("Games won: Ada (1 of 1)")).toBeVisible();
});

test("with storage blocked it warns, and plays on", async ({ page, host }) => {
  const refuse = '() => { throw new DOMException("Denied", "SecurityError"); }';
  host.added.set(ENGINE_WORKER, `;IDBFactory.prototype.open = ${refuse};`);
  await page.addInitScript(`Object.defineProperty(window, "localStorage", { get: ${refuse} })`);
  await page.reload();
  await expect(notices(page)).toContainText("not letting pushluck store anything");
  await button(notices(page), "Dismiss").click();
  await start(page, "hotdice", { seats: ["Ada", "expert"], goal: "500", seed: "1" });
  await playOut(page, 300);
  await expect(page.getByText(/Games won: Ada \(\d of 1/)).toBeVisible();
});

test("with storage full it warns, plays on, and saves again once there is room", async ({
  page,
  host,
}) => {
  await allowFailures(page, host);
  await start(page, "pad", { seats: ["Ada", "Bo"], goal: "1000" });
  await page.evaluate("Storage.prototype.setItem = () => { throw new DOMException('Full'); }; 0");
  await fail(page, "full");
  await enter(page, 100, 200);
  await expect(notices(page)).toContainText("the game is not being saved");
  expect(Object.values(await stored(page)).join()).not.toContain("turn 100");
  // With nowhere to keep the turns, the browser asks before it leaves the page.
  const asked = page.waitForEvent("dialog");
  await page.evaluate("setTimeout(() => location.reload())");
  await (await asked).dismiss();
  await fail(page, "nothing");
  await tap(page, button(page, "Bust"));
  await page.reload();
  await expect(turns(page)).toHaveText(["100", "200", "bust"]);
});

test("a connection that is dropped is opened again, and nobody notices", async ({ page, host }) => {
  await allowFailures(page, host);
  await start(page, "pad", { seats: ["Ada", "Bo"], goal: "2000" });
  await enter(page, 500);
  await fail(page, "dropped");
  await enter(page, 350);
  expect(Object.values(await stored(page)).join()).toContain("turn 350");
  await expect(notices(page)).toBeEmpty();
});

for (const [how, cause] of [
  ["lost", "cut this page off"],
  ["full", "storage is full"],
] as const) {
  test(`with the database ${how}, turns outlast a reload and a closed tab`, async ({
    page,
    context,
    host,
  }) => {
    await allowFailures(page, host);
    await start(page, "pad", { seats: ["Ada", "Bo"], goal: "2000" });
    await enter(page, 500, 350);
    await fail(page, how);
    await enter(page, 1050, 200);
    await expect(notices(page)).toContainText(cause);
    expect(Object.values(await stored(page)).join()).not.toContain("turn 1050");
    await page.reload();
    await expect(turns(page)).toHaveText(["500", "350", "1,050", "200"]);
    await expect(notices(page)).toBeEmpty();

    await fail(page, how);
    await enter(page, 450, 0);
    await page.close();
    const later = await context.newPage();
    await later.goto(`${host.url}#/fame`);
    await expect(later.getByRole("row", { name: "Ada 1 1 100%" })).toBeVisible();
    await visit(later, "#/history");
    await expect(later.locator(".standings")).toHaveText(["Ada 2,000 (won) · Bo 550"]);
    expect(await later.evaluate(() => Object.keys(localStorage).join())).not.toContain("unsaved");
  });
}

test("turns that were carried over do not overwrite another tab's", async ({
  page,
  context,
  host,
}) => {
  await allowFailures(page, host);
  await start(page, "pad", { seats: ["Ada", "Bo"], goal: "2000" });
  await enter(page, 500);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(turns(other)).toHaveText(["500"]);
  await fail(page, "lost");
  await enter(page, 100);
  await enter(other, 200, 300);
  await Promise.all([page.waitForEvent("load"), button(page, "Reconnect").click()]);
  await expect(notices(page)).toContainText("went on differently in two places");
  await expect(turns(page)).toHaveText(["500", "200", "300"]);
  await visit(page, "#/games");
  await expect(page.locator(".standings")).toHaveText(["Ada 800 · Bo 200", "Ada 500 · Bo 100"]);
});

test("a lost database does not pass for an empty one, and a win follows a correction", async ({
  page,
  host,
}) => {
  await allowFailures(page, host);
  await start(page, "pad", { seats: ["Ada", "Bo"], goal: "500" });
  await enter(page, 500, 0);
  await fail(page, "lost");
  await tap(page, button(page, "Undo"));
  await enter(page, 600);
  await button(notices(page), "Dismiss").click();
  await visit(page, "#/games");
  await expect(page.getByRole("alert")).toContainText("Reload the page to reconnect");
  await button(page, "Export everything").click();
  await expect(notices(page)).toContainText("Reload the page to reconnect");
  await fail(page, "nothing");
  await visit(page, "#/fame");
  await expect(page.locator("tbody tr")).toHaveText(["Bo11100%", "Ada010%"]);
});

test("with only the database blocked, a game still outlasts a reload", async ({ page, host }) => {
  host.added.set(
    ENGINE_WORKER,
    ';IDBFactory.prototype.open = () => { throw new DOMException(""); };',
  );
  await page.reload();
  await button(notices(page), "Dismiss").click();
  await start(page, "pad", { seats: ["Ada", "Bo"] });
  await enter(page, 500);
  await page.reload();
  await enter(page, 350);
  host.added.clear();
  await page.reload();
  await expect(turns(page)).toHaveText(["500", "350"]);
  await expect(notices(page)).toBeEmpty();
});
