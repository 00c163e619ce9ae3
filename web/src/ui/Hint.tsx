import type { JSX } from "preact";
import { Icon } from "./Icon";

export function Reasons({ reasons }: { reasons: string[] }): JSX.Element {
  return (
    <ul class="reasons">
      {reasons.map((reason) => (
        <li key={reason}>{reason}</li>
      ))}
    </ul>
  );
}

export function Headline({ children }: { children: string }): JSX.Element {
  return (
    <p class="advice">
      <Icon name="bulb" />
      <strong>{children}</strong>
    </p>
  );
}
