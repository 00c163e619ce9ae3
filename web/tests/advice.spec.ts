import { button, downloaded, expect, tapIn, test, upload, visit } from "./player";
import { fixture, pushluck } from "./terminal";

const headlineOf = (printed: string) => printed.split("\n")[0] ?? "";

test("the adviser gives the terminal's advice, and follows the turn", async ({ page }) => {
  await visit(page, "#/advise");
  await page.getByLabel("You", { exact: true }).fill("9,650");
  await page.getByLabel("Rival", { exact: true }).fill("9900");
  await page.getByLabel("This turn").fill("200");
  await tapIn(page, "1534x");
  await expect(page.locator(".advice")).toHaveText("Keep 1 and bank: you win 45.36% of the time.");
  await expect(button(page, /keep 1 5 and bank/i)).toContainText("costs 41.17%");

  await button(page, /keep 5 and roll/i).click();
  await expect(page.getByLabel("This turn")).toHaveValue("250");
  await page.keyboard.type("166");
  const next = pushluck("hotdice advise --me 9650 --opponent 9900 --turn 250 --roll 166");
  await expect(page.locator(".advice")).toHaveText(headlineOf(next));
  await page.reload();
  await button(page, /keep 1 and bank/i).click();
  await expect(page.getByLabel("You", { exact: true })).toHaveValue("10,000");

  await button(page, "Table").click();
  await page.getByLabel("Goal").fill("20000");
  await page.getByLabel("House rules", { exact: true }).selectOption({ label: "kingdom-come" });
  await expect(page.getByLabel("Goal")).toHaveValue("");
  await page.getByLabel("Goal").fill("1000");
  await button(page, "New game").click();
  await tapIn(page, "111246");
  await button(page, /keep 1 1 1 and bank/i).click();
  await expect(page.locator(".advice")).toHaveText("You win, with 1,000!");
});

test("under slow rules the adviser estimates the win, and never goes by points", async ({
  page,
}) => {
  const asked = "hotdice advise --rules zilch --quick --me 9650 --opponent 9900 --turn 200";
  const quick = headlineOf(pushluck(`${asked} --roll 1534`));
  await visit(page, "#/advise");
  await button(page, "Table").click();
  await page.getByLabel("House rules", { exact: true }).selectOption({ label: "zilch" });
  await page.keyboard.press("Escape");
  await page.getByLabel("You", { exact: true }).fill("9,650");
  await page.getByLabel("Rival", { exact: true }).fill("9900");
  await page.getByLabel("This turn").fill("200");
  await tapIn(page, "1534x");
  await page.locator(".advice").waitFor();
  expect(await page.locator(".advice").textContent()).toBe(quick);
  await expect(page.locator(".advice")).toHaveText(/you win [\d.]+% of/, { timeout: 100_000 });
});

test("a collection is remembered, ranked, and advised on", async ({ page }) => {
  await visit(page, "#/kingdom-come");
  for (const die of ["Weighted", "Devil's head"])
    await page.getByLabel(die, { exact: true }).check();
  await button(page, "One Weighted more").click();
  await page.getByLabel("Goal").fill("1500");
  await button(page, "Find the best six").click();
  await expect(page.getByText("Proved")).toBeVisible();
  await page.reload();
  await expect(page.getByText("You own: Devil's head, 2 Weighted")).toBeVisible();
  await button(page, "Find the best six").click();
  const ranked = JSON.parse(
    pushluck("hotdice best-dice --own 2xweighted,devils-head --goal 1500 --json"),
  ) as {
    sets: { dice: string[]; expected_turn: number }[];
  };
  const [{ dice, expected_turn } = { dice: [], expected_turn: 0 }] = ranked.sets;
  await expect(page.locator(".moves button").first()).toContainText(
    expected_turn.toLocaleString("en-US", { maximumFractionDigits: 1 }),
  );

  await button(page, "Advise my match").click();
  await tapIn(page, "15");
  await page.keyboard.type("5234");
  const advice = pushluck(
    "hotdice advise --dice dice.txt --goal 1500 --me 0 --opponent 0 --roll 155234",
    { "dice.txt": dice.join("\n") },
  );
  await expect(page.locator(".advice")).toHaveText(headlineOf(advice));
});

test("house rules are kept under a name, and shared as a link or a file", async ({
  page,
  browser,
}) => {
  await visit(page, "#/rules");
  await button(page, "farkle").click();
  await page.getByLabel("Keep as").fill("Gran's <i>rules</i> & more");
  await page.getByLabel("Ending").selectOption("exact");
  await page.getByLabel("Goal").fill("5k");
  await expect(page.getByRole("alert")).toHaveText("Goal takes a whole number.");
  await page.getByLabel("Goal").fill("5,000");
  await button(page, "Share").click();
  const link = await page.getByLabel("Link").inputValue();
  const file = await downloaded(page, button(page, "Download a rule file"));
  const read = JSON.parse(
    pushluck("hotdice rules --rules gran.toml --json", { "gran.toml": file }),
  ) as unknown;
  expect(read).toMatchObject({ goal: 5000, ending: "exact", opening: 500 });

  const friend = await browser.newPage();
  await friend.goto(link);
  await button(friend, "Use these rules").click();
  await expect(button(friend, "Start")).toBeVisible();
  await expect(friend.getByText("6 dice, to 5,000, landing exactly, open with 500")).toBeVisible();
  await friend.reload();
  await expect(
    friend.locator("option:checked", { hasText: "Gran's <i>rules</i> & more" }),
  ).toHaveCount(1);
  await friend.goto(link.replace("5000", "6000"));
  await button(friend, "Use these rules").click();
  await expect(friend.getByRole("dialog")).toContainText("Other rules are kept under that name");
  await friend.close();
});

test("the terminal's files open, and bad ones and bad links say why", async ({ page }) => {
  const notices = page.getByRole("log", { name: "Notices" });
  await visit(page, "#/games");
  await upload(page, "rules.toml", Buffer.from("\ufeffgoal = 3000\r\n", "utf16le"));
  await expect(page.getByLabel("Goal")).toHaveValue("3000");
  for (const name of ["record-1-ladder.json", "record-2-hotdice.json"]) {
    await visit(page, "#/games");
    await upload(page, name, fixture(name));
    await expect(page.getByRole("figure")).toBeVisible();
  }
  await visit(page, "#/fame");
  const hall = fixture("hall-of-fame-1.json");
  for (let times = 0; times < 2; times++) {
    await upload(page, "hall.json", hall);
    await button(notices, "Dismiss").click();
  }
  await expect(page.locator("tbody tr")).toHaveCount(hall.split('"streak"').length - 1);

  for (const [content, cause] of [
    [hall.replace(/"version": *1/, '"version": 7'), "newer version"],
    [hall.slice(0, 90), "damaged"],
    [fixture("save-1-ladder.json"), "open its record instead"],
    ["gaol = 5000", "goal"],
    [Buffer.alloc(33 << 20), "limit of 32 MiB"],
  ] as const) {
    await upload(page, "<img src=x>.json", content);
    await expect(notices).toContainText("<img src=x>.json was not opened");
    await expect(notices).toContainText(cause);
    await button(notices, "Dismiss").click();
  }
  for (const [address, cause] of [
    ["#/rules?gaol=%3Cb%3E", "Unknown rule “gaol”"],
    ["#/rules?base=%ZZ", "%ZZ"],
    ["#/constructor", "no such page"],
    ["#/review/1", "no such game"],
  ] as const) {
    await visit(page, address);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("the adviser knows how a game ends, and takes a move back", async ({ page }) => {
  const [you, advice] = [page.getByLabel("You", { exact: true }), page.locator(".advice")];
  await visit(page, "#/advise");
  await you.fill("9000");
  await page.getByLabel("Rival", { exact: true }).fill("10100");
  await tapIn(page, "15x");
  await expect(page.getByRole("alert")).toContainText("give the points set aside");
  await button(page, "Enter another roll").click();
  await tapIn(page, "223346");
  await button(page, "End the turn").click();
  await expect(advice).toHaveText("Rival wins, with 10,100.");

  await button(page, "Undo").click();
  await tapIn(page, "111234");
  await button(page, /keep 1 1 1 and roll/i).click();
  await tapIn(page, "234");
  await button(page, "Enter another roll").click();
  await expect(page.locator(".slot.aside")).toHaveCount(3);
  await button(page, "Undo").click();
  await expect(page.getByLabel("This turn")).toHaveValue("");

  await page.getByLabel("Rival", { exact: true }).fill("9500");
  await button(page, /keep 1 1 1 and bank/i).click();
  await expect(you).toHaveValue("10,000");
  await page.reload();
  await page.getByLabel("What did Rival bank?").fill("300");
  await button(page, "Enter").click();
  await expect(advice).toHaveText("You win, with 10,000!");
  await button(page, "New game").click();
  await expect(you).toHaveValue("");
});

test("each screen keeps its own rules, and a match under way", async ({ page }) => {
  const [rules, you] = [
    page.getByLabel("House rules", { exact: true }).locator(":checked"),
    page.getByLabel("You", { exact: true }),
  ];
  const adviseMyMatch = async () => {
    await visit(page, "#/kingdom-come");
    await button(page, "Find the best six").click();
    await button(page, "Advise my match").click();
  };
  await adviseMyMatch();
  await you.fill("1200");
  await visit(page, "#/new/pad");
  await expect(rules).toHaveText("classic");
  await page.getByLabel("House rules", { exact: true }).selectOption({ label: "zilch" });
  await page.reload();
  await visit(page, "#/new/hotdice");
  await expect(rules).toHaveText("classic");
  await adviseMyMatch();
  await expect(page.getByText("kingdom-come, to 4,000")).toBeVisible();
  await expect(you).toHaveValue("1200");
});
