import type { JSX } from "preact";

/** Strokes on a square of 24. */
const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M14 4v6M10 14v6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "M5 13l4.5 4.5L19 7",
  erase: "M9 6h11v12H9l-6-6zM12 9.5l5 5m0-5l-5 5",
  trash: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
  download: "M12 4v11m-5-4l5 5 5-5M5 20h14",
  pad: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  bulb: "M9 17v-2a6 6 0 1 1 6 0v2zM10 21h4",
  shield: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6zM12 8v8M8.5 11.5h7",
  house: "M3 11l9-7 9 7M6 10v10h12V10M10 20v-6h4v6",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5M12 15v5M8 20h8",
  chart: "M4 4v16h16M8 8l4 5 3-2 5 5",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v5m8-5v5",
  target: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18m0 5a4 4 0 1 0 0 8 4 4 0 0 0 0-8",
  card: "M3 5h18v14H3zM3 10h18M9 10v9m6-9v9",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c0-8 14-8 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 14.5c2 1 3 3 3 5.5",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  /** Whether two quick taps both count. */
  repeats?: true;
}

export function IconButton({
  icon,
  label,
  onClick,
  disabled = false,
  repeats,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      data-repeats={repeats}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
