/**
 * When the control with the focus leaves the page, the focus goes to what held it. So Tab and a
 * screen reader go on from there, and no other control gets a key that was meant for that one.
 */
export function watchFocus(): void {
  let holders: EventTarget[] = [];
  addEventListener("focusin", (event) => (holders = event.composedPath()));
  const mend = () => {
    const elements = holders.filter((it) => it instanceof HTMLElement);
    if (document.activeElement !== document.body || elements[0]?.isConnected !== false) return;
    const holder = elements.find((it) => it.isConnected && it.offsetHeight > 0);
    if (!holder || holder === document.body) return;
    if (!holder.hasAttribute("tabindex")) holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
  };
  new MutationObserver(mend).observe(document.body, { childList: true, subtree: true });
}
