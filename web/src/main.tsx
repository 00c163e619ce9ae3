import { effect } from "@preact/signals";
import { render } from "preact";
import { registerSW } from "virtual:pwa-register";
import { App } from "./App";
import { notify } from "./client/notices";
import { theme } from "./client/preferences";
import { watchTaps } from "./client/taps";
import "./styles/index.css";

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});

watchTaps();
render(<App />, document.body);

const update = registerSW({
  onNeedRefresh: () => {
    notify({ text: "A new version is ready.", action: { label: "Reload", run: () => update() } });
  },
});
