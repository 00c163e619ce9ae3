// What the database could not take waits in `localStorage`, so that it outlasts a reload.

import type { Files, Trouble } from "../worker/database";
import { randomId } from "../worker/names";
import { type Notice, dismiss, notify } from "./notices";
import { storedUnder } from "./preferences";

const PREFIX = "pushluck.unsaved.";
/** Each tab has a key of its own, and the keys sort by time. */
const OWN_KEY = `${PREFIX}${Date.now()}-${randomId()}`;

const CAUSES: Record<Trouble, string> = {
  blocked: "This browser is blocking the database of games",
  lost: "The browser has cut this page off from its database",
  full: "This browser's storage is full",
};

/** What earlier visits left. A value that cannot be read is left alone. */
const found = Object.entries(storedUnder(PREFIX))
  .sort()
  .flatMap(([key, text]) => {
    try {
      const batches = (JSON.parse(text) as Files[]).map((files) => ({ ...files }));
      return { key: PREFIX + key, text, batches };
    } catch {
      return [];
    }
  });

export const carried = found.flatMap(({ batches }) => batches);

let notice: Notice | undefined;
let wouldLose = false;

addEventListener("beforeunload", (event) => wouldLose && event.preventDefault());

function keep(batches: Files[]): boolean {
  try {
    if (batches.length > 0) localStorage.setItem(OWN_KEY, JSON.stringify(batches));
    else localStorage.removeItem(OWN_KEY);
    // A tab that is still open may have added to its own since.
    for (const { key, text } of found)
      if (localStorage.getItem(key) === text) localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

function noticeOf(trouble: Trouble, isKept: boolean): Notice {
  const cause = CAUSES[trouble];
  if (!isKept) {
    const what =
      trouble === "blocked"
        ? "This browser is not letting pushluck store anything"
        : `${cause}, so the game is not being saved`;
    return { text: `${what}. You can play on, but keep this page open.` };
  }
  const text = `${cause}. Your moves are kept until it works again.`;
  const action = { label: "Reconnect", run: () => location.reload() };
  return trouble === "lost" ? { text, action } : { text };
}

export function onUnsaved(batches: Files[], trouble: Trouble | null): void {
  const isKept = keep(batches);
  wouldLose = !isKept && batches.length > 0;
  const latest = trouble ? noticeOf(trouble, isKept) : undefined;
  // It would come again with every move, so it is given once for each spell of trouble.
  if (latest?.text === notice?.text) return;
  if (notice) dismiss(notice);
  if (latest) notify(latest);
  notice = latest;
}
