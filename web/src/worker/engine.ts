// The Rust behind the page, in two modules with a method for each call. Play needs only the engine.
// The extras, which advise, review and work on stored files, load when they are first wanted.

import loadEngineModule, { Engine } from "../generated/engine";
import loadExtrasModule, { Engine as Extras } from "../generated/extras";
import type { EngineCalls, ExtrasCalls, Missing } from "../generated/types";

type Module = Pick<Engine, "call" | "load">;

const NOT_LOADED = "Part of the game could not be loaded. Check the connection, and try again.";

const loaded: { engine?: Module; extras?: Module } = {};
/** The keys of the tables that each module has asked for. Only it gets them, as they can be large. */
const wanted = { engine: new Set<string>(), extras: new Set<string>() };
let loadingExtras: Promise<void> | undefined;

function notLoaded(cause?: unknown): never {
  throw new Error(NOT_LOADED, { cause });
}

export async function loadEngine(): Promise<void> {
  await loadEngineModule().catch((cause: unknown) => {
    throw new Error("The game could not be loaded. Check the connection, and reload the page.", {
      cause,
    });
  });
  loaded.engine = Engine.new();
}

export function loadExtras(): Promise<void> {
  const load = async () => {
    await loadExtrasModule();
    loaded.extras = Extras.new();
  };
  return (loadingExtras ??= load().catch((cause: unknown) => {
    loadingExtras = undefined;
    notLoaded(cause);
  }));
}

/** Rust throws a refusal as a plain string. This makes it an `Error`, as the page expects. */
function refusing<T>(name: keyof typeof loaded, work: (module: Module) => T): T {
  try {
    return work(loaded[name] ?? notLoaded());
  } catch (thrown) {
    throw typeof thrown === "string" ? new Error(thrown) : thrown;
  }
}

function callsOf(module: keyof typeof loaded): object {
  const call = (name: string, given: unknown[]): unknown => {
    const answer = JSON.parse(refusing(module, (it) => it.call(name, JSON.stringify(given)))) as {
      missing?: Missing | null;
    } | null;
    if (answer?.missing) wanted[module].add(answer.missing.key);
    return answer;
  };
  return new Proxy(
    {},
    {
      get:
        (_, name: string) =>
        (...given: unknown[]) =>
          call(name, given),
    },
  );
}

export const engine = callsOf("engine") as EngineCalls;
/** Await `loadExtras` first. */
export const extras = callsOf("extras") as ExtrasCalls;

export function loadTable(key: string, table: Uint8Array): void {
  for (const module of ["engine", "extras"] as const)
    if (wanted[module].has(key)) refusing(module, (it) => it.load(key, table));
}
