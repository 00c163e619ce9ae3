import { defineConfig } from "@playwright/test";
import { common, laptop, phone } from "../playwright.config";

export default defineConfig(common, {
  outputDir: "../test-results/pictures-run",
  fullyParallel: true,
  workers: 2,
  projects: [
    { name: "phone", use: { ...phone, deviceScaleFactor: 1.5 } },
    { name: "laptop", use: laptop },
  ],
});
