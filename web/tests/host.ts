// A static host like GitHub Pages: under a sub-path, with gzip and no special header.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const DIST = join(import.meta.dirname, "../dist");
export const ENGINE_WORKER = `assets/${readdirSync(join(DIST, "assets")).find((name) => name.startsWith("worker-")) ?? ""}`;
const PATH = "/some/where/";
const TYPES: Partial<Record<string, string>> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export interface Host {
  url: string;
  /** Text to add to the end of files, as a new release would change them, or to make new ones. */
  added: Map<string, string>;
  /** The compressed size of each file that has been asked for. */
  sent: Map<string, number>;
  stop: () => void;
}

const packed = new Map<string, Buffer>();

function pack(file: string, added: string): Buffer {
  const path = join(DIST, file);
  const built = () => (added && !existsSync(path) ? Buffer.of() : readFileSync(path));
  const read = () => gzipSync(Buffer.concat([built(), Buffer.from(added)]));
  const body = packed.get(file + added) ?? read();
  packed.set(file + added, body);
  return body;
}

export async function startHost(): Promise<Host> {
  const [added, sent] = [new Map<string, string>(), new Map<string, number>()];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const file = pathname.startsWith(PATH)
      ? pathname.replace(/\/$/, "/index.html").slice(PATH.length)
      : "absent";
    try {
      const body = pack(file, added.get(file) ?? "");
      sent.set(file, body.length);
      response
        .writeHead(200, { "content-type": TYPES[extname(file)], "content-encoding": "gzip" })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => server.close().closeAllConnections();
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`,
    added,
    sent,
    stop,
  };
}
