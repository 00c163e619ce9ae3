import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../../client/answer";
import { messageOf } from "../../client/notices";
import { remembered } from "../../client/preferences";
import { worker } from "../../client/worker";
import { Fault } from "../../ui/Page";
import { Progress } from "../../ui/Progress";
import { Unreadable } from "../../ui/Unreadable";

/** Between batches the worker is free, and what is done is stored. */
const BATCH = 20;

/** Whom the coach is for. With no name, it is whoever played last. */
export const pupil = remembered("pupil", "");

/** Reviews the finished games that are new, and then shows its children. */
export function Reviewing({ children }: { children: JSX.Element }): JSX.Element {
  const { value: found, fault, askAgain } = useAnswer(worker.unreviewed);
  const ids = found && "value" in found ? found.value : undefined;
  const [done, setDone] = useState(0);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    if (!ids || done >= ids.length) return;
    worker.reviewGames(ids.slice(done, done + BATCH)).then(
      () => setDone(done + BATCH),
      (error: unknown) => setFailure(messageOf(error)),
    );
  }, [ids, done]);
  if (fault ?? failure) return <Fault>{fault ?? failure}</Fault>;
  if (found && "fault" in found) return <Unreadable {...found} onDeleted={askAgain} />;
  if (ids && done >= ids.length) return children;
  return (
    <Progress text="Reviewing your games…" done={ids && done > 0 ? done / ids.length : undefined} />
  );
}
