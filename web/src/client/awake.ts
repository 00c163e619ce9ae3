import { useEffect, useState } from "preact/hooks";

export function useIsVisible(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return isVisible;
}

/** Keeps the screen on, where the browser lets it. A lock ends whenever the page is hidden. */
export function useWakeLock(): void {
  const isVisible = useIsVisible();
  useEffect(() => {
    if (!isVisible || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
    // Safari may grant one only after a tap.
    const request = () => {
      lock = lock.then((held) =>
        held?.released === false ? held : navigator.wakeLock.request("screen").catch(() => null),
      );
    };
    request();
    addEventListener("pointerup", request);
    return () => {
      removeEventListener("pointerup", request);
      void lock.then((held) => held?.release());
    };
  }, [isVisible]);
}
