// Settings and half-filled forms. They are only a convenience, so losing one is no fault.

import { type Signal, signal } from "@preact/signals";
import type { Pace, Setup } from "../generated/types";

type Answers = Setup["rules"];

/** House rules under the name that they were chosen by. */
export interface NamedRules {
  title: string;
  answers: Answers;
}

/** Whether a stored value has the shape of the default. `null` matches anything but an object. */
function isLike(value: unknown, usual: unknown): boolean {
  if (usual === null || value === null)
    return typeof (usual ?? value) !== "object" || usual === value;
  if (Array.isArray(usual)) {
    return (
      Array.isArray(value) && (usual.length === 0 || value.every((it) => isLike(it, usual[0])))
    );
  }
  if (typeof usual !== "object" || typeof value !== "object") return typeof value === typeof usual;
  return Object.entries(usual).every(([key, part]) => isLike(Reflect.get(value, key), part));
}

export const PREFIX = "pushluck.1.";

/** Each takes the stored text of its value, and throws if that does not fit. */
const loaders = new Map<string, (text: string) => void>();

/** A value that comes back on the next visit. A stored one must have the shape of `usual`. */
export function remembered<T>(name: string, usual: T, initial = usual): Signal<T> {
  const value = signal(initial);
  const load = (text: string) => {
    const stored: unknown = JSON.parse(text);
    if (!isLike(stored, usual)) throw new TypeError(`This is not a value of ${name}.`);
    value.value = stored as T;
  };
  loaders.set(name, load);
  try {
    load(localStorage.getItem(PREFIX + name) ?? "");
  } catch {
    // There is none, or storage is blocked.
  }
  const first = value.peek();
  value.subscribe((latest) => {
    try {
      if (latest !== first || localStorage.getItem(PREFIX + name))
        localStorage.setItem(PREFIX + name, JSON.stringify(latest));
    } catch {
      // It lasts for this visit.
    }
  });
  return value;
}

/** What `localStorage` holds under a prefix, by the rest of each key. */
export function storedUnder(prefix: string): Record<string, string> {
  try {
    const entries = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(prefix));
    return Object.fromEntries(entries.map(([key, text]) => [key.slice(prefix.length), text]));
  } catch {
    return {};
  }
}

export const storedSettings = () => storedUnder(PREFIX);

/** Takes the settings that have no value here yet, and gives the names of those that do not fit. */
export function addSettings(settings: Record<string, unknown>): string[] {
  const own = storedSettings();
  return Object.entries(settings).flatMap(([name, text]) => {
    if (Object.hasOwn(own, name)) return [];
    if (typeof text !== "string") return name;
    try {
      loaders.get(name)?.(text);
      localStorage.setItem(PREFIX + name, text);
      return [];
    } catch {
      return name;
    }
  });
}

export function preset(name: string): NamedRules {
  return { title: name, answers: { base: name } };
}

export const theme = remembered<"auto" | "light" | "dark">("theme", "auto");
export const pace = remembered<Pace>("pace", "normal");
export const hasShortcuts = remembered("shortcuts", true);
export const hasSound = remembered("sound", true);
export const hasVibration = remembered("vibration", true);
/** The name of whoever holds this device, or nothing until they give it. */
export const ownName = remembered("name", "");
