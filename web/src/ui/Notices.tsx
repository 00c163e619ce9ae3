import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { dismiss, notices } from "../client/notices";
import { IconButton } from "./Icon";

/** Notices take room of their own at the top of a screen or a dialog, and so cover nothing. */
export function Notices(): JSX.Element {
  const [list, latest] = [useRef<HTMLDivElement>(null), notices.value.at(-1)];
  const seen = useRef(latest);
  useEffect(() => {
    // An offer can wait. Anything else answers what the player has just done.
    if (latest && latest !== seen.current && !latest.action)
      list.current?.scrollIntoView({ block: "nearest" });
  }, [latest, list]);
  return (
    <div class="notices" role="log" aria-label="Notices" aria-live="assertive" ref={list}>
      {notices.value.map((notice) => (
        <div class="notice" key={notice.text}>
          <p>{notice.text}</p>
          {notice.action && <button onClick={notice.action.run}>{notice.action.label}</button>}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
