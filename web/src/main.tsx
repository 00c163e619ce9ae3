import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { theme } from "./client/preferences";
import { watchTaps } from "./client/taps";
import { watchUpdates } from "./client/updates";
import "./styles/index.css";

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

watchTaps();
render(<App />, document.body);
if (import.meta.env.PROD && "serviceWorker" in navigator) watchUpdates();
