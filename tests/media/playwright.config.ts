import { defineConfig } from "@playwright/test";
import { chromium } from "../playwright.config.ts";

export default defineConfig({
  testMatch: "*.media.ts",
  outputDir: "../test-results",
  timeout: 300_000,
  reporter: "list",
  use: { ...chromium, viewport: { width: 1040, height: 640 }, colorScheme: "dark" },
});
