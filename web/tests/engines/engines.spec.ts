import { expect, test } from "@playwright/test";
import { type Host, startHost } from "../host";
import { Server } from "../server";
import { firefox, undrivenWebkit, webkit } from "./drivers";
import { Visitor } from "./visitor";

let host: Host;
test.beforeEach(async () => void (host = await startHost()));
test.afterEach(() => host.stop());

async function start(player: Visitor, address: string, goal: string): Promise<void> {
  await player.driver.open(host.url + address);
  await player.tap(".goal input:not([type])");
  await player.driver.type(goal);
  await player.look("form");
  await player.tap("button", "Start");
}

async function enter(player: Visitor, ...turns: number[]): Promise<void> {
  for (const points of turns) {
    const before = (await player.texts(".sheet button")).length;
    for (const digit of `${points}`) await player.play(".keypad button", digit);
    await player.tap(".keypad .enter");
    await expect.poll(() => player.texts(".sheet button")).toHaveLength(before + 1);
  }
}

async function playToTheEnd(player: Visitor): Promise<void> {
  const ready = (key: string) => `[data-key=${key}][aria-disabled=false]`;
  for (;;) {
    await player.see(`.ending, ${["r", "s", "a"].map(ready).join()}`);
    if (await player.has(".ending")) return;
    if (await player.has(ready("s"))) {
      await player.driver.type("s");
      await expect.poll(() => player.has(ready("s"))).toBe(false);
      continue;
    }
    if (await player.has(ready("a"))) await player.play(ready("a"));
    const banks = (await player.has(ready("b"))) && !(await player.has(".alert"));
    await player.play(ready(banks ? "b" : "r"));
  }
}

const visits: Record<string, (player: Visitor) => Promise<void>> = {
  async "plays a whole game, with a reload in mid-turn"(player) {
    await start(player, "#/new/hotdice?seed=3", "2000");
    await player.play("button", "Roll");
    await player.see("button.thrown");
    const dice = () =>
      player.run(() => [...document.querySelectorAll(".thrown")].map((it) => it.ariaLabel));
    const rolled = await dice();
    await player.driver.reload();
    await expect.poll(dice).toEqual(rolled);
    await player.tap("button", "Hint");
    await player.see(".hint", "you win");
    await player.look("hint");
    await player.driver.type("123456");
    await player.see(".prompt", "must score");
    await player.look("illegal-keep");
    await playToTheEnd(player);
    await player.see(".outcome", "Games won");
    await player.look("over");
    await player.tap("button", "Review");
    await player.see("figcaption", "Your chance");
    await player.look("review");
  },

  async "keeps a pad"(player) {
    await start(player, "#/new/pad", "2000");
    await player.see(".sheet", "Chance");
    await enter(player, 350, 0, 600, 1000, 400);
    await player.look("pad");
    await player.tap(".sheet button", "600");
    await player.see(".entry", "turn 2 should be");
    await player.driver.type("650");
    await player.tap(".keypad .enter");
    await player.see(".sheet tfoot", "1,400");
    await enter(player, 1000, 0);
    expect(await player.texts(".places strong")).toEqual(["2,000", "1,400"]);
    await player.look("standings");
  },

  async "plays at a shared table, with a reload in mid-turn"(player) {
    const server = new Server();
    try {
      await server.start();
      await player.driver.open(`${(await server.reach("127.0.0.1")).url}#/open/hotdice`);
      for (const [field, typed] of [
        [".card input", "Ada"],
        [".goal input:not([type])", "500"],
      ] as const) {
        await player.tap(field);
        await player.driver.type(typed);
      }
      await player.tap("button", "Get the link");
      await player.play("button", "Add a computer");
      await player.look("lobby");
      await player.tap("button", "Start");
      await player.tap("[data-key=r]");
      await player.see(".log", "roll");
      await player.driver.reload();
      await player.see(".log", "roll");
      await playToTheEnd(player);
      await player.see(".outcome", "Checked");
      await player.look("over");
    } finally {
      await server.close();
    }
  },

  async "asks the adviser"(player) {
    await player.driver.open(`${host.url}#/advise`);
    for (const [place, typed] of ["9650", "9900", "200"].entries()) {
      await player.tap(`.score-fields > :nth-child(${place + 1}) input`);
      await player.driver.type(typed);
    }
    for (const face of "1534") await player.play(`[aria-label=Faces] [aria-label='${face}']`);
    await player.look("roll");
    await player.tap("button", "That’s all");
    await player.see(".advice", "45.36%");
    await player.look("advice");
  },
};

for (const [engine, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  for (const [name, visit] of Object.entries(visits)) {
    test(`${engine} ${name}`, async () => {
      const driver = await launch();
      await visit(new Visitor(driver)).finally(driver.close);
    });
  }
}

/** Runs in the page, and keeps a pad by itself. It talks to the test by asking its host for files. */
async function keepPadAlone(): Promise<void> {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const until = async (isSo: () => unknown) => {
    while (!(await isSo())) await new Promise((later) => setTimeout(later, 50));
  };
  const ask = (file: string) =>
    fetch(file, { cache: "no-store" }).then(
      ({ ok }) => ok,
      () => false,
    );
  const enter = async (...turns: string[]) => {
    for (const turn of turns) {
      const before = all(".sheet button").length;
      for (const key of [...Array.from(turn), "Enter"]) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await new Promise((later) => setTimeout(later, 50));
      }
      await until(() => all(".sheet button").length > before);
    }
  };
  const isReloaded = location.hash.startsWith("#/game");
  await until(() => all(".keypad, form .large").length);
  if (isReloaded) {
    await ask(
      `sheet-${all(".sheet button")
        .map((it) => it.textContent)
        .join("-")}`,
    );
    return;
  }
  all("form .large")[0]?.click();
  await until(() => all(".sheet tfoot tr").length === 3);
  await enter("350", "100");
  const opening = indexedDB.open("witness");
  await until(() => opening.readyState === "done");
  void ask("ready");
  await new Promise((lost) => (opening.result.onclose = lost));
  await enter("600", "50");
  location.reload();
}

test("WebKit loses its database connection, and no turn", async () => {
  const whole = "sheet-350-100-600-50";
  host.added
    .set("browser-check.js", `;(${keepPadAlone.toString()})();`)
    .set("ready", ".")
    .set(whole, ".");
  const browser = undrivenWebkit(`${host.url}#/new/pad`);
  try {
    await expect.poll(() => [...host.sent.keys()]).toContain("ready");
    browser.dropDatabase();

    await expect.poll(() => [...host.sent.keys()]).toContain(whole);
  } finally {
    browser.close();
  }
});
