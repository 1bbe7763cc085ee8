// What a visit downloads, and when. The host counts what it really sends.

import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/app.ts";
import { DIST, type Host } from "../support/host.ts";

const KIB = 1024;
const MIB = 1024 * KIB;
const FIRST_MOVE_BUDGET = 800 * KIB;
const WHOLE_SITE_BUDGET = 1.5 * MIB;

const WORKER_FILES = /^worker-/;
const WORKER_MODULE = /^worker-.*\.wasm$/;
const PAGE_MODULE = /^coincube-app-.*\.wasm$/;
const TWO_MOVES = "#/play?board=HTH/THT/HTH";

function gzippedBytesSent(site: Host) {
  const bytes = site.downloads.reduce((total, { body }) => total + gzipSync(body).length, 0);
  console.log(`${test.info().title}: ${bytes.toLocaleString("en")} bytes`);
  return bytes;
}

function requested(site: Host, names: RegExp) {
  return site.requests.filter((name) => names.test(name));
}

function siteFiles() {
  const paths = readdirSync(DIST, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => statSync(join(DIST, path)).isFile()).map((path) => path.replaceAll(sep, "/"));
}

/** Starts workers as the page does, all at once, and ends them when each has said that it is ready. */
function startWorkers(page: Page, count: number) {
  return page.evaluate(async (count) => {
    const script = document.querySelector<HTMLMetaElement>("#solver")?.content ?? "";
    const workers = Array.from({ length: count }, () => new Worker(script, { type: "module" }));
    const ready = (worker: Worker) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => data === '"Ready"' && resolve(data);
        worker.onerror = () => reject(new Error("a worker did not start"));
      });
    await Promise.all(workers.map(ready));
    for (const worker of workers) {
      worker.terminate();
    }
  }, count);
}

test.describe("a first visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("a move can be made without the worker, within 800 KiB gzipped", async ({ app, page, site }) => {
    const release = site.holdBack(WORKER_FILES);
    await app.open(TWO_MOVES);
    await app.drag("a2", "c2");
    await app.shows("HTH/HTH/HTH");
    expect(gzippedBytesSent(site)).toBeLessThanOrEqual(FIRST_MOVE_BUDGET);

    await expect(page.getByText("Par …")).toBeVisible();
    release();
    await expect(page.getByText("Par 2")).toBeVisible();
  });

  test("the whole site is kept for offline use, within 1.5 MiB gzipped", async ({ app, page, site }) => {
    await app.open(TWO_MOVES);
    await expect(page.getByText("Par 2")).toBeVisible();
    await app.untilKeptOffline();
    const needed = siteFiles().filter((name) => name !== "art/link-preview.png");
    expect(new Set(site.downloads.map(({ name }) => name))).toEqual(new Set(needed));
    expect(gzippedBytesSent(site)).toBeLessThanOrEqual(WHOLE_SITE_BUDGET);
  });

  test("nothing asks for the worker before the first screen", async ({ app, page, site }) => {
    const release = site.holdBack(PAGE_MODULE);
    await page.goto(site.url + TWO_MOVES, { waitUntil: "commit" });
    await expect.poll(() => requested(site, PAGE_MODULE)).not.toEqual([]);
    // Long enough for a preload, or a service worker that installs at once, to show itself.
    await page.waitForTimeout(1000);
    expect(requested(site, WORKER_FILES)).toEqual([]);

    release();
    await expect.poll(() => requested(site, WORKER_MODULE), { intervals: [5] }).not.toEqual([]);
    expect(await app.coin("a1").count()).toBe(1);
  });
});

test("workers share one download, whether they start together or later", async ({ app, page, site }) => {
  await app.open("#/learn");
  await startWorkers(page, 3);
  await startWorkers(page, 1);
  expect(requested(site, WORKER_MODULE)).toHaveLength(1);
});

test("an error page cached in place of the worker's module is fetched again", async ({ app, page, site }) => {
  site.answerOnce(WORKER_MODULE, "<h1>Back soon</h1>");
  await app.open(TWO_MOVES);
  await expect(page.getByText("Par 2")).toBeVisible();
  expect(requested(site, WORKER_MODULE)).toHaveLength(2);
});

test("a worker whose module is missing is reported once, until the device is online again", async ({ app, page }) => {
  await page.route("**/worker-*.wasm", (route) => route.fulfill({ status: 404 }));
  await app.open("#/cube?board=HTH/THT/HTH");
  await expect(app.alert).toContainText("could not load");
  const second = await Promise.all([page.waitForEvent("worker"), app.press("Solve")]);
  await expect.poll(() => page.workers()).not.toContain(second[0]);
  await expect(app.alert).toHaveCount(1);

  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(app.status).toContainText("2 moves, proved shortest");
  await expect(app.alert).toHaveCount(0);
});

test("a slow download of the solver is left alone, and a stalled one is tried again", async ({ app, page, site }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given: ConstructorParameters<typeof Worker>) {
        super(...given);
        this.addEventListener("message", ({ data }) => console.log(data));
      }
    };
  });
  const asked = site.dripOnce(WORKER_MODULE);
  await app.open(TWO_MOVES);
  const sendQuarter = await asked;
  await app.press("Hint");
  // The worker keeps its own time, and reports at most once a second.
  await page.waitForTimeout(1100);
  await page.clock.fastForward(8_000);
  const reported = page.waitForEvent("console", (message) => message.text().includes("Downloading"));
  sendQuarter();
  await reported;
  await page.clock.fastForward(8_000);
  await expect(app.button("Stop")).toBeVisible();
  await expect(app.alert).toHaveCount(0);

  await page.clock.fastForward(8_000);
  await expect(app.alert).toContainText("stalled");
  await app.press("Try again");
  await expect(app.status).toContainText("Hint: ");
  await expect(app.alert).toHaveCount(0);
});

test("a worker's memory can grow to 512 MB, and no further", async ({ app, page }) => {
  const started = page.waitForEvent("worker");
  await app.open("#/learn");
  await page.evaluate(async () => {
    const script = document.querySelector<HTMLMetaElement>("#solver")?.content ?? "";
    const worker = new Worker(script, { type: "module" });
    Object.assign(window, { worker });
    await new Promise((ready) => worker.addEventListener("message", ({ data }) => data === '"Ready"' && ready(data)));
  });
  const worker = await started;
  const megabytes = await worker.evaluate(async () => {
    const PAGES_IN_A_MEGABYTE = 16;
    const bindings = await import(location.href.replace(/\.js$/, "-bindings.js"));
    const { memory } = await bindings.default();
    try {
      for (;;) {
        memory.grow(1);
      }
    } catch {
      return memory.grow(0) / PAGES_IN_A_MEGABYTE;
    }
  });
  expect(megabytes).toBe(512);
});

test("the download's progress shows before any of the app has started", async ({ page, site }) => {
  const release = site.holdBack(PAGE_MODULE);
  await page.goto(site.url, { waitUntil: "commit" });
  const bar = await page.getByRole("progressbar", { name: "Loading" }).elementHandle();
  const share = () => bar?.evaluate((progress: HTMLProgressElement) => progress.position);
  expect(await share()).toBe(0);
  const module = siteFiles().find((name) => PAGE_MODULE.test(name)) ?? "";
  expect(await bar?.getAttribute("max")).toBe(`${statSync(join(DIST, module)).size}`);
  release();
  await expect.poll(share).toBe(1);
});

test("a page at rest ends its workers, and a slow turn ends by itself", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await app.open("#/cube?board=TTT/TTT/TTT&rule=plus&layout=nested");
  await expect(app.status).toContainText("from the goal");
  await app.press("Menu", "Camera buttons", "Turn slowly");
  await expect(app.button("Turn slowly")).toHaveCount(0);
  await page.clock.fastForward(30_000);
  await expect(app.button("Turn slowly")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await app.press("Solve");
  await expect(app.button("Next move")).toBeVisible();
});
