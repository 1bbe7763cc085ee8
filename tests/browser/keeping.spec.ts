// Work outlasts the browser, links, and other tabs.

import { chromium as browserType } from "@playwright/test";
import { chromium, launchOptions } from "../playwright.config.ts";
import { App, expect, LISTED, test } from "../support/app.ts";

const GAME = "#/play?board=HTH/THT/HTH";

test("a level is untouched by a pasted 8×8, by the cube and by a restart of the browser", async ({ site }, info) => {
  const launch = async () => {
    const { viewport, serviceWorkers } = chromium;
    const options = { ...launchOptions, viewport, serviceWorkers };
    const browser = await browserType.launchPersistentContext(info.outputPath("profile"), options);
    const app = new App(browser.pages()[0], site.url);
    await app.open();
    return app;
  };
  const app = await launch();
  const start = await app.board();
  await app.drag("a1", "c1");
  await app.showsMoves(1);
  const played = await app.board();
  const expectLevelAsLeft = async (app: App) => {
    await app.showsTitle("Level 1 ");
    await app.shows(played);
    await app.showsMoves(1);
  };

  const [{ board, shortest }] = LISTED.filter((each) => each.size === "8x8");
  await app.paste(board);
  await app.press("Use this board");
  await expect(app.status).toContainText("proved shortest");
  await app.press("Play this", "Solve");
  await expect(app.status).toHaveText(`${shortest} moves, proved shortest.`);
  await app.press("Next move", "Next move", "Next move", "Previous move");
  await app.showsMoves(2);

  await app.follow("Explore");
  await app.press("Skip");
  await app.press("Solve", "Next move");
  await expect(app.page.getByLabel("Position")).toHaveValue("1");

  await app.follow("Play");
  await app.press("Menu", "Levels", /^Level 1,/);
  await expectLevelAsLeft(app);
  await app.page.context().close();

  const later = await launch();
  await expectLevelAsLeft(later);
  await later.press("Undo");
  await later.shows(start);
  await later.page.context().close();
});

test("one export takes unfinished work and kept puzzles to another browser", async ({ app, browser }) => {
  await app.open("#/null-sets?task=4x4");
  await app.press("Show an answer", "Keep it");
  await app.open(`${GAME}&title=Mine`);
  await app.type("Hb1 Hb2");
  await app.press("Library", "Keep this puzzle");
  await expect(app.dialog).toContainText(/has agreed to keep your work|may erase saved games/);
  const exported = await app.download("Export everything");

  const other = new App(await browser.newPage(), app.url);
  await other.open();
  await other.press("Library");
  await other.openFile("Import…", exported);
  await other.button("Restore everything").dblclick();
  await expect(other.status).toContainText("Restored everything in the file.");
  await other.press("Library");
  await expect(other.library("Kept")).toContainText("Mine");
  await other.library("Unfinished").getByRole("button", { name: /^Mine/ }).click();
  await other.shows("THT/HTH/HTH");
  await other.press("Undo");
  await other.showsMoves(1);
  await other.open("#/null-sets?task=4x4");
  await expect(other.page.getByText("1 still to find")).toBeVisible();
  await other.page.close();
});

test("a reload straight after a long run of moves keeps them all", async ({ app, page }) => {
  await app.open(GAME);
  const reloaded = page.waitForEvent("load");
  await app.coin("b2").evaluate((coin) => {
    for (let move = 0; move < 150; move++) {
      coin.dispatchEvent(new KeyboardEvent("keydown", { key: "hvd"[move % 3], bubbles: true }));
    }
    location.reload();
  });
  await reloaded;
  await app.showsMoves(150);
});

test("a title that is still being typed outlasts a reload", async ({ app, page }) => {
  await app.open(GAME);
  await app.press("Share");
  await page.getByLabel("Title").pressSequentially("Week 12");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Week 12" })).toBeVisible();
});

test("two tabs keep their own games, and a link costs neither", async ({ app, page, context }) => {
  await app.open(`${GAME}&title=Mine`);
  await app.type("Hb1");
  const other = new App(await context.newPage(), app.url);
  await other.open("#/play?board=TTTH&title=Theirs");
  await other.type("Hc1");
  await app.type("Hb2");
  await other.type("Hb1 Hc1");
  await other.showsMoves(3);
  await page.reload();
  await app.showsMoves(2);
  await page.close();

  await other.press("Library", /^Mine/);
  await other.shows("THT/HTH/HTH");
  await other.page.goBack();
  await other.shows("HHHH");
});

test("moves on a level in one tab show in another", async ({ app, context }) => {
  await app.open();
  await app.type("Hb1");
  await app.showsMoves(1);
  const other = new App(await context.newPage(), app.url);
  await other.open();
  await other.showsMoves(1);

  await other.type("Va2");
  await app.showsMoves(2);
  await app.type("Db2");
  await other.showsMoves(3);
  await other.shows(await app.board());
});

test("sharing waits for a new puzzle, and the copy begins within its click", async ({ app, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  // Safari refuses a write that begins at any other time.
  await page.addInitScript(() => {
    const { clipboard } = navigator;
    const onlyInClick =
      <Data>(write: (data: Data) => Promise<void>) =>
      (data: Data) =>
        window.event?.type === "click" ? write.call(clipboard, data) : Promise.reject();
    clipboard.write = onlyInClick(clipboard.write);
    clipboard.writeText = onlyInClick(clipboard.writeText);
  });
  const release = site.holdBack(/^worker-/);
  await app.open("#/solver?board=HTH/THT/HTH");
  await app.unfold("Make a puzzle like this");
  await app.press("Make a puzzle", "Share");
  await expect(app.status).toContainText("Waiting for the new puzzle");
  release();
  await app.press("Copy link");
  await expect(app.dialog).toContainText("Copied the link");
  await app.press("Close");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`board=${await app.board()}`);
});
