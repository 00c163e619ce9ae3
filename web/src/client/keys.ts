import { useLayoutEffect } from "preact/hooks";
import { hasShortcuts } from "./preferences";

/** Whether the focus came by Tab. A control that was only clicked does not take Space or Enter. */
let isTabbing = false;
addEventListener("keydown", (event) => (isTabbing ||= event.key === "Tab"), true);
addEventListener("pointerdown", () => (isTabbing = false), true);

/** Calls `press` with each key in lower case, but for those that a field or a control needs. */
export function useKeys(press: (key: string) => boolean): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const [key, target] = [event.key.toLowerCase(), event.target as Element];
      const isTaken =
        event.defaultPrevented ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        document.querySelector("dialog[open]") !== null ||
        target.matches("input, select") ||
        (isTabbing && [" ", "enter"].includes(key) && target.matches("button, a, summary"));
      if (isTaken || !hasShortcuts.value) return;
      // A key that is held down must not roll on by itself.
      if (event.repeat && key !== "backspace" ? key === " " : press(key)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [press]);
}
