// The site on hosts with different habits, beside other sites, and as a preview.

import { cpSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { App, expect, test } from "../support/app.ts";
import { nextRelease, preview, workerStem } from "../support/builds.ts";
import { DIST, type Habit } from "../support/host.ts";

test.use({ serviceWorkers: "allow" });

const ONE_MOVE = "#/play?board=TTT";

async function solves(app: App) {
  await app.press("Solve");
  await expect(app.status).toContainText("1 move, proved shortest");
}

/** What the browser holds for the whole origin. */
function leftBehind(page: Page) {
  return page.evaluate(async () => ({
    serviceWorkers: (await navigator.serviceWorker.getRegistrations()).length,
    caches: await caches.keys(),
  }));
}

/** Has the browser look for a release, and returns how its installation ended. */
function tryToUpdate(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const next = registration.installing as ServiceWorker;
    await new Promise((changed) => next.addEventListener("statechange", changed));
    return next.state;
  });
}

const ENTRANCES: [Habit, string][] = [
  ["redirects the folder to index.html", ""],
  ["redirects index.html to the folder", "index.html"],
  ["has no directory index", "index.html"],
  ["strips the trailing slash", "?from=class"],
  ["knows no type for wasm", ""],
];

for (const [habit, entrance] of ENTRANCES) {
  test(`on a host that ${habit}, it starts, starts again, and works offline`, async ({ page, site }) => {
    const app = new App(page, site.url);
    site.habit = habit;
    await app.open(entrance + ONE_MOVE);
    await solves(app);
    // A page that arrived without its slash is outside the service worker's care until it reloads.
    const state = async () => (await navigator.serviceWorker.getRegistration())?.active?.state;
    await expect.poll(() => page.evaluate(state)).toBe("activated");
    await page.reload();
    await app.shows("TTT");

    site.close();
    for (const address of ["", "index.html"]) {
      await page.goto("about:blank");
      await app.open(`${address}#/play?board=TTTH`);
      await expect(page.getByText("Par 1")).toBeVisible();
    }
  });
}

test("a copy inside another copy's folder offers no update, and both work offline", async ({
  app,
  page,
  site,
}, info) => {
  site.folder = info.outputPath("both");
  cpSync(DIST, site.folder, { recursive: true });
  cpSync(DIST, join(site.folder, "inner"), { recursive: true });
  await app.open();
  await app.untilKeptOffline();

  await app.open("inner/");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL.includes("/inner/"));
  await expect(page.locator("#update")).toBeHidden();

  site.close();
  for (const folder of ["", "inner/"]) {
    await app.open(folder + ONE_MOVE);
    await expect(page.getByText("Par 1")).toBeVisible();
  }
});

test("another site's cache never answers for ours", async ({ app, page }) => {
  await app.open();
  await app.untilKeptOffline();
  const status = await page.evaluate(async () => {
    await (await caches.open("another site")).put("notes.txt", new Response("stale"));
    return (await fetch("notes.txt")).status;
  });
  expect(status).toBe(404);
});

for (const [what, names] of Object.entries({ page: /^index\.html$/, module: /^coincube-app-.*\.wasm$/ })) {
  test(`a release whose ${what} has yet to reach the host is not kept`, async ({ app, page, site }, info) => {
    await app.open();
    await app.untilKeptOffline();
    const before = await leftBehind(page);
    site.folder = nextRelease(info.outputPath("next"));
    site.answerOnce(names, "<h1>Back soon</h1>");
    expect(await tryToUpdate(page)).toBe("redundant");
    expect(await leftBehind(page)).toEqual(before);

    expect(await tryToUpdate(page)).toBe("installed");
    await expect(app.button("Reload")).toBeVisible();
  });
}

test("offline use comes back after another site has cleared the caches", async ({ app, page, site }) => {
  await app.open("#/learn");
  await app.untilKeptOffline();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => page.evaluate(async () => (await caches.match("index.html")) !== undefined)).toBe(true);

  site.close();
  await app.open(`index.html${ONE_MOVE}`);
  await solves(app);
});

test("an open build outlasts any number of releases, and is dropped once closed", async ({
  app,
  page,
  context,
  site,
}, info) => {
  await app.open("#/learn");
  await app.untilKeptOffline();
  for (const letter of ["x", "y"]) {
    site.folder = nextRelease(info.outputPath(letter), letter);
    expect(await tryToUpdate(page)).toBe("installed");
  }
  const other = new App(await context.newPage(), site.url);
  await other.open("#/learn");
  await other.press("Reload");
  await expect(other.page.locator("#solver")).toHaveAttribute("content", `${workerStem(site.folder)}.js`);

  // The host no longer has the first build's solver.
  await app.open(ONE_MOVE);
  await solves(app);
  await page.close();
  await expect(async () => {
    await other.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    expect((await leftBehind(other.page)).caches).toHaveLength(1);
  }).toPass();
});

test("a preview removes the service worker that was there, and installs none", async ({ app, page, site }, info) => {
  await app.open(ONE_MOVE);
  await app.untilKeptOffline();
  // A service worker is not replaced while the page is still fetching through it.
  await expect(page.getByText("Par 1")).toBeVisible();
  await page.evaluate(async () => void (await caches.open("another project")));
  const clean = { serviceWorkers: 0, caches: ["another project"] };

  site.folder = preview(info.outputPath("preview"));
  // A visit makes the browser look too, but in its own time.
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect.poll(() => leftBehind(page)).toEqual(clean);

  await page.addInitScript(() => {
    navigator.serviceWorker.register = () => {
      document.title = "registered";
      return Promise.reject();
    };
  });
  await page.reload();
  await expect(page.locator("#build")).toHaveAttribute("content", "preview");
  // A release registers before its solver has loaded.
  await solves(app);
  await expect(page).not.toHaveTitle("registered");
  expect(await leftBehind(page)).toEqual(clean);
});
