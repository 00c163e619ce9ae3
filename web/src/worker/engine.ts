// The Rust engine, as an object with a method for each of its calls.

import load, { Engine } from "../generated/engine";
import type { Calls } from "../generated/types";

let loaded: Engine;

export async function loadEngine(): Promise<void> {
  try {
    await load();
    loaded = Engine.new();
  } catch (cause) {
    const why =
      cause instanceof WebAssembly.CompileError
        ? "This browser is too old for pushluck, which needs WebAssembly with SIMD."
        : "The game could not be loaded. Check the connection, and reload the page.";
    throw new Error(why, { cause });
  }
}

/** The engine throws a refusal as a plain string. This makes it an `Error`, as the page expects. */
function refusing<T>(work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw typeof thrown === "string" ? new Error(thrown) : thrown;
  }
}

export const engine = new Proxy({} as Calls, {
  get:
    (_, name: string) =>
    (...given: unknown[]): unknown =>
      JSON.parse(refusing(() => loaded.call(name, JSON.stringify(given)))),
});

export function loadTable(key: string, table: Uint8Array): void {
  refusing(() => loaded.load(key, table));
}
