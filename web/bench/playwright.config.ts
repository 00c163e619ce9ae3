import { defineConfig } from "@playwright/test";
import { common, phone } from "../playwright.config";

export default defineConfig(common, {
  outputDir: "../test-results/bench",
  workers: 1,
  timeout: 900_000,
  use: phone,
});
