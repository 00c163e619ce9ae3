import { notify } from "./notices";

/** Offers a line to the device's share sheet, or else copies it. Failing both, it shows the line. */
export function share(text: string): void {
  const copy = async () => {
    await navigator.clipboard.writeText(text);
    notify({ text: "Copied. Paste it anywhere.", isBrief: true });
  };
  const offer = async () => navigator.share({ text });
  offer()
    .catch((error: unknown) => ((error as Error).name === "AbortError" ? undefined : copy()))
    .catch(() => notify({ text }));
}
