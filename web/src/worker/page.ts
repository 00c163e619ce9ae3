// What the worker tells the page unasked.

import type { Files, Trouble } from "./database";

export interface Listener {
  /** Something that the player should know of their storage, though play goes on. */
  warn: (warning: string) => void;
  /** Something has been stored. */
  onStored: () => void;
  /** All that waits to be stored, oldest first, and why. The trouble is `null` once it is over. */
  onUnsaved: (batches: Files[], trouble: Trouble | null) => void | Promise<void>;
}

export let page: Listener;

export function listen(listener: Listener): void {
  page = listener;
}
