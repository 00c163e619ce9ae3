import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { starred } from "../../client/format";
import { Dialog } from "../../ui/Dialog";
import { Headline, Reasons } from "../../ui/Hint";
import { TableProgress } from "../../ui/Progress";
import type { Playing } from "./useGame";

/**
 * The hint, the tutor and any solve that they wait for. A short screen has room for only the first
 * of them, so a tap shows them all.
 */
export function Coach({ game: { view, missing, needs_table } }: { game: Playing }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { hint } = view;
  const critique = view.critique && (
    <p class="critique">
      <strong>Tutor:</strong> {starred(view.critique)}
    </p>
  );
  const solve = missing && needs_table && (
    <TableProgress missing={missing} warning={view.long_wait} />
  );
  const opener = (label: string) => (
    <button class="chip" onClick={() => setOpen(true)}>
      {label}
    </button>
  );
  return (
    <>
      <div class="coach">
        {hint && (
          <div class="hint">
            <Headline>{hint.headline}</Headline>
            {opener("Why?")}
            <Reasons reasons={hint.reasons} />
          </div>
        )}
        {critique && (
          <div class="tutor">
            {critique}
            {opener("More")}
          </div>
        )}
        {solve}
      </div>
      {isOpen && (
        <Dialog title={hint ? "Hint" : "Tutor"} onClose={() => setOpen(false)}>
          {hint && <Headline>{hint.headline}</Headline>}
          {hint && <Reasons reasons={hint.reasons} />}
          {critique}
          {solve}
        </Dialog>
      )}
    </>
  );
}
