import type { JSX } from "preact";
import { goInstead } from "../../client/route";
import { Fault, Lost, Page } from "../../ui/Page";
import { Progress } from "../../ui/Progress";
import { Lobby } from "./Lobby";
import { SharedGame } from "./SharedGame";
import { useVisit } from "./useVisit";

function Visit({ code }: { code: string }): JSX.Element {
  const visit = useVisit(code);
  if ("fault" in visit)
    return (
      <Page title="Not at the table">
        <Fault>{visit.fault}</Fault>
        <div class="row">
          <button onClick={() => goInstead(location.hash)}>Try again</button>
          <a class="button primary" href="#/">
            Home
          </a>
        </div>
      </Page>
    );
  if ("table" in visit && !visit.table.hash) return <Lobby visit={visit} />;
  if ("table" in visit && visit.game) return <SharedGame visit={visit} game={visit.game} />;
  return (
    <Page title="A shared table">
      <Progress
        text={visit.isOnline ? "Finding the table…" : "The server cannot be reached. Trying again…"}
      />
    </Page>
  );
}

/** A chat may have put a full stop or a bracket after the link. */
export function SharedTable({ link }: { link: string }): JSX.Element {
  const code = /^[\da-f]{32}/.exec(link.toLowerCase())?.[0];
  return code ? <Visit code={code} /> : <Lost why="This link is not whole. Ask for it again." />;
}
