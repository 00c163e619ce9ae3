// What the player should know of their storage, though play goes on.

let listener: (warning: string) => unknown = () => undefined;

export function onWarning(listen: typeof listener): void {
  listener = listen;
}

export function warn(warning: string): void {
  listener(warning);
}
