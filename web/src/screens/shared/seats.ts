import { catalogue } from "../../client/worker";
import type { Seat, Table } from "../../generated/types";
import { OPENER } from "../../worker/names";
import type { Visiting } from "./useVisit";

export { OPENER };
export const NO_NAME = "Give your name, so that the others know you.";

export function seatFor(part: Partial<Seat>): Seat {
  return { level: null, name: "", member: null, dice: [], score: "", has_stand_in: false, ...part };
}

export const lineUpOf = ({ rules }: Table) => catalogue.value?.["pig" in rules ? "pig" : "hotdice"];

export function nameOf({ level, name }: Seat, table: Table): string {
  return level === null
    ? name
    : (lineUpOf(table)?.rivals.find((it) => it.level === level)?.name ?? level);
}

/** The seat of this device's player, or -1. */
export function ownSeat({ table, you }: Visiting): number {
  return table.seats.findIndex(({ member }) => you !== null && member === you);
}

/** Whether a person's device is not connected, as far as this one knows. */
export function isOffline({ member }: Seat, { members }: Visiting): boolean {
  return member !== null && !members.includes(member);
}

/** Whether this device may hand a seat to a computer, if its player is absent. The server has the last word. */
export function mayHandOver({ member, has_stand_in }: Seat, visit: Visiting): boolean {
  const { you, members, table } = visit;
  const standsForOpener = !table.is_pad && (member === OPENER || !members.includes(OPENER));
  return (
    you !== null &&
    member !== null &&
    member !== you &&
    !has_stand_in &&
    (you === OPENER || standsForOpener)
  );
}
