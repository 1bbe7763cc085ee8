// A first visit on a phone, the sound, and the way to a second device.

import jsqr from "jsqr";
import { PNG } from "pngjs";
import { App, expect, test } from "../support/app.ts";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } });

test("levels are won from Home by touch, and a QR code takes their stars to a second browser", async ({
  app,
  page,
  browser,
}) => {
  await app.open();
  for (const thing of [page.getByRole("heading", { level: 1 }), page.getByRole("grid"), app.status]) {
    await app.sees(thing);
  }
  await expect(page.getByRole("list", { name: "Places" }).getByRole("link")).toHaveCount(5);
  for (const lines of ["a1-c1 b3-d3", "a1-a3 d1-b3"]) {
    await app.tapLines(lines);
    await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
    await app.sees(app.button("Next"));
    await app.button("Next").tap();
  }
  await app.showsTitle("Level 3 ");
  const controls = page.locator("main button");
  await expect(controls).toHaveText(["Menu", "Undo", "Restart", /^Hint/]);
  for (const control of [...(await controls.all()), app.button("Share")]) {
    await app.sees(control);
  }

  await app.press("Menu");
  await app.follow("Transfer progress");
  const { data, width, height } = PNG.sync.read(await page.getByRole("img", { name: /QR code/ }).screenshot());
  const link = jsqr.default(new Uint8ClampedArray(data), width, height)?.data ?? "";

  const other = new App(await browser.newPage(), link);
  await other.open();
  await expect(other.page.locator(".numbers")).toContainText("2 Levels solved6 Stars");
  await other.button("Add to this device").dblclick();
  await expect(other.status).toHaveText("Added 2 results to this device.");
  await other.follow("Go to Home");
  await other.page.reload();
  await other.showsTitle("Level 3 ");
  await other.page.close();
});

test("a move sounds and ticks, until the switch is turned off", async ({ app, page }) => {
  await page.addInitScript(() => {
    const note = (what: string): boolean => {
      sessionStorage.heard = `${sessionStorage.heard ?? ""}${what} `;
      return true;
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      note("tone");
      start.call(this, when);
    };
    navigator.vibrate = () => note("tick");
  });
  const heard = () => page.evaluate(() => sessionStorage.heard);
  await app.open();
  await app.tapLines("a1-c1");
  expect(await heard()).toBe("tick tone tone ");

  await app.press("Menu");
  await page.getByLabel("Sound and vibration").uncheck();
  await page.reload();
  await app.tapLines("b3-d3");
  await app.says(/Solved/);
  expect(await heard()).toBe("tick tone tone ");
});
