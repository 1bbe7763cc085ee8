// When the app cannot start, the page says why.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Route } from "@playwright/test";
import { expect, test } from "../support/app.ts";
import { accessibilityFaults } from "../support/axe.ts";
import { DIST } from "../support/host.ts";

const MISHAPS: Record<string, (route: Route) => Promise<void>> = {
  "is missing": (route) => route.fulfill({ status: 404 }),
  "is cut off": (route) => route.abort(),
  "is replaced by a page": (route) => route.fulfill({ contentType: "text/html", body: "<h1>Back soon</h1>" }),
};

for (const extension of ["js", "wasm"]) {
  for (const [mishap, answer] of Object.entries(MISHAPS)) {
    test(`when the .${extension} file ${mishap}, it says so and offers a reload`, async ({ page, site }) => {
      await page.route(`**/*.${extension}`, answer);
      await page.goto(site.url);
      await expect(page.getByRole("alert")).toContainText("could not start");
      await page.unrouteAll();
      await page.getByRole("button", { name: "Reload" }).click();
      await expect(page.getByRole("grid")).toBeVisible();
    });
  }
}

test("a script that the host has changed is reported, accessibly", async ({ page, site }) => {
  await page.route("**/*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\n// Served by a helpful host` });
  });
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("could not start");
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a crash before the first screen leaves a message, not a blank page", async ({ page, site }) => {
  await page.addInitScript(() => {
    Document.prototype.createElement = () => {
      throw new Error("no elements");
    };
  });
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("could not start");
});

test("opened as a file, it says that it needs a server", async ({ page }) => {
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await expect(page.getByRole("alert")).toContainText("only from a web server");
});

test("a download that hangs is owned up to, and can still finish", async ({ page, site }) => {
  const release = site.holdBack(/\.wasm$/);
  await page.goto(site.url, { waitUntil: "commit" });
  const notice = page.getByText("Still loading");
  const isShownAt = (moment: "start" | "end") =>
    notice.evaluate((element, moment) => {
      const [wait] = element.getAnimations();
      wait.pause();
      wait.currentTime = moment === "start" ? 0 : Number(wait.effect?.getComputedTiming().endTime);
      return element.checkVisibility({ visibilityProperty: true });
    }, moment);
  expect(await isShownAt("start")).toBe(false);
  expect(await isShownAt("end")).toBe(true);
  release();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("a stalled download offers a reload, and takes that back when bytes arrive", async ({ page, site }) => {
  await page.clock.install();
  const asked = site.dripOnce(/\.wasm$/);
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  const sendQuarter = await asked;
  // The first stall comes before the reply has begun, and the second in its middle.
  for (let stall = 1; stall <= 2; stall++) {
    await expect(async () => {
      await page.clock.fastForward(16_000);
      expect(await page.getByRole("alert").allInnerTexts()).toEqual([expect.stringMatching(/stalled.*Reload/s)]);
    }).toPass();
    sendQuarter();
    await expect(page.getByText("has resumed")).toBeVisible();
  }
  await page.clock.fastForward(8_000);
  await expect(page.getByRole("alert")).toHaveCount(0);
  sendQuarter();
  sendQuarter();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("a host that forbids inline scripts and styles still shows a message", async ({ page, site }) => {
  const headers = { "content-type": "text/html", "content-security-policy": "default-src 'self'" };
  await page.route(site.url, (route) => route.fulfill({ headers, body: readFileSync(join(DIST, "index.html")) }));
  await page.goto(site.url);
  await expect(page.getByText("Still loading")).toBeVisible();
});

test("a missing picture is no reason to say that it could not start", async ({ page, site }) => {
  site.holdBack(/\.wasm$/);
  await page.route("**/*.svg", (route) => route.abort());
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await page.locator("img").dispatchEvent("error");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a browser without SIMD is told so", async ({ page, site }) => {
  await page.addInitScript("WebAssembly.validate = () => false");
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly with SIMD");
});

test("a browser with scripts off is told so", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(site.url);
  expect(await page.locator("main").innerText()).toContain("needs JavaScript");
});
