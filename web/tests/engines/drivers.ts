// Firefox and WebKit as a distribution builds them, which Playwright cannot drive.

import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

export interface Driver {
  open: (url: string) => Promise<unknown>;
  reload: () => Promise<unknown>;
  resize: (width: number, height: number) => Promise<unknown>;
  /** Gives the value of an expression in the page. */
  evaluate: (expression: string) => Promise<unknown>;
  click: (x: number, y: number) => Promise<unknown>;
  type: (text: string) => Promise<unknown>;
  screenshot: () => Promise<Uint8Array>;
  close: () => Promise<unknown>;
}

export async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    resize: (width, height) => page.setViewport({ width, height }),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Runs a program with a screen and a home of its own, and gives its process group. */
function underXvfb(...command: string[]): number {
  const home = test.info().outputPath("home");
  mkdirSync(`${home}/gtk-3.0`, { recursive: true });
  // The test browser's toolbar would keep its window wider than a phone.
  writeFileSync(`${home}/gtk-3.0/gtk.css`, "* { min-width: 0; padding: 0; }");
  const env = { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  return spawn("xvfb-run", ["-a", ...command], { detached: true, stdio: "ignore", env }).pid ?? NaN;
}

/** WebKit with no driver, since a driver's session ends with the process that holds IndexedDB. */
export function undrivenWebkit(url: string): { dropDatabase: () => void; close: () => void } {
  const browser = execFileSync("find", ["/usr/lib", "-name", "MiniBrowser", "-print", "-quit"]);
  const group = underXvfb(browser.toString().trim(), url);
  return {
    // This is the process that iOS ends while a page is in the background.
    dropDatabase: () => execFileSync("pkill", ["-KILL", "-g", `${group}`, "WebKitNetworkPr"]),
    close: () => process.kill(-group),
  };
}

export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const group = underXvfb("WebKitWebDriver", `--port=${port}`);
  let base = `http://127.0.0.1:${port}`;
  const send = async (path: string, body?: object, method = body ? "POST" : "GET") => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await expect(() => send("/status")).toPass({ timeout: 30_000 });
  const { sessionId } = (await send("/session", { capabilities: {} })) as { sessionId: string };
  base += `/session/${sessionId}`;

  const evaluate = (it: string) => send("/execute/sync", { script: `return ${it}`, args: [] });
  const act = (type: string, actions: object[]) =>
    send("/actions", { actions: [{ type, id: type, actions }] });
  return {
    open: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    async resize(width, height) {
      const bars = (await evaluate("outerHeight - innerHeight")) as number;
      await send("/window/rect", { width, height: height + bars });
    },
    evaluate,
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        "key",
        Array.from(text).flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    screenshot: async () => Buffer.from((await send("/screenshot")) as string, "base64"),
    close: () => send("", undefined, "DELETE").finally(() => process.kill(-group)),
  };
}
