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

/** A value that comes back on the next visit. */
export function remembered<T>(name: string, usual: T): Signal<T> {
  const key = `pushluck.1.${name}`;
  const value = signal(usual);
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "");
    if (isLike(stored, usual)) value.value = stored as T;
  } catch {
    // There is none, or storage is blocked.
  }
  const first = value.peek();
  value.subscribe((latest) => {
    try {
      if (latest !== first || localStorage.getItem(key))
        localStorage.setItem(key, JSON.stringify(latest));
    } catch {
      // It lasts for this visit.
    }
  });
  return value;
}

export function preset(name: string): NamedRules {
  return { title: name, answers: { base: name } };
}

export const theme = remembered<"auto" | "light" | "dark">("theme", "auto");
export const pace = remembered<Pace>("pace", "normal");
export const hasShortcuts = remembered("shortcuts", true);
/** The rules of the next game of Hot Dice, the score pad and the adviser. */
export const houseRules = remembered("rules", preset("classic"));
