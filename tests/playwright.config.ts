import { defineConfig } from "@playwright/test";

/** How long a test waits for the page before it gives up. It says nothing of speed, which no test asserts. */
export const PATIENCE_MILLISECONDS = 15_000;

export const chromium = {
  viewport: { width: 1280, height: 720 },
  launchOptions: { executablePath: process.env.CHROMIUM },
  // The tests of offline use and of loading turn it back on.
  serviceWorkers: "block",
} as const;

/** Chromium reads only the last `--disable-features`, so this repeats those of Playwright's that matter here. */
const DISABLED_FEATURES = [
  // Each test has a new window, and these would load hidden pages for it that cost more than the app does.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  // These get in the way of a driver.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "PaintHolding",
  "SuppressFullscreenFromUnfocusedView",
  // These use the network.
  "AimEnabled",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
];

/** Without a graphics card, plain software drawing is much cheaper than an emulated card. */
const SOFTWARE_DRAWING = ["--disable-gpu", "--disable-software-rasterizer"];

export const launchOptions = {
  ...chromium.launchOptions,
  args: [`--disable-features=${DISABLED_FEATURES.join(",")}`, ...SOFTWARE_DRAWING],
};

export default defineConfig({
  testDir: "browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: PATIENCE_MILLISECONDS },
  reporter: "list",
  use: {
    ...chromium,
    launchOptions,
    actionTimeout: PATIENCE_MILLISECONDS,
    // Animations are costly to draw. The tests of real play turn them back on.
    contextOptions: { reducedMotion: "reduce" },
  },
});
