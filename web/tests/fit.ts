/** Runs in the page, in any browser. It lists what should be in view and is not. */
export function misfits(): string[] {
  const [root, found] = [document.documentElement, new Array<string>()];
  const named = (element: Element) =>
    `${element.className || element.tagName} “${element.textContent.slice(0, 30)}”`;
  const shown = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((it) => it.getBoundingClientRect().height > 1);
  const isWithin = (inner: DOMRect, outer: Pick<DOMRect, "top" | "bottom" | "left" | "right">) =>
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1 &&
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1;
  const [right, bottom] = [root.clientWidth, root.clientHeight];

  if (root.scrollWidth > right) found.push(`${root.scrollWidth - right} px too wide`);
  if (document.querySelector(".page.table") && root.scrollHeight > bottom + 1)
    found.push(`${root.scrollHeight - bottom} px too high`);
  for (const box of shown("button:not(.thrown), .button, dialog, .sheet td, .scores li")) {
    if (box.scrollWidth > box.clientWidth + 2) found.push(`${named(box)} overflows`);
  }
  for (const part of shown(".felt :is(h2, p, .die, .die-name):not(.art *)")) {
    const felt = part.closest(".felt")?.getBoundingClientRect();
    if (felt && !isWithin(part.getBoundingClientRect(), felt))
      found.push(`${named(part)} spills off the felt`);
  }
  if (document.querySelector("dialog[open]")) return found;

  const needed = [
    ".page.table :is(.bar, .controls, .keypad, .hint, .notice) button",
    ".page.table :is(.scores strong, .hint .advice, .prompt, .thrown, .places strong)",
    ".sheet :is(tfoot td, .due)",
    ".adviser :is(.roll-input button, .advice, form button)",
  ];
  for (const element of shown(needed.join())) {
    const box = element.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!isWithin(box, { top: 0, left: 0, right, bottom }) || !element.contains(onTop))
      found.push(`${named(element)} is out of view`);
  }
  return found;
}
