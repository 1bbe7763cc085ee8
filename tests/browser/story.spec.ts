// The chessboard's story, on a phone. Each kind of diagram is worked by touch once, and Show me does the rest.

import type { Page } from "@playwright/test";
import { App, expect, test } from "../support/app.ts";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

async function tap(app: App, ...names: (string | RegExp)[]) {
  for (const name of names) {
    await app.button(name).tap();
  }
}

async function next(app: App, explanation: string) {
  await expect(app.status).toContainText(explanation);
  await expect(app.page.locator("main")).not.toContainText(/XOR|binary/);
  const link = app.page.getByRole("link", { name: /^Next/ });
  await expect(link).toBeInViewport({ ratio: 1 });
  await link.tap();
  await expect(app.status).not.toContainText(explanation);
}

/** A cube is a canvas, so its corners are reached through their list. */
async function paint(app: App, key: number, corners: string) {
  await tap(app, `Paint with key ${key}`);
  for (const corner of corners.split(" ")) {
    await app.button(new RegExp(`^Corner ${corner},`)).press("Enter");
  }
}

/** Each region takes half of every part that the earlier ones have made. */
async function halve(app: App, regions: string, names: (string | RegExp)[]) {
  for (const [depth, region] of [...regions].entries()) {
    const run = names.length >> (depth + 1);
    await tap(app, `Paint region ${region}`, ...names.filter((_, place) => Math.floor(place / run) % 2 === 0));
  }
}

function ledgerRow(page: Page, title: string) {
  return page.getByRole("row", { name: new RegExp(`^${title}`) }).locator("td:not(.total)");
}

/** Notes where the coins and the key disagree, and flips the one coin that is left. */
async function playRound({ page }: App) {
  const says = await ledgerRow(page, "Coins say").allInnerTexts();
  const needs = await ledgerRow(page, "Key needs").allInnerTexts();
  for (const [region, said] of says.entries()) {
    const note = page.getByRole("button", { name: /^Flip, region/ }).nth(region);
    await note.tap();
    if (said === needs[region]) {
      await note.tap();
    }
  }
  await page.getByRole("gridcell", { name: /still possible/ }).tap();
}

test("a phone goes from two squares to a won round on 64", async ({ app, page }) => {
  await app.open();
  await app.follow("Chessboard");
  await app.coin("a1").tap();
  await tap(app, "Hide the key");
  await app.coin("c6").tap();
  await tap(app, "Call the first prisoner");
  // A second tap on the same spot so soon would be a double tap, which skips no scene.
  await app.button("Call the second prisoner").press("Enter");
  await expect(app.status).toContainText("points at c6");
  await expect(page.locator("main")).not.toContainText(/XOR|binary/);
  await app.sees(page.getByRole("link", { name: "How?" }));
  await app.follow("How?");
  await tap(app, "Yes");
  await paint(app, 0, "HH HT");
  await paint(app, 1, "TH TT");
  await next(app, "just one coin");

  await paint(app, 2, "HHH TTT");
  await next(app, "some corner lacks a key");
  await tap(app, "Three");
  await app.press("Hint", "Show me");
  await next(app, "at least three corners");
  await tap(app, "Yes");
  await app.press("Hint", "Show me");
  await next(app, "three keys need nine");

  await tap(app, "Yes");
  await app.press("Hint", "Show me");
  await next(app, "576 plans");
  await playRound(app);
  await next(app, "one question");
  const columns = [..."abcdefgh"];
  const row = columns.map((column) => new RegExp(`^${column}1, in`));
  await tap(app, "Two");
  await halve(app, "AB", row.slice(0, 4));
  await next(app, "four patterns");
  await app.press("Hint", "Show me");
  await next(app, "Free!");
  await tap(app, "Four");
  await app.press("Hint", "Show me");
  await next(app, "doubles the squares");

  await tap(app, "6");
  await halve(
    app,
    "ABC",
    columns.map((column) => `Column ${column}`),
  );
  await expect(app.status).toContainText("8 of 64 patterns");
  await page.reload();
  await halve(
    app,
    "DEF",
    columns.map((_, place) => `Row ${place + 1}`),
  );
  await next(app, "Six answers");
  await expect(app.coin("a1")).toHaveAccessibleName(/in A, B, C, D, E and F/);
  await playRound(app);
  await next(app, "You have beaten the impossible chessboard");

  await app.press("Hint", "Show me");
  await expect(app.status).toContainText("XOR");
  await app.follow("Play the real game");
  await expect(page.getByRole("gridcell")).toHaveCount(64);
});

test("the Sudoku names the cells that are forced, and those that clash", async ({ app }) => {
  await app.open("#/chessboard?view=story&chapter=10");
  await tap(app, "Yes");
  const forced = app.button(/^Corner \w+, unpainted.*is forced/).first();
  const [, corner, key] = (await forced.getAttribute("aria-label"))?.match(/^(Corner \w+).*Key (\d) is forced/) ?? [];
  const cell = new RegExp(`^${corner},`);
  await tap(app, `Paint with key ${(Number(key) + 1) % 4}`, cell);
  await expect(app.button(cell)).toHaveAccessibleName(/clashes/);
  await tap(app, `Paint with key ${key}`, cell);
  await expect(app.button(cell)).not.toHaveAccessibleName(/clashes|unpainted/);
});

test("a drag paints a block of squares, as one step", async ({ app, page }) => {
  await app.open("#/chessboard?view=story&chapter=10&step=6");
  await app.button(/^b2, in/).dragTo(app.button(/^d3, in/));
  await expect(app.button(/, in A/)).toHaveCount(6);
  await app.button(/^d3, in/).press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(app.button(/^d4, in A/)).toBeVisible();
  await app.press("Undo");
  await expect(app.button(/, in A/)).toHaveCount(6);
  await app.press("Undo");
  await expect(app.button(/, in A/)).toHaveCount(0);
});

test("the game names the trick only when it is asked", async ({ app, page }) => {
  await app.open("#/chessboard?squares=64&role=first");
  await expect(page.locator("main")).not.toContainText("XOR");
  await app.unfold("Tell me the trick");
  await expect(page.locator("main")).toContainText("XOR");
});

test("the second prisoner finds the key on another device, from the coins alone", async ({ app, browser, page }) => {
  await app.open("#/chessboard");
  await tap(app, "Shuffle", "Hide the key");
  await app.coin("g2").tap();
  await tap(app, "Call the first prisoner", /another device/);
  const link = await page.getByRole("figure", { name: "Preview" }).locator(".text").innerText();
  expect(link).toMatch(/#\/chessboard\?view=story&coins=[HT/]{71}$/);

  const second = new App(await browser.newPage(), link);
  await second.open();
  await second.page.locator("main button.primary").click();
  await expect(second.status).toContainText("points at g2");
  await second.page.context().close();
});
