import type { Page } from "@playwright/test";
import {
  audit,
  button,
  chooseInMenu,
  downloaded,
  enter,
  expect,
  playOut,
  start,
  step,
  tap,
  test,
  turns,
  visit,
} from "./player";
import { ENGINE_WORKER } from "./host";
import { pushluck } from "./terminal";

async function exportedRecord(page: Page): Promise<string> {
  await button(page, "Menu").click();
  return downloaded(page, button(page, "Export the record"));
}

test("a stranger is rolling in three taps, with nothing typed", async ({ page }) => {
  await page.getByRole("link", { name: "Play Hot Dice" }).click();
  await button(page, "Start").click();
  await button(page, "Roll").click();
  await expect(page.getByLabel(/^Die \d, [1-6]/)).toHaveCount(6);
});

for (const [mode, seats, goal] of [
  ["pig", ["optimal", "race"], "100"],
  ["hotdice", ["perfect", "expert"], "10000"],
  ["hotdice", ["near-perfect", "relaxed", "careful"], "3000"],
] as const) {
  test(`one seed gives the terminal's game of ${seats.join(", ")}`, async ({ page }) => {
    await start(page, mode, { seats: [...seats], goal, seed: "18446744073709551615" });
    await playOut(page, 0);
    const flags = `--players ${seats.join()} --goal ${goal} --seed 18446744073709551615`;
    expect(await exportedRecord(page)).toBe(pushluck(`${mode} play ${flags} --record record.json`));
  });
}

test("people's moves give the terminal's record too, and it reviews alike", async ({ page }) => {
  await start(page, "pig", { seats: ["Ada", "Bo"], goal: "40", seed: "7" });
  await playOut(page, 12);
  const record = await exportedRecord(page);
  const lines = [...record.matchAll(/"(r)oll \d"|"(h)old"/g)].map(([, roll, hold]) => roll ?? hold);
  const words = "pig play --players Ada,Bo --goal 40 --seed 7 --record record.json";
  expect(record).toBe(pushluck(words, {}, lines.join("\n")));

  await page.keyboard.press("Escape");
  await button(page, "Review").click();
  const verdict = /^Ada: .*$/m.exec(pushluck("review game.json", { "game.json": record }));
  await expect(page.getByText(verdict?.[0] ?? "a verdict")).toBeVisible();
});

test("the keys work as in the terminal", async ({ page }) => {
  const press = async (key: string, shown: string | RegExp) => {
    await page.keyboard.press(key);
    await expect(page.locator("main")).toContainText(shown);
  };
  // The terminal gives this seed's first rolls.
  const told =
    pushluck("hotdice play --players Ada,Bo --seed 1", {}, "r\na r\na b\nr\n").match(
      /^(Ada|Bo) (rolls|keeps|banks) .*$/gm,
    ) ?? [];
  expect(told).toHaveLength(6);
  await start(page, "hotdice", { seats: ["Ada", "Bo"], seed: "1" });
  await press(" ", "Select dice to keep");
  // A die that was clicked must not take the space bar.
  await page.getByLabel(/^Die 3/).click();
  await expect(page.getByLabel(/^Die 3/)).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("3");
  await expect(page.getByLabel(/^Die 3/)).toHaveAttribute("aria-pressed", "false");
  await press("A", "Worth");
  await press(" ", told[2] ?? "");
  await press("a", "Worth");
  await press("b", told[4] ?? "");
  await press("r", told[5] ?? "");
});

test("a finger's tap counts once, and one that slides off does not", async ({ page, hasTouch }) => {
  test.skip(!hasTouch);
  await start(page, "pad", { seats: ["Ada", "Bo"] });
  for (const key of ["3", "3", "50"]) await button(page, key).tap();
  const { x = 0, y = 0 } = (await button(page, "7").boundingBox()) ?? {};
  const devtools = await page.context().newCDPSession(page);
  for (const [type, touchPoints] of [
    ["touchStart", [{ x: x + 20, y: y + 20 }]],
    ["touchMove", [{ x: x + 120, y: y + 20 }]],
    // This far, a browser would take it for a swipe to go back, unless the page forbids that.
    ["touchMove", [{ x: x + 300, y: y + 20 }]],
    ["touchEnd", []],
  ] as const) {
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [...touchPoints] });
  }
  await button(page, "Enter").tap();
  await expect(turns(page)).toHaveText(["3,350"]);
});

test("a game can be played by Tab and Enter, and is read out", async ({ page }) => {
  await start(page, "pig", { seats: ["Ada", "Bo"], seed: "7" });
  for (let tabs = 0; tabs < 6; tabs++) await page.keyboard.press("Tab");
  await expect(button(page, "Roll")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText(/^Ada rolls \d/);
  await expect(button(page, "Roll")).toBeFocused();
});

test("dice tumble before they tell, and computers play by themselves", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await start(page, "hotdice", { seats: ["expert", "Ada"], seed: "1" });
  await page.waitForFunction(() => document.querySelectorAll(".tumbling").length === 6);
  await expect(page.locator(".prompt")).toHaveText("It is your roll.");
});

test("a run enters the Hall of Fame once, under its name", async ({ page, host }) => {
  // A run's dice are secret, so this fixes the secret to one that wins the first match.
  host.added.set(ENGINE_WORKER, ";crypto.getRandomValues = (bytes) => bytes.fill(6);");
  await page.reload();
  await button(page, "Start a run").click();
  await playOut(page, 22);
  await audit(page);
  await tap(page, button(page, "Next match"));
  await expect(page.getByText("Streak 1 ·")).toBeVisible();
  await button(page, "Meter").click();
  await audit(page);
  await button(page, "Yes, mark it").click();
  await button(page, "Menu").click();
  await button(page, "Resign").click();
  await button(page.getByRole("dialog", { name: "Resign?" }), "Resign").click();
  await page.getByLabel("Your name").waitFor();
  await page.reload();
  await page.getByLabel("Your name").fill("<b>Ada</b>");
  await audit(page);
  await button(page, "Enter").click();
  await expect(page.getByText("Place 1 of 1 in the Hall of Fame")).toBeVisible();
  await page.reload();
  await page.getByRole("link", { name: "Hall of Fame" }).click();
  await expect(page.getByRole("row", { name: /<b>Ada<\/b>.*hints/ })).toHaveCount(1);
  await audit(page);
  const hall = await downloaded(page, button(page, "Export Pig runs"));
  expect(pushluck("fame", { "hall-of-fame.json": hall })).toContain("<b>Ada</b> (hints)");
});

test("a run is entered only under a name that was confirmed for it", async ({ page, host }) => {
  // The second of a run's three draws is its secret. This one wins the first match.
  host.added.set(
    ENGINE_WORKER,
    `;{ let draws = 0;
      crypto.getRandomValues = (bytes) => bytes.fill(++draws % 3 === 2 ? 6 : 6 + draws); }`,
  );
  await page.reload();
  await button(page, "Start a run").click();
  for (const [index, name] of ["Ada", "Bo"].entries()) {
    await playOut(page, 22);
    await tap(page, button(page, "Next match"));
    await button(page, "Menu").click();
    await button(page, "Resign").click();
    await button(page.getByRole("dialog", { name: "Resign?" }), "Resign").click();
    await expect(page.getByLabel("Your name")).toHaveValue(index === 0 ? "" : "Ada");
    await page.getByLabel("Your name").fill("  ");
    await button(page, "Enter").click({ force: true });
    await page.getByLabel("Your name").focus();
    await page.keyboard.press("Enter");
    await page.getByLabel("Your name").fill(name);
    await button(page, "Enter").click();
    await expect(page.getByText(`Place ${index + 1} of ${index + 1}`)).toBeVisible();
    await button(page, "Play again").click();
    await expect(button(page, "Roll")).toBeVisible();
  }
  await visit(page, "#/fame");
  await expect(page.locator("tbody th")).toHaveText([/^1Ada /, /^2Bo /]);
});

test("half-typed digits go to no other turn", async ({ page, context }) => {
  const points = page.getByLabel("Points");
  await start(page, "pad", { seats: ["Ada", "Bo", "Cy"] });
  await enter(page, 300, 400);
  await button(page, "5").click();
  await button(page, /correct turn 1 of Bo/).click();
  await button(page, "7").click();
  await button(page, /correct turn 1 of Ada/).click();
  await page.keyboard.type("350\n");
  await expect(turns(page)).toHaveText(["350", "400"]);

  await button(page, "5").click();
  await chooseInMenu(page, "A player leaves", "Cy");
  await button(page, "Done").click();
  await tap(page, button(page, "Leave"));
  await expect(points).toBeEmpty();

  await button(page, "5").click();
  const other = await context.newPage();
  await other.goto(page.url());
  await enter(other, 100);
  // Headless tabs are all in view, so this one catches up when its pace is changed.
  await button(page, "Menu").click();
  await page.getByLabel("Fast").check();
  await expect(turns(page)).toHaveText(["350", "400", "100"]);
  await expect(points).toBeEmpty();
});

test("a reload in mid-turn brings back the same dice and aids", async ({ page }) => {
  await start(page, "hotdice", { seats: ["Ada", "Bo"], goal: "2000", seed: "1" });
  await tap(page, button(page, "Tutor"));
  await step(page, 5000);
  await step(page, 5000);
  const before = await page.locator(".middle").ariaSnapshot();
  expect(before).toContain("Set aside");
  await page.reload();
  await expect(button(page, "Tutor")).toHaveAttribute("aria-pressed", "true");
  expect(await page.locator(".middle").ariaSnapshot()).toBe(before);
  await button(page, "Back").click();
  await page.getByRole("link", { name: /Ada 0 · Bo 0/ }).click();
  await expect(page.getByText("at stake", { exact: false }).first()).toBeVisible();
});

test("a score pad corrects, asks, takes a player out, and counts a win once", async ({ page }) => {
  const scores = page.getByRole("row", { name: /^Score/ }).getByRole("cell");
  await start(page, "pad", { seats: ["Ada", "Bo", "Cy"], rules: "farkle", goal: "2000" });
  await enter(page, 600, 0, 500);
  await page.keyboard.type("125\n");
  await expect(page.getByRole("dialog")).toContainText("steps of 50");
  await button(page, "Go back").click();
  await button(page, /correct turn 1 of Ada/).click();
  await page.keyboard.type("650\n");
  await expect(scores).toHaveText(["650", "0", "500"]);
  await chooseInMenu(page, "A player leaves", "Bo");
  await button(page, "Done").click();
  await button(page, "Leave").click();
  await enter(page, 1500, 0);
  await expect(page.getByText("Games won: Ada (1 of 1)")).toBeVisible();
  await button(page, "Undo").click();
  await page.reload();
  await enter(page, 2000);
  await expect(page.getByText("Games won: Ada (0 of 1), Bo (0 of 1), Cy (1 of 1).")).toBeVisible();
  await visit(page, "#/fame");
  const wins = await downloaded(page, button(page, "Export Hot Dice wins"));
  expect(pushluck("hotdice wins", { "hotdice-wins.json": wins })).toMatch(/1 +1 +100% +Cy/);
});

test("a long solve shows its progress and can be stopped, while hints are estimates", async ({
  page,
  isMobile,
}) => {
  await start(page, "hotdice", { seats: ["Ada", "Bo"], rules: "zilch", seed: "1" });
  await tap(page, button(page, "Roll"));
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toContainText("you win about");
  if (isMobile) await button(page, "Why?").click();
  await expect
    .poll(() => page.getByRole("progressbar").evaluate((bar: HTMLProgressElement) => bar.value))
    .toBeGreaterThan(0);
  await audit(page);
  await button(page, "Stop").click();
  await expect(button(page, "Solve")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
  await page.keyboard.press("Escape");
  await step(page, 5000);
});

test("Phoenix plays on by estimates, and a large solve waits for a tap", async ({ page }) => {
  await visit(page, "#/rules?base=zilch&piggyback=true&goal=8000");
  await button(page, "Use these rules").click();
  await expect(button(page, "Start a run")).toBeVisible();
  await start(page, "hotdice", { seats: ["perfect", "Ada"] });
  await expect(page.locator(".log")).toContainText(/Phoenix (banks|rolls .* and busts)/, {
    timeout: 60_000,
  });
  await expect.poll(() => page.workers().length).toBe(1);
  await visit(page, "#/advise");
  await page.getByLabel("Rival", { exact: true }).fill("500");
  await expect(page.getByText(/Chances are estimates. An exact solve takes some/)).toBeVisible();
});

test("a form that cannot be played says why", async ({ page }) => {
  await visit(page, "#/new/hotdice");
  await page.getByLabel("Goal").fill("lots");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("The goal “lots” is not valid");
});

test("a double tap acts once", async ({ page, hasTouch }) => {
  const twice = async (name: string) => {
    const { x = 0, y = 0 } = (await button(page, name).boundingBox()) ?? {};
    if (!hasTouch) return page.mouse.dblclick(x + 9, y + 9);
    // Each touch is given its time, so that a slow machine does not part the two.
    const [devtools, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
    for (const [index, type] of (
      ["touchStart", "touchEnd", "touchStart", "touchEnd"] as const
    ).entries()) {
      const touchPoints = type === "touchStart" ? [{ x: x + 9, y: y + 9 }] : [];
      await devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: now + index / 20,
      });
    }
  };
  await start(page, "pad", { seats: ["Ada", "Bo", "Cy"] });
  await twice("Bust");
  await enter(page, 350);
  await expect(page.getByRole("row", { name: /^Score/ }).getByRole("cell")).toHaveText([
    "0",
    "350",
    "0",
  ]);
});
