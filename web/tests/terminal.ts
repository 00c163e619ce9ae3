// The command line, whose answers the page must match.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

export function fixture(name: string): string {
  return readFileSync(join(ROOT, "crates/cli/tests/fixtures", name), "utf8");
}

/** Runs `pushluck` in a new data folder that holds these files, and gives what it prints. */
export function pushluck(words: string, files: Record<string, string> = {}, input = ""): string {
  const home = mkdtempSync(join(tmpdir(), "pushluck-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
    const cargo = ["run", "--quiet", "--manifest-path", join(ROOT, "Cargo.toml"), "--"];
    const env = { ...process.env, PUSHLUCK_HOME: home };
    const printed = execFileSync("cargo", [...cargo, ...words.split(" ")], {
      cwd: home,
      env,
      input,
      encoding: "utf8",
    });
    return words.includes("--record") ? readFileSync(join(home, "record.json"), "utf8") : printed;
  } finally {
    rmSync(home, { recursive: true });
  }
}
