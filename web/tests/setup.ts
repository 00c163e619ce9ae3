import { execFileSync } from "node:child_process";
import { ROOT } from "./terminal";

/** Builds the command line and the server first, so that no test spends its time limit on the compiler. */
export default function setup(): void {
  for (const which of [[], ["--package", "pushluck-server"]])
    execFileSync("cargo", ["build", "--quiet", ...which], { cwd: ROOT, stdio: "inherit" });
}
