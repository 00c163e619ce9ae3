// Taps that answer sooner, and the one guard against a second tap, for every screen.

/** These answer as the finger lifts. A click comes a frame or two later: 20 ms on a slow phone. */
const QUICK = ":is(.tray, .tools, .actions, .keypad) button";
const CONTROL = "a, button, input, label, select, summary, dialog, .tray";
/** Only these take two taps in quick succession. */
const REPEATS = "[data-repeats], input, label";
/** A second tap this soon and this near is a slip. A new screen takes longer to read. */
const DOUBLE_TAP = { ms: 350, msOnNewScreen: 600, pixels: 40 };

/** The latest tap that was let through. */
let latest: { lift: PointerEvent; control: Element | null; repeats: boolean } | null = null;

function isSlip(tap: MouseEvent): boolean {
  if (!latest?.control) return false;
  const { lift, control, repeats } = latest;
  const ms = tap.timeStamp - lift.timeStamp;
  const apart = Math.hypot(tap.clientX - lift.clientX, tap.clientY - lift.clientY);
  if (ms > DOUBLE_TAP.msOnNewScreen || apart > DOUBLE_TAP.pixels) return false;
  if (document.elementFromPoint(lift.clientX, lift.clientY)?.closest(CONTROL) !== control)
    return true;
  const isSame = (tap.target as Element).closest(CONTROL) === control;
  return isSame && ms < DOUBLE_TAP.ms && !(repeats && control.matches(REPEATS));
}

/** This listens on the element, which gets the touch's end even if it has left the page. */
function withholdClick(target: Element): void {
  target.addEventListener("touchend", (end) => end.cancelable && end.preventDefault(), {
    once: true,
  });
}

let isMouseSlipping = false;

function onLift(lift: PointerEvent): void {
  const [target, isTouch] = [lift.target as Element, lift.pointerType === "touch"];
  if (isTouch && isSlip(lift)) {
    withholdClick(target);
    return;
  }
  const control = target.closest(CONTROL);
  latest = { lift, control, repeats: !!control?.matches(REPEATS) };
  const button = target.closest<HTMLElement>(QUICK);
  if (isTouch && button?.contains(document.elementFromPoint(lift.clientX, lift.clientY))) {
    withholdClick(target);
    button.click();
  }
}

/** A mouse says itself when a press is part of a double click. */
function onMouse(event: MouseEvent): void {
  if (event.type === "mousedown") isMouseSlipping = event.detail > 1 && isSlip(event);
  if (!isMouseSlipping || event.detail < 2) return;
  event.stopPropagation();
  event.preventDefault();
}

export function watchTaps(): void {
  addEventListener("pointerup", onLift);
  addEventListener("mousedown", onMouse, true);
  addEventListener("click", onMouse, true);
}
