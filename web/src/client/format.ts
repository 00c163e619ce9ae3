// Numbers as the engine's own sentences write them.

const GROUPED = new Intl.NumberFormat("en-US");

export function grouped(number: number): string {
  return GROUPED.format(number).replace("-", "−");
}

/** A chance that is not certain never reads 0% or 100%. */
export function percent(chance: number): string {
  const whole = Math.round(100 * chance);
  if (whole === 0 && chance > 0) return "<1%";
  return whole === 100 && chance < 1 ? ">99%" : `${whole}%`;
}

/** The same, with a sign for an estimate. */
export function estimated(chance: number, isEstimate: boolean): string {
  return `${isEstimate && chance >= 0.005 && chance < 0.995 ? "≈" : ""}${percent(chance)}`;
}

export function dayAndTime(time: number): string {
  const parts = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
  return new Date(time).toLocaleString([], parts);
}

const RIGHT_TO_LEFT = "[\\p{Script=Arabic}\\p{Script=Hebrew}]";
const END_OF_NAME = new RegExp(
  `${RIGHT_TO_LEFT}\\p{M}*(?![\\p{M} ]*${RIGHT_TO_LEFT})(?!\\p{M})`,
  "gu",
);

/** Ends each name in a right-to-left script with a mark, or it would pull the next number in front of itself. */
export function inOrder(text: string): string {
  return text.replace(END_OF_NAME, "$&\u200e");
}

/** The engine writes a wild as `w`, as it is typed. On the page a die shows it as a star. */
export function starred(text: string): string {
  return inOrder(text).replace(/(?<=^|\s)w(?=$|[\s.,:;])/g, "★");
}
