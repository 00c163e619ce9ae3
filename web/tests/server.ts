// The real server on loopback, and people who each have a browser profile of their own.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, type Socket, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Page, test as base, expect } from "@playwright/test";
import { button } from "./player";
import { ROOT } from "./terminal";

const BINARY = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug/pushluck-server");

/** The way from one device to the server, which a test can cut. */
export class Network {
  isUp = true;
  /** Whether the server's replies are lost, though it still hears the device. */
  isDeaf = false;
  private readonly sockets = new Set<Socket>();
  private readonly relay = createServer((near) => {
    if (!this.isUp || !this.server.port) return void near.destroy();
    const far = connect(this.server.port, "127.0.0.1");
    near.pipe(far);
    far.on("data", (bytes) => this.isDeaf || near.write(bytes));
    for (const socket of [near, far]) {
      this.sockets.add(socket);
      socket.on("error", () => undefined).on("close", () => [near.end(), far.end()]);
    }
  });

  constructor(private readonly server: Server) {}

  async listen(): Promise<number> {
    await once(this.relay.listen(0, "127.0.0.1"), "listening");
    return (this.relay.address() as AddressInfo).port;
  }

  cut(): void {
    [this.isUp, this.isDeaf] = [false, false];
    this.sockets.forEach((socket) => socket.destroy());
  }

  close(): void {
    this.cut();
    this.relay.close();
  }
}

export class Server {
  port = 0;
  private readonly folder = mkdtempSync(join(tmpdir(), "pushluck-"));
  private readonly networks: Network[] = [];
  private process: ChildProcess | undefined;

  async start(): Promise<void> {
    const child = spawn(BINARY, ["--port", "0", "--database", join(this.folder, "tables.sqlite")]);
    this.process = child;
    const [printed] = (await once(child.stdout, "data")) as [Buffer];
    this.port = Number(/:(\d+)/.exec(printed.toString())?.[1]);
  }

  async kill(): Promise<void> {
    this.port = 0;
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** A new device's network, and the page's address through it. */
  async reach(host = "localhost"): Promise<{ network: Network; url: string }> {
    const network = new Network(this);
    this.networks.push(network);
    return { network, url: `http://${host}:${await network.listen()}/` };
  }

  async close(): Promise<void> {
    await this.kill();
    this.networks.forEach((network) => network.close());
    rmSync(this.folder, { recursive: true });
  }
}

export interface Device {
  page: Page;
  network: Network;
}

/** A new device, at this address on the page. Under a `.local` name, the page is no secure context. */
type Arrive = (address: string) => Promise<Device>;

export const test = base.extend<{ server: Server; arrive: Arrive }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.close();
  },
  arrive: async ({ browser, server }, use) => {
    const [faults, pages] = [new Array<string>(), new Array<Page>()];
    await use(async (address) => {
      const [{ network, url }, page] = [await server.reach("dice.local"), await browser.newPage()];
      pages.push(page);
      page.on("pageerror", (error) => faults.push(error.message));
      await page.addInitScript(() => localStorage.setItem("pushluck.1.pace", '"fast"'));
      await page.goto(url + address);
      return { page, network };
    });
    for (const page of pages) await page.close();
    expect(faults).toEqual([]);
  },
});

/** Fills in the form that is on screen, and gives the end of the table's link. */
export async function openTable(page: Page, name: string, goal: string): Promise<string> {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Goal").fill(goal);
  await button(page, "Get the link").click();
  return new URL(await page.getByLabel("Link", { exact: true }).inputValue()).hash;
}

export async function takeSeat({ page }: Device, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await expect(button(page, "Give up my seat")).toBeVisible();
}
