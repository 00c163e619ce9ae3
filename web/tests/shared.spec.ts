// Shared tables, over plain HTTP as on a home network.

import type { Page } from "@playwright/test";
import {
  audit,
  button,
  downloaded,
  enter,
  expect,
  test as hosted,
  turns,
  upload,
  visit,
} from "./player";
import { type Device, openTable, takeSeat, test } from "./server";

const scores = (page: Page) => page.locator(".scores strong").allTextContents();
const dice = (page: Page) =>
  page.locator(".thrown").evaluateAll((all) => all.map((it) => it.ariaLabel?.split(", ")[1]));
const ready = (page: Page, keys: string) =>
  page.locator(
    `.controls [aria-disabled=false]:is(${Array.from(keys, (key) => `[data-key=${key}]`).join()})`,
  );
const log = (page: Page) => page.locator(".log p").allTextContents();

async function look(page: Page, name: string): Promise<void> {
  await audit(page);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

/** Presses a key, and gives the screen a moment to change. */
async function press(page: Page, key: string): Promise<void> {
  const before = await page.locator("main").innerHTML();
  await page.keyboard.press(key);
  const hasChanged = (was: string) => document.querySelector("main")?.innerHTML !== was;
  await page.waitForFunction(hasChanged, before, { timeout: 3000 }).catch(() => undefined);
}

/** If it is this page's turn, it keeps all that score and banks, or else rolls. */
async function tryToMove(page: Page): Promise<boolean> {
  if ((await ready(page, "ra").count()) === 0) return false;
  if ((await ready(page, "r").count()) === 0) await press(page, "a");
  const [stop] = await ready(page, "bh").evaluateAll((all) => all.map((it) => it.dataset.key));
  const mustPass = await page.locator(".alert", { hasText: "LAST TURN" }).isVisible();
  await press(page, stop && !mustPass ? stop : "r");
  return true;
}

/** Whoever has the turn moves. It is false once the game is over. */
async function move(pages: Page[]): Promise<boolean> {
  for (;;) {
    for (const page of pages) {
      if ((await page.locator(".ending").count()) > 0) return false;
      if (await tryToMove(page)) return true;
    }
  }
}

async function passTurn(from: Device, to: Device): Promise<void> {
  while ((await ready(to.page, "r").count()) === 0) await tryToMove(from.page);
}

async function agree(...pages: Page[]): Promise<void> {
  const seen = (page: Page) => Promise.all([scores(page), dice(page)]).then(String);
  await expect.poll(async () => new Set(await Promise.all(pages.map(seen))).size).toBe(1);
}

test("three play a whole game, through a reload, a dropped connection and a restart", async ({
  arrive,
  server,
}) => {
  const ada = await arrive("");
  expect(await ada.page.evaluate(() => [isSecureContext, "subtle" in crypto])).toEqual([
    false,
    false,
  ]);
  await ada.page.getByRole("link", { name: "Open a table" }).click();
  await expect(button(ada.page, "Get the link")).toBeVisible();
  await look(ada.page, "open");
  const link = await openTable(ada.page, "Ada", "2000");
  const [bo, cy, watcher] = [await arrive(link), await arrive(`${link}).`), await arrive(link)];
  await takeSeat(bo, "Bo");
  await cy.page.getByLabel("Your name").fill("BO");
  await button(cy.page, "Join").click();
  await expect(cy.page.getByRole("alert")).toContainText("Two players are called");
  await look(cy.page, "join");
  await takeSeat(cy, "<b>Cy</b>");
  await expect(ada.page.getByRole("listitem")).toHaveText([
    /Ada you/,
    /Bo connected/,
    /<b>Cy<.b> connected/,
  ]);
  await look(ada.page, "lobby");
  await button(ada.page, "Start").click();

  const players = [ada.page, bo.page, cy.page];
  await expect(ada.page).toHaveTitle(/Your turn/);
  await expect(bo.page.locator(".prompt")).toHaveText("Waiting for Ada…");
  await expect(bo.page).not.toHaveTitle(/Your turn/);
  await expect(watcher.page.getByText("You are watching.")).toBeVisible();
  await expect(button(ada.page, "Hint")).toBeHidden();
  await move(players);
  await agree(...players, watcher.page);
  await look(ada.page, "own-turn");
  await look(watcher.page, "watching");

  await ada.page.reload();
  await expect(ada.page.locator(".scores .name").first()).toHaveText("You");
  await agree(...players);
  await passTurn(ada, bo);

  // Bo's roll arrives, and its answer does not. His page sends it again, and it counts once.
  bo.network.isDeaf = true;
  await bo.page.keyboard.press("r");
  const rolls = async () => (await log(cy.page)).filter((it) => it.startsWith("Bo rolls"));
  await expect.poll(rolls).toHaveLength(1);
  bo.network.cut();
  await expect(bo.page.locator(".alert")).toContainText("Your move will then be sent");
  await expect(ada.page.locator(".scores li").nth(1)).toContainText("offline");
  await look(ada.page, "offline");
  bo.network.isUp = true;
  await agree(...players);
  await expect(ada.page.getByText("offline")).toHaveCount(0);
  expect(await rolls()).toHaveLength(1);

  await move(players);
  await agree(...players);
  const before = await dice(ada.page);
  await server.kill();
  for (const page of players) await expect(page.getByText("Reconnecting…").first()).toBeVisible();
  await server.start();
  for (const page of players) await expect(page.getByText("Reconnecting…")).toHaveCount(0);
  await cy.page.reload();
  await agree(...players);
  expect(await dice(cy.page)).toEqual(before);

  while (await move(players));
  await agree(...players, watcher.page);
  for (const page of [...players, watcher.page])
    await expect(page.locator(".outcome")).toContainText("Checked");
  await look(bo.page, "over");
  await button(cy.page, "Players and link").click();
  await cy.page.getByText("Are the dice fair?").click();
  await look(cy.page, "proof");
  await button(bo.page, "Review").click();
  await expect(bo.page.locator("figcaption").first()).toContainText("chance");

  await button(ada.page, "Rematch").click();
  await bo.page.goBack();
  for (const page of players) await expect.poll(() => scores(page)).toEqual(["0", "0", "0"]);
  await button(cy.page, "Close").click();
  for (const [page, games] of [
    [ada.page, 1],
    [bo.page, 1],
    [cy.page, 1],
    [watcher.page, 0],
  ] as const) {
    await visit(page, "#/history");
    await expect(page.locator("main")).toContainText(
      games ? "<b>Cy</b>" : "Each game that you finish",
    );
    await expect(page.locator(".saved-game")).toHaveCount(games);
  }
  await visit(bo.page, "#/");
  await expect(bo.page.getByRole("link", { name: "Hot Dice, in play" })).toBeVisible();
  await look(bo.page, "home");
});

async function pigForTwo(
  arrive: (address: string) => Promise<Device>,
  goal: string,
): Promise<[Device, Device]> {
  const ada = await arrive("#/open/pig");
  const bo = await arrive(await openTable(ada.page, "Ada", goal));
  await takeSeat(bo, "Bo");
  await expect(ada.page.getByRole("listitem")).toHaveCount(2);
  return [ada, bo];
}

test("a computer plays for someone absent, who later finds that game and takes the seat back", async ({
  arrive,
}) => {
  const [ada, bo] = await pigForTwo(arrive, "12");
  await button(ada.page, "Add a computer").click();
  await ada.page.getByRole("listitem").nth(2).getByRole("button").click();
  await ada.page.getByLabel("Computer").selectOption("optimal");
  await look(ada.page, "seat");
  await button(ada.page, "Done").click();
  await expect(bo.page.getByRole("listitem").nth(2)).toContainText("optimal");
  await button(ada.page, "Start").click();
  await button(ada.page, "Players and link").click();
  await expect(ada.page.getByRole("dialog")).toContainText("connected");
  await expect(button(ada.page, "Hand over: Bo")).toBeHidden();
  await visit(bo.page, "#/");
  await expect(ada.page.getByRole("dialog")).toContainText("offline");
  await look(ada.page, "people");
  await button(ada.page, "Hand over: Bo").click();
  await expect(ada.page.locator(".scores li").nth(1)).toContainText("computer");
  while (await move([ada.page]));
  await button(ada.page, "Rematch").click();

  await bo.page.getByRole("link", { name: /^Pig, / }).click();
  await expect(button(bo.page, "Take my seat back")).toBeVisible();
  await expect(bo.page.locator(".alert")).toContainText("A rematch. Last game:");
  await look(bo.page, "stand-in");
  await button(bo.page, "Take my seat back").click();
  await passTurn(ada, bo);
  await visit(bo.page, "#/history");
  await expect(bo.page.locator(".saved-game")).toHaveCount(1);
});

test("a page finds out a server that changes a roll", async ({ arrive }) => {
  const [ada, bo] = await pigForTwo(arrive, "100");
  await bo.page.routeWebSocket(/tables/, (socket) => {
    const load = (_: string, face: string) => `"face":${face === "6" ? 5 : 6}`;
    socket
      .connectToServer()
      .onMessage((json) => socket.send(String(json).replace(/"face":([2-6])/, load)));
  });
  await bo.page.reload();
  await button(ada.page, "Start").click();
  while ((await scores(ada.page)).every((it) => it === "0")) await move([ada.page, bo.page]);
  await ada.page.keyboard.press("x");
  await button(ada.page.getByRole("dialog"), "Resign").click();
  await expect(ada.page.locator(".outcome")).toContainText("Checked");
  await expect(bo.page.locator(".outcome")).toContainText("NOT");
  await look(bo.page, "unfair");
  await expect(button(bo.page, "Review")).toBeHidden();
});

test("a watcher joins the next game, and plays on when the opener has gone", async ({ arrive }) => {
  const [ada, bo] = await pigForTwo(arrive, "100");
  await button(ada.page, "Start").click();
  await expect(bo.page.locator(".scores")).toBeVisible();
  const cy = await arrive(new URL(bo.page.url()).hash);
  await bo.page.keyboard.press("x");
  await button(bo.page.getByRole("dialog"), "Resign").click();
  await button(ada.page, "Players and link").click();
  await button(ada.page, "Play again with other players").click();
  await takeSeat(cy, "محمد عبد الله");
  await cy.page.reload();
  await button(bo.page, "Give up my seat").click();
  await expect(ada.page.getByRole("listitem")).toHaveText([/Ada/, /محمد/]);
  await button(ada.page, "Start").click();
  await expect(cy.page.locator(".prompt")).toHaveText("Waiting for Ada…");
  await visit(ada.page, "#/games");
  await expect(ada.page.getByRole("link", { name: "Pig, in play" })).toBeVisible();
  await look(ada.page, "saved");
  await button(cy.page, "Hand over the seat…").click();
  await button(cy.page, "Hand over: Ada").click();
  await expect(ready(cy.page, "r")).toBeVisible();
  await cy.page.keyboard.press("r");
  await expect(bo.page.locator(".log")).toContainText("الله\u200e rolls");
  await look(bo.page, "right-to-left");
  await visit(bo.page, "#/history");
  await expect(bo.page.locator(".saved-game")).toHaveCount(1);
});

test("someone who was away at the end, and has since lost their seat, still gets that game", async ({
  arrive,
}) => {
  const [ada, bo] = await pigForTwo(arrive, "100");
  await button(ada.page, "Start").click();
  await expect(bo.page.locator(".scores")).toBeVisible();
  await visit(bo.page, "#/");
  await button(ada.page, "Menu").click();
  await button(ada.page, "Resign").click();
  await button(ada.page.getByRole("dialog", { name: "Resign?" }), "Resign").click();
  await button(ada.page, "Players and link").click();
  await button(ada.page, "Play again with other players").click();
  await button(ada.page, "Change the seat of Bo").click();
  await button(ada.page, "Remove").click();
  await expect(ada.page.getByRole("listitem")).toHaveCount(1);

  await bo.page.getByRole("link", { name: "Pig, in play" }).click();
  await expect(button(bo.page, "Join")).toBeVisible();
  await visit(bo.page, "#/history");
  await expect(bo.page.locator(".saved-game")).toHaveText([/Bo 0 \(won\)/]);
});

test("a table may allow hints", async ({ arrive }) => {
  const { page } = await arrive("#/open/pig");
  await page.getByLabel("Allow hints").check();
  await openTable(page, "Ada", "100");
  await button(page, "Add a computer").click();
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await button(page, "Start").click();
  await button(page, "Meter").click();
  // Neller and Presser's chance for the first player.
  await expect(page.locator(".scores li").first()).toContainText("53%");
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toContainText(/roll/i);
});

test("everyone sees a shared pad, and it goes into the history of those who play", async ({
  arrive,
}) => {
  const ada = await arrive("#/open/pad");
  const link = await openTable(ada.page, "Ada", "1000");
  await button(ada.page, "Add a player with no phone").click();
  await ada.page.getByLabel("Name", { exact: true }).fill("Bo");
  await ada.page.getByLabel("Score so far").fill("200");
  await button(ada.page, "Done").click();
  await expect(ada.page.getByRole("dialog")).toBeHidden();
  await button(ada.page, "Start").click();
  await enter(ada.page, 350, 100, 0);

  const bo = await arrive(link);
  await expect(turns(bo.page)).toHaveCount(3);
  await expect(bo.page.locator(".sheet")).not.toContainText("Chance");
  await look(bo.page, "pad-watching");
  await button(bo.page, "I am one of these players").click();
  await button(bo.page, "That’s me: Bo").click();
  // What Ada had begun to type for Bo must not be entered for her.
  await button(ada.page.locator(".keypad"), "3").click();
  await enter(bo.page, 300);
  await expect(turns(ada.page)).toHaveCount(4);
  await expect(ada.page.getByLabel("Points")).toHaveText("");
  await look(bo.page, "pad-waiting");
  await enter(ada.page, 700, 0);
  await expect(bo.page.locator(".places strong")).toHaveText(["1,050", "600"]);

  await button(ada.page, "Undo").click();
  await enter(ada.page, 500);
  await expect(bo.page.locator(".places strong")).toHaveText(["1,100", "1,050"]);
  await visit(bo.page, "#/history");
  await expect(bo.page.locator(".saved-game")).toHaveText([/Ada 1,050 · Bo 1,100 \(won\)/]);
});

test("a seat moves to another browser with an export, even one that has watched", async ({
  arrive,
}) => {
  const [ada, bo] = await pigForTwo(arrive, "100");
  await button(ada.page, "Start").click();
  const link = new URL(bo.page.url()).hash;
  const { page } = await arrive(link);
  await expect(page.getByText("You are watching.")).toBeVisible();
  for (const browser of [bo.page, page]) await visit(browser, "#/games");
  await upload(page, "all.json", await downloaded(bo.page, button(bo.page, "Export everything")));
  await expect(page.getByText(/added/)).toBeVisible();
  await visit(page, link);
  await expect(page.locator(".scores .name")).toHaveText(["Ada", "You"]);
});

test("a link that leads nowhere says so", async ({ arrive }) => {
  const { page } = await arrive(`#/table/${"0".repeat(32)}`);
  await expect(page.getByRole("alert")).toContainText("no such table");
  await visit(page, "#/table/abc");
  await expect(page.getByRole("alert")).toContainText("not whole");
});

hosted("a static host offers no shared table", async ({ page }) => {
  await expect(page.getByText("At a real table")).toBeVisible();
  await expect(page.getByText("With friends")).toBeHidden();
  await visit(page, "#/open/pig");
  await expect(page.getByRole("alert")).toContainText("no such page");
});
