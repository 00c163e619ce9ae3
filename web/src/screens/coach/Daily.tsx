import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useAnswer } from "../../client/answer";
import { ownName } from "../../client/preferences";
import { goInstead } from "../../client/route";
import { worker } from "../../client/worker";
import { Fault, Page } from "../../ui/Page";

/** An address that always leads to today's game. */
export function Daily(): JSX.Element {
  const { value: id, fault } = useAnswer(worker.daily, ownName.value);
  useEffect(() => {
    if (id) goInstead(`#/game/${id}`);
  }, [id]);
  return (
    <Page title="Daily game">
      <Fault>{fault}</Fault>
    </Page>
  );
}
