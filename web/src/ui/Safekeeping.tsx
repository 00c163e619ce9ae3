import type { JSX } from "preact";
import { exportEverything } from "../client/files";
import { attempt } from "../client/notices";
import { installPrompt, isInstalled, isPersistent } from "../client/persistence";
import { Card } from "./Page";
import { OpenFile } from "./fields";

function InstallOffer(): JSX.Element {
  const offer = installPrompt.value;
  if (!offer) {
    return (
      <p>
        To prevent that, install it: choose <em>Add to Home Screen</em> or <em>Install</em> in the
        browser’s Share or main menu. On an iPhone the app starts empty, so export here and import
        there.
      </p>
    );
  }
  const install = () => {
    // A browser's offer can be used only once.
    installPrompt.value = null;
    attempt(() => offer.prompt());
  };
  return (
    <button class="primary" onClick={install}>
      Install pushluck to keep them
    </button>
  );
}

/** The ways to keep what is stored: installing the page, and a file of everything. */
export function Safekeeping({ onImported }: { onImported?: () => void }): JSX.Element {
  return (
    <Card title="Keep your games safe">
      {isPersistent.value || isInstalled ? (
        <p>One file holds your games, results, rules, dice and settings.</p>
      ) : (
        <>
          <p>A browser may clear this page’s games. Safari does after a week without a visit.</p>
          <InstallOffer />
        </>
      )}
      <div class="row wrap">
        <button class="grow" onClick={exportEverything}>
          Export everything
        </button>
        <OpenFile label="Import…" onOpened={onImported} />
      </div>
    </Card>
  );
}
