import { defineConfig } from "@playwright/test";

export const chromium = {
  viewport: { width: 1280, height: 720 },
  launchOptions: { executablePath: process.env.CHROMIUM },
  // The release tests turn it back on.
  serviceWorkers: "block",
} as const;

export default defineConfig({
  testDir: "browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { ...chromium, actionTimeout: 15_000 },
});
