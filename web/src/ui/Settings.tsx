import type { JSX } from "preact";
import { hasShortcuts, pace, theme } from "../client/preferences";
import { Choices } from "./fields";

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
      <label class="tick">
        <input
          type="checkbox"
          checked={hasShortcuts.value}
          onChange={() => (hasShortcuts.value = !hasShortcuts.value)}
        />
        Play with single keys
      </label>
    </>
  );
}
