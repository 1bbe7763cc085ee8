// The address bar, and the browser's Back and Forward.

import { expect, test } from "../support/app.ts";

test("Back and Forward move between documents, and find each as it was left", async ({ app, page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 27, 12));
  await app.open();
  await app.type("Hb1");
  await app.press("Daily puzzle");
  await app.showsTitle("Daily No. 1");
  await app.type("Hb1 Va2");
  await app.follow("Explore");
  await expect(page).toHaveTitle("Explore · Coincube");

  await page.goBack();
  await app.showsTitle("Daily No. 1");
  await page.goBack();
  await app.showsTitle("Level 1 ");
  await app.showsMoves(1);
  await page.goForward();
  await app.showsTitle("Daily No. 1");
  await app.showsMoves(2);
});

test("Back closes a dialog, and nothing else", async ({ app, page }) => {
  await app.open();
  await app.open("#/play?board=TTTH&title=Mine");
  await app.type("Hc1");
  await app.press("Library");
  await expect(app.dialog).toBeVisible();
  await page.goBack();
  await expect(app.dialog).toHaveCount(0);
  await app.showsTitle("Mine");
  await app.showsMoves(1);
});

test("a dialog that was closed by Escape costs no extra Back", async ({ app, page }) => {
  await app.open("#/play");
  await app.open("#/play?board=TTTH");
  await app.press("Library");
  await expect(app.dialog).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(app.dialog).toHaveCount(0);
  await page.goBack();
  await app.showsTitle("Level 1 ");
});

test("Back ends full screen, and nothing else", async ({ app, page }) => {
  const isFullScreen = () => page.evaluate(() => document.fullscreenElement !== null);
  await app.open();
  await app.open("#/cube?board=TT/TT&rule=single");
  await app.coin("a1").click();
  await app.press("Menu", "Full screen");
  await expect.poll(isFullScreen).toBe(true);
  await page.goBack();
  await expect.poll(isFullScreen).toBe(false);
  await expect(app.button("Leave full screen")).toBeHidden();
  await app.shows("HT/TT");
});

test("moves add nothing to the history, and reach the address only when the focus leaves", async ({ app, page }) => {
  const entry = () => page.evaluate(() => ({ entries: history.length, address: location.href }));
  await app.open("#/play?board=HTH/THT/HTH");
  const before = await entry();
  await app.coin("b2").focus();
  await page.keyboard.type(`${"hd".repeat(12)}h`);
  await app.showsMoves(25);
  expect(await entry()).toEqual(before);

  await app.linksTo(/moves=(Hb2\.Db2\.){12}Hb2$/);
  expect((await entry()).entries).toBe(before.entries);
});
