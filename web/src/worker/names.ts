// Where each kind of file is stored.

export const HALL = "hall-of-fame.json";
export const WINS = "hotdice-wins.json";
export const HISTORY = "history.json";
export const BOOKS = [HALL, WINS, HISTORY];
export const COACH = "coach.json";
export const COLLECTION = "collection.txt";
export const SAVES = "saves/";
/** What the page knows of each save, beyond what the save holds. */
export const NOTES = "notes/";
export const RECORDS = "records/";
export const RULES = "rules/";

/** The member who opened a shared table. */
export const OPENER = 0;

/** Sixteen hexadecimal digits that nobody can guess, for an id or a secret seed. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
