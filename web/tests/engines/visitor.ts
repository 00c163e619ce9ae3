// What a player does and sees, through any driver.

import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { misfits } from "../fit";
import type { Driver } from "./drivers";

const QUICKLY = { intervals: [10, 20, 50, 100] };

/** Runs in the page. It gives the middle of the first match that is ready, once that is on top. */
function find(selector: string, text: string): [number, number] | null {
  const matches = [...document.querySelectorAll(`:is(${selector}):not([aria-disabled=true])`)];
  const element = matches.find((it) => it.textContent.trim().startsWith(text));
  if (!element) return null;
  const middle = (): [number, number] => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const isOnTop = () => element.contains(document.elementFromPoint(...middle()));
  if (!isOnTop()) element.scrollIntoView({ block: "center" });
  return isOnTop() ? middle() : null;
}

export class Visitor {
  constructor(readonly driver: Driver) {}

  run<Given extends unknown[], T>(script: (...given: Given) => T, ...given: Given): Promise<T> {
    const call = `(${script.toString()})(...${JSON.stringify(given)})`;
    return this.driver.evaluate(call) as Promise<T>;
  }

  texts(selector: string): Promise<string[]> {
    return this.run(
      (it) => [...document.querySelectorAll(it)].map((one) => one.textContent),
      selector,
    );
  }

  async has(selector: string): Promise<boolean> {
    return (await this.texts(selector)).length > 0;
  }

  async see(selector: string, text = ""): Promise<void> {
    const found = async () => (await this.texts(selector)).find((it) => it.includes(text));
    await expect.poll(found, { ...QUICKLY, message: `${selector} ${text}` }).toBeDefined();
  }

  async tap(selector: string, text = ""): Promise<void> {
    let place = null as [number, number] | null;
    const locate = async () => (place = await this.run(find, selector, text));
    await expect.poll(locate, { ...QUICKLY, message: `${selector} ${text}` }).not.toBeNull();
    // The pointer goes elsewhere first, or two clicks in one place would be a double click.
    await this.driver.click(1, 1);
    await this.driver.click(...(place ?? [0, 0]));
  }

  /** Taps, and waits for the screen to change. */
  async play(selector: string, text = ""): Promise<void> {
    const screen = () => this.run(() => document.querySelector("main")?.innerHTML);
    const before = await screen();
    await this.tap(selector, text);
    await expect.poll(screen, QUICKLY).not.toBe(before);
  }

  /** Checks the screen on a phone, on its side and then upright, and keeps its pictures. */
  async look(screen: string): Promise<void> {
    for (const size of [
      [640, 300],
      [360, 560],
    ] as const) {
      await this.driver.resize(size[0], size[1]);
      await expect.poll(() => this.run(() => [innerWidth, innerHeight])).toEqual(size);
      await expect.soft
        .poll(() => this.run(misfits), { timeout: 3000, message: screen })
        .toEqual([]);
      await this.run(() => new Promise((drawn) => setTimeout(drawn, 150)));
      mkdirSync(test.info().outputDir, { recursive: true });
      writeFileSync(
        test.info().outputPath(`${screen}-${size[0]}.png`),
        await this.driver.screenshot(),
      );
    }
  }
}
