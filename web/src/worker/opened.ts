import * as storage from "./storage";

/** A stored file: what it holds, or why it cannot be read. */
export type Opened<T> = { name: string } & ({ value: T } | { fault: string });

export async function opened<T>(
  name: string,
  read: (text: string | null) => T,
): Promise<Opened<T>> {
  const text = await storage.read(name);
  try {
    return { name, value: read(text) };
  } catch (error) {
    return { name, fault: (error as Error).message };
  }
}
