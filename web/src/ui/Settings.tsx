import type { JSX } from "preact";
import { hasShortcuts, hasSound, hasVibration, ownName, pace, theme } from "../client/preferences";
import { Choices, TextField, Tick } from "./fields";

const SWITCHES = [
  ["Sound", hasSound],
  ...("vibrate" in navigator ? [["Vibration", hasVibration] as const] : []),
  ["Play with single keys", hasShortcuts],
] as const;

export function Settings(): JSX.Element {
  return (
    <>
      <Choices
        label="Computers’ pace"
        value={pace.value}
        onChange={(value) => (pace.value = value)}
        options={[
          ["slow", "Slow"],
          ["normal", "Normal"],
          ["fast", "Fast"],
        ]}
      />
      <Choices
        label="Theme"
        value={theme.value}
        onChange={(value) => (theme.value = value)}
        options={[
          ["auto", "Device"],
          ["light", "Light"],
          ["dark", "Dark"],
        ]}
      />
      <div class="row wrap ticks">
        {SWITCHES.map(([label, setting]) => (
          <Tick
            key={label}
            label={label}
            value={setting.value}
            onChange={(it) => (setting.value = it)}
          />
        ))}
      </div>
      <TextField
        label="Your name"
        about="Your results are kept under it."
        value={ownName.value}
        onChange={(it) => (ownName.value = it)}
      />
    </>
  );
}
