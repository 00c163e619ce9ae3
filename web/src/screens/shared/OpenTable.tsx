import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openTable } from "../../client/connection";
import { messageOf } from "../../client/notices";
import { ownName, pace } from "../../client/preferences";
import { goInstead } from "../../client/route";
import { forms } from "../../client/seats";
import { keepTicket, newTicket } from "../../client/tables";
import { worker } from "../../client/worker";
import { Card, Fault, Page } from "../../ui/Page";
import { type Mode, RulesFields, kindOf, rulesOf } from "../../ui/RulesFields";
import { Choices, TextField, Tick } from "../../ui/fields";
import { NO_NAME, OPENER, seatFor } from "./seats";

export function OpenTable({ mode }: { mode: Mode }): JSX.Element {
  const [hasHints, setHints] = useState(false);
  const [fault, setFault] = useState<string>();
  const [isOpening, setOpening] = useState(false);
  const { isPig, isPad } = kindOf(mode);
  const open = async () => {
    const [name, ticket] = [ownName.value.trim(), newTicket()];
    if (!name && !isPad) throw new Error(NO_NAME);
    const table = await worker.newTable(
      isPig ? "pig" : "hotdice",
      rulesOf(mode),
      forms[mode].value.goal,
    );
    const seats = name ? [seatFor({ name, member: OPENER })] : [];
    const code = await openTable(ticket.token, {
      ...table,
      seats,
      is_pad: isPad,
      has_hints: hasHints,
      pace: pace.value,
    });
    keepTicket(code, ticket);
    goInstead(`#/table/${code}`);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (isOpening) return;
    setOpening(true);
    open().catch((error: unknown) => {
      setOpening(false);
      setFault(messageOf(error));
    });
  };
  return (
    <Page title={isPad ? "Share a score pad" : "Open a table"}>
      <form onSubmit={submit} onInput={() => setFault(undefined)}>
        <Card>
          <TextField
            label="Your name"
            about={isPad ? "Leave it empty if you only keep the score." : undefined}
            value={ownName.value}
            onChange={(name) => (ownName.value = name)}
          />
          <Tick
            label={isPad ? "Show chances and advice" : "Allow hints, which makes it practice"}
            value={hasHints}
            onChange={setHints}
          />
        </Card>
        <Card>
          <Choices
            label="Game"
            isLabelHidden
            value={mode}
            onChange={(other) => goInstead(`#/open/${other}`)}
            options={[
              [isPad ? "pad" : "hotdice", "Hot Dice"],
              [isPad ? "pigpad" : "pig", "Pig"],
            ]}
          />
          <RulesFields mode={mode} />
        </Card>
        <div class="sticky stack">
          <Fault>{fault}</Fault>
          <button class="primary large">{isOpening ? "Opening…" : "Get the link"}</button>
        </div>
      </form>
    </Page>
  );
}
