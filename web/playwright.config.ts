import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type PlaywrightTestConfig, defineConfig } from "@playwright/test";

/** `$CHROMIUM`, or else one on the `PATH`, or else Playwright's own. */
function chromium(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return (
    process.env.CHROMIUM ??
    names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync)
  );
}

export const phone = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const laptop = { viewport: { width: 1280, height: 720 } };

export const common: PlaywrightTestConfig = {
  forbidOnly: true,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: chromium(),
      args: ["--host-resolver-rules=MAP dice.local 127.0.0.1"],
    },
    reducedMotion: "reduce",
    serviceWorkers: "block",
  },
};

export default defineConfig(common, {
  testDir: "tests",
  globalSetup: "./tests/setup.ts",
  fullyParallel: true,
  workers: 2,
  projects: [
    { name: "phone", use: phone, testIgnore: /engines/ },
    // Storage does not depend on the window.
    {
      name: "laptop",
      use: laptop,
      testIgnore: /(storage|backup|released|phone|family|shared|engines)\.spec/,
    },
    { name: "engines", testMatch: /engines\.spec/ },
  ],
});
