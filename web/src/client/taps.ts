// A browser turns a tap into a click only after drawing a frame or two. A game's buttons answer as
// the finger lifts, which saves a slow phone some 20 ms.

const QUICK = ":is(.tray, .tools, .actions, .keypad) button";

function onLift({ target, pointerType, clientX: x, clientY: y }: PointerEvent): void {
  const button = pointerType === "touch" && (target as Element).closest<HTMLElement>(QUICK);
  if (!button || !button.contains(document.elementFromPoint(x, y))) return;
  // This is on the element, which gets the touch's end even if the click takes it off the page.
  target?.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), {
    once: true,
  });
  button.click();
}

export function answerTapsAtOnce(): void {
  addEventListener("pointerup", onLift);
}
