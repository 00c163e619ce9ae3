import type { JSX } from "preact";
import { starred } from "../client/format";
import { Icon } from "./Icon";

export function Reasons({ reasons }: { reasons: string[] }): JSX.Element {
  return (
    <ul class="reasons">
      {reasons.map((reason) => (
        <li key={reason}>{starred(reason)}</li>
      ))}
    </ul>
  );
}

export function Headline({ children }: { children: string }): JSX.Element {
  return (
    <p class="advice">
      <Icon name="bulb" />
      <strong>{starred(children)}</strong>
    </p>
  );
}
