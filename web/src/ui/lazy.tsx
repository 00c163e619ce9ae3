import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Fault, Page } from "./Page";
import { Progress } from "./Progress";

type Screen<Props> = (props: Props) => JSX.Element;

/** A screen whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<Screen<Props>>): Screen<Props> {
  const loaded = signal<Screen<Props>>();
  return function Lazy(props) {
    const [hasFailed, setFailed] = useState(false);
    useEffect(() => {
      load().then(
        (screen) => (loaded.value = screen),
        () => setFailed(true),
      );
    }, []);
    if (loaded.value) return <loaded.value {...props} />;
    if (!hasFailed)
      return (
        <Page title="Loading…">
          <Progress text="Loading…" />
        </Page>
      );
    return (
      <Page title="Not loaded">
        <Fault>This screen could not be loaded. Check the connection.</Fault>
        <button onClick={() => location.reload()}>Try again</button>
      </Page>
    );
  };
}
