// Taps that answer sooner, and double taps that act once.

/** These answer as the finger lifts. A click comes a frame or two later: 20 ms on a slow phone. */
const QUICK = ":is(.tray, .tools, .actions, .keypad) button";
/** After a tap on one of these, its place means something else, so a second tap there is a slip. */
const ONCE = "[data-once]";
const DOUBLE_TAP = { ms: 350, pixels: 40 };

/** The latest lift, if it was on a control that acts once. */
let guarded: PointerEvent | null = null;
let isMouseRepeatGuarded = false;

function repeats(first: PointerEvent, second: PointerEvent): boolean {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP.ms && apart < DOUBLE_TAP.pixels;
}

/** This listens on the element, which gets the touch's end even if it has left the page. */
function withholdClick(target: Element): void {
  target.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), {
    once: true,
  });
}

function onLift(lift: PointerEvent): void {
  const [target, isTouch] = [lift.target as Element, lift.pointerType === "touch"];
  const isRepeat = guarded !== null && repeats(guarded, lift);
  guarded = target.closest(ONCE) && !(isRepeat && isTouch) ? lift : null;
  isMouseRepeatGuarded = isRepeat && !isTouch;
  if (!isTouch) return;
  const button = target.closest<HTMLElement>(QUICK);
  const isQuick = button?.contains(document.elementFromPoint(lift.clientX, lift.clientY));
  if (isRepeat || isQuick) withholdClick(target);
  if (!isRepeat && isQuick) button?.click();
}

function onClick(click: MouseEvent): void {
  if (!isMouseRepeatGuarded || click.detail !== 2) return;
  click.stopPropagation();
  click.preventDefault();
}

export function watchTaps(): void {
  addEventListener("pointerup", onLift);
  addEventListener("click", onClick, true);
}
