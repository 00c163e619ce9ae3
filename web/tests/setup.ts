import { execFileSync } from "node:child_process";
import { ROOT } from "./terminal";

/** Builds the command line first, so that no test spends its time limit on the compiler. */
export default function setup(): void {
  execFileSync("cargo", ["build", "--quiet"], { cwd: ROOT, stdio: "inherit" });
}
