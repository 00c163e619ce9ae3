// Messages that stand above any screen.

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** Whether it disappears by itself after a few seconds. */
  isBrief?: boolean;
  action?: { label: string; run: () => unknown };
}

const BRIEF_MS = 4000;

export const notices = signal<Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function notify(notice: Notice): void {
  notices.value = [...notices.value.filter(({ text }) => text !== notice.text), notice];
  if (notice.isBrief) setTimeout(() => dismiss(notice), BRIEF_MS);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs what a tap began, and tells the player if it fails. */
export function attempt(work: () => Promise<unknown>): void {
  work().catch((error: unknown) => notify({ text: messageOf(error) }));
}
