import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { goBack } from "../client/route";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  /** A line under the title. */
  facts?: string;
  /** Words to put first in the name of the tab. */
  flag?: string;
  /** Controls at the end of the bar. */
  tools?: ComponentChildren;
  /** A wide page has two columns on a laptop, and a table fills the window and never scrolls. */
  shape?: "narrow" | "wide" | "table";
  children?: ComponentChildren;
}

/** Names the tab, and moves a screen reader to the top of a new screen. */
export function useHeading(title: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  // `useEffect` waits for a frame or a timer, and a hidden tab may go a minute without either.
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}

export function Page({
  title,
  facts,
  flag,
  tools,
  shape = "narrow",
  children,
}: Props): JSX.Element {
  const heading = useHeading([flag, title, "pushluck"].filter(Boolean).join(" · "));
  return (
    <div class={`page ${shape}`}>
      <header class="bar">
        <IconButton icon="back" label="Back" onClick={goBack} />
        <div class="titles">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {facts && <p>{facts}</p>}
        </div>
        {tools}
      </header>
      <main>{children}</main>
    </div>
  );
}

export function Fault({ children }: { children: string | undefined }): JSX.Element | null {
  return children ? (
    <p class="fault" role="alert">
      {children}
    </p>
  ) : null;
}

export function Lost({ why }: { why: string }): JSX.Element {
  return (
    <Page title="Nothing to show">
      <Fault>{why}</Fault>
      <div class="row">
        <a class="button primary" href="#/">
          Home
        </a>
        <a class="button" href="#/games">
          Saved games
        </a>
      </div>
    </Page>
  );
}

export function Card(props: { title?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card">
      {props.title && <h2>{props.title}</h2>}
      {props.children}
    </section>
  );
}
