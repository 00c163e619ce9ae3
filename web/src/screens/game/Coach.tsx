import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Headline, Reasons } from "../../ui/Hint";
import { TableProgress } from "../../ui/Progress";
import type { Playing } from "./useGame";

/** The hint, the tutor and any solve that they wait for. On a phone the reasons are a tap away. */
export function Coach({ game: { view, missing, needs_table } }: { game: Playing }): JSX.Element {
  const [areReasonsOpen, setReasonsOpen] = useState(false);
  const { hint, critique } = view;
  return (
    <div class="coach">
      {missing && needs_table && <TableProgress missing={missing} warning={view.long_wait} />}
      {critique && (
        <p class="critique">
          <strong>Tutor:</strong> {critique}
        </p>
      )}
      {hint && (
        <div class="hint">
          <Headline>{hint.headline}</Headline>
          <button class="chip" onClick={() => setReasonsOpen(true)}>
            Why?
          </button>
          <Reasons reasons={hint.reasons} />
        </div>
      )}
      {hint && areReasonsOpen && (
        <Dialog title="Hint" onClose={() => setReasonsOpen(false)}>
          <Headline>{hint.headline}</Headline>
          <Reasons reasons={hint.reasons} />
        </Dialog>
      )}
    </div>
  );
}
