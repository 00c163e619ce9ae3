import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { watchFocus } from "./client/focus";
import { theme } from "./client/preferences";
import { watchTaps } from "./client/taps";
import { watchUpdates } from "./client/updates";
import "./styles/index.css";

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

// `browser-check.js` has run by now.
if (document.getElementById("too-old")?.hidden) {
  watchTaps();
  watchFocus();
  render(<App />, document.getElementById("app") ?? document.body);
  if (import.meta.env.PROD && "serviceWorker" in navigator) watchUpdates();
}
