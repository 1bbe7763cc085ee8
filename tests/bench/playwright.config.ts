import { defineConfig } from "@playwright/test";
import { chromium } from "../playwright.config.ts";

export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../test-results",
  workers: 1,
  timeout: 0,
  reporter: "list",
  use: chromium,
});
