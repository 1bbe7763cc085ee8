import puppeteer from "puppeteer-core";
import { expect, test } from "../support/app.ts";
import { nextRelease, workerStem } from "../support/builds.ts";
import { DIST } from "../support/host.ts";
import { Picture, parseColour, readShades } from "../support/pictures.ts";

// Playwright drives only its own patched Firefox. Puppeteer drives the one that people have.
test("Firefox plays, solves and opens the cube", async ({ site }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    const status = () => page.$eval("[role=status]", (element) => element.textContent);
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(`${site.url}#/play?board=HTH/THT/HTH`);
    for (const cell of ["a2", "c2"]) {
      await page.locator(`[aria-label^=${cell}]`).click();
    }
    await page.locator("button::-p-text(Solve)").click();
    await expect.poll(status).toContain("1 move, proved shortest");
    await page.locator("button::-p-text(Menu)").click();
    await page.locator("button::-p-text(Explore a copy)").click();
    await expect.poll(status).toContain("1 move from the goal");

    // No 3×3 takes more than five moves, and the graph shows corners in the colour of each distance.
    await page.locator("button::-p-text(How far from the goal)").click();
    await page.waitForSelector(".shade");
    const shades = await page.$eval(".graph-key", readShades);
    expect(shades).toHaveLength(6);
    const distancesNotDrawn = async () => {
      const graph = await page.locator("canvas[role=img]").waitHandle();
      const picture = new Picture(Buffer.from(await graph.screenshot()));
      return shades.filter((css) => picture.pointsOf(parseColour(css)).length === 0);
    };
    await expect.poll(distancesNotDrawn).toEqual([]);
  } finally {
    await browser.close();
  }
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it can be installed, and solves offline after one visit", async ({ app, page, context, site }) => {
    await app.open("#/learn");
    await app.untilKeptOffline();
    const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter((error) => error.errorId !== "in-incognito")).toEqual([]);
    site.close();
    await app.open("index.html#/play?board=TTT");
    await app.press("Solve");
    await expect(app.status).toContainText("1 move, proved shortest");
  });

  test("a new release offers a reload, keeps the game, and never mixes workers", async ({ app, page, site }, info) => {
    // Noted as they start, because the page ends a worker whose job was slow.
    const started: string[] = [];
    page.on("worker", (worker) => started.push(worker.url()));
    const solvesWithOwnWorker = async (build: string) => {
      await app.press("Solve");
      await expect(app.status).toContainText("1 move, proved shortest");
      await expect.poll(() => new Set(started)).toEqual(new Set([`${site.url}${workerStem(build)}.js`]));
    };
    await app.open("#/learn");
    await app.untilKeptOffline();
    site.folder = nextRelease(info.outputPath("next"));
    expect(workerStem(site.folder)).not.toBe(workerStem(DIST));
    await page.reload();
    await app.open("#/play?board=HTH/THT/HTH");
    await app.type("Hb2");
    await solvesWithOwnWorker(DIST);

    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    started.length = 0;
    const reloaded = page.waitForEvent("load");
    await app.press("Reload");
    await reloaded;
    await app.shows("HTH/HTH/HTH");
    await solvesWithOwnWorker(site.folder);
  });
});

test("a shared link has a picture, and a launcher can cut the icon to any shape", async ({ page, request, site }) => {
  const pictureAt = async (address: string) => new Picture(await (await request.get(site.url + address)).body());
  await page.goto(site.url);
  const tag = (name: string) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  // A build that knows where it will be published puts that address first.
  const [file] = (await tag("image"))?.match(/art\/[^/]+$/) ?? [""];
  const { width, height } = await pictureAt(file);
  expect([await tag("image:width"), await tag("image:height")]).toEqual([`${width}`, `${height}`]);

  const manifest = await (await request.get(`${site.url}manifest.webmanifest`)).json();
  const icon = await pictureAt(manifest.icons.find(({ purpose }: { purpose?: string }) => purpose === "maskable").src);
  const [background] = icon.at({ x: 0, y: 0 });
  const drawn = icon.where((red) => Math.abs(red - background) > 8);
  const middle = icon.width / 2;
  // Only a circle of four fifths of the width is sure to be shown.
  expect(drawn.length).toBeGreaterThan(0);
  expect(drawn.filter(({ x, y }) => Math.hypot(x - middle, y - middle) > 0.4 * icon.width)).toEqual([]);
});

test("a saved game has no type from which iOS would add to its name", async ({ app, page }) => {
  await app.open();
  const types = await page.evaluateHandle(() => {
    const types: string[] = [];
    const real = URL.createObjectURL;
    URL.createObjectURL = (blob: Blob) => {
      types.push(blob.type);
      return real(blob);
    };
    return types;
  });
  await app.press("Share");
  await app.download("Save game file");
  expect(await types.jsonValue()).toEqual(["application/octet-stream"]);
});
