// On a phone, either way up: the result of a press is in view, and nothing covers what must be read.

import type { Locator } from "@playwright/test";
import { type App, expect, test } from "../support/app.ts";

const FOUR_BY_FOUR = "#/play?board=HTTH/THHH/THTH/TTTT";
const SIX_BY_SIX = "#/play?board=HHTHTT/HHHHHT/THHHTH/THTTHH/THTTHH/HTTHHH";

const board = (app: App): Locator => app.page.locator(".stage .board-area");
const graph = (app: App): Locator => app.page.locator(".canvases").first();
const saying = (app: App, words: string | RegExp): Locator => app.status.filter({ hasText: words });

async function play(app: App): Promise<void> {
  await app.open("#/play?board=HTH/THT/HTH");
  await app.pressAndSee("Hint", board(app), app.status);
  await app.pressAndSee("Solve", saying(app, "proved shortest"), board(app), app.button("Next move"));
  await app.press("Close the player");
  await app.type("Hb1 Hb3 Va2 Vc2 Hb1 Hb3 Va2 Vc2 Hb2 Vb2");
  await app.sees(app.page.getByRole("region", { name: "Your result" }));
  await app.sees(board(app));
  await app.pressAndSee(/^Move 1: further/, board(app), saying(app, "raised the distance"));

  // With this section open, a new puzzle does not send the page to its top.
  await app.unfold("Size, rule and difficulty");
  await app.pressAndSee("Easy", board(app));
  await app.press("Share");
  await app.pressAndSee("Keep in the library", app.dialog.getByText("Kept it in the library"));
  await app.press("Close", "Menu");
  await app.pressAndSee("Open in the Solver", board(app), saying(app, "proved shortest"));
  await app.pressAndSee("Next move", board(app));
  await app.unfold("Make a puzzle like this");
  await app.pressAndSee("Make a puzzle", board(app));
  await app.press("Paste a board");
  await app.page.getByLabel("Board text").fill("TTT/HHH");
  await app.pressAndSee("Use this board", board(app));

  await app.open("#/play?view=worksheet&board=HHH/HHH/HHH&seed=1");
  await app.pressAndSee("Other puzzles", app.status, app.page.locator(".sheet .picture").first());
}

async function why(app: App): Promise<void> {
  await app.open(`${SIX_BY_SIX}&view=why&topic=finding&steps=29`);
  const matrix = app.page.getByRole("img", { name: /A matrix/ });
  await app.pressAndSee("Next move", matrix, app.status);
  const [row, column] = await app.says(/Row (\w+) .* with (\w+)/);
  await app.sees(matrix.getByText(row, { exact: true }));
  await app.sees(matrix.getByText(column, { exact: true }));
  // The first row's ring is now far to the left.
  await expect(matrix.locator(".sums text").first()).toHaveText(/^\+\d+ more$/);
}

async function explore(app: App): Promise<void> {
  await app.open("#/cube?board=THH/HTH/HHT");
  const coins = app.page.getByRole("grid");
  await app.pressAndSee("Solve", app.button("Next move"), graph(app), coins, app.status);
  await app.press("Close the player");
  await app.pressAndSee("Build it up", app.button("Add a move"), graph(app), coins, app.status);
  await app.press("Menu");
  await app.pressAndSee("Gray-code tour", app.button("Next move"), graph(app), coins);

  await app.follow("Shapes");
  await app.unfold("Search for them all");
  await app.enter("Box rows", "4");
  await app.pressAndSee("Search", app.button(/^10 coins/));
  await app.pressAndSee(/^Shape 1,/, saying(app, "Perfect!"), board(app));

  await app.follow("Null sets");
  await app.unfold("Set a challenge");
  await app.sees(app.page.getByLabel("Title", { exact: true }));
  await app.pressAndSee("Take the 4×4 challenge", board(app));
  await app.pressAndSee("Hint", app.page.locator(".task li"));
  await app.pressAndSee("Show an answer", app.button("Keep it"), board(app));
  await app.pressAndSee("Keep it", app.button(/^Open g/));
  await app.pressAndSee(/^Open f/, board(app));
}

async function chessboard(app: App): Promise<void> {
  await app.open("#/chessboard?view=game&squares=16&rule=triple");
  await app.pressAndSee("Show me how", saying(app, "binary number"), app.button("Next move"));
  await app.pressAndSee("Next move", saying(app, "worth 1"), board(app), app.button("Next move"));
  await app.pressAndSee("Warden", app.button("Hide the key"), board(app));

  await app.follow("Strategy lab");
  await app.unfold("The three-square question");
  await app.pressAndSee("See the two proofs", app.button("Next move"), graph(app), app.status);
  await app.pressAndSee("The natural first plan", graph(app));
  await app.pressAndSee("Ask the warden", graph(app), app.status);
}

async function learn(app: App): Promise<void> {
  await app.open("#/learn");
  await app.pressAndSee("One", board(app), app.status);
  await app.type("Db2");
  for (const thing of [saying(app, "You guessed right"), board(app), app.page.getByRole("link", { name: /^Next/ })]) {
    await app.sees(thing);
  }
}

for (const viewport of [
  { width: 390, height: 720 },
  { width: 720, height: 360 },
]) {
  test(`the result of a press is in view at ${viewport.width}×${viewport.height}`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    for (const screen of [play, why, explore, chessboard, learn]) {
      await test.step(screen.name, () => screen(app));
    }
  });
}

test("no stroke or key covers a number, and no coin to be counted is faded", async ({ app, page }) => {
  await app.open(`${FOUR_BY_FOUR}&view=why`);
  await expect(app.coin("b2")).toHaveAccessibleName(/turns/);
  await app.coin("b2").click();
  // The middle of the count, which three of the coin's moves pass over.
  const { x, y } = await app.centre("b2");
  const cell = (await app.coin("b2").boundingBox())?.width ?? 0;
  const clip = { x: x - 0.42 * cell, y: y - 0.42 * cell, width: 0.14 * cell, height: 0.14 * cell };
  const withoutStrokes = await page.screenshot({ clip, style: ".layer { display: none }" });
  expect(await page.screenshot({ clip })).toEqual(withoutStrokes);

  await app.open("#/chessboard?view=game&squares=16&rule=triple");
  const key = page.locator(".key image");
  const valuesUnder = (image: Element): number => {
    const one = image.getBoundingClientRect();
    const others = [...document.querySelectorAll(".values text")].map((text) => text.getBoundingClientRect());
    const middle = { x: one.x + one.width / 2, y: one.y + one.height / 2 };
    const gap = (other: DOMRect) =>
      Math.hypot(
        Math.max(other.left - middle.x, middle.x - other.right, 0),
        Math.max(other.top - middle.y, middle.y - other.bottom, 0),
      );
    return others.filter((other) => gap(other) < 0.4 * one.width).length;
  };
  expect(await key.evaluate(valuesUnder)).toBe(0);

  await app.open("#/chessboard?view=game&role=second&flipped=1&board=HHHH/HHHH/HHHH/HHHH");
  await app.press("Practise", "Even");
  const toCount = page.getByRole("gridcell", { name: /in the region, ruled out/ });
  await expect(toCount).toHaveCount(4);
  const opacities = (cells: Element[]): string[] => cells.map((it) => getComputedStyle(it, "::before").opacity);
  expect(await toCount.evaluateAll(opacities)).toEqual(["1", "1", "1", "1"]);
});

test("a limit on text shows while typing, and a refused number is not copied", async ({ app, page }) => {
  await app.open("#/null-sets?board=HHHHH/HHHHH/HHHHH");
  await app.unfold("Set a challenge");
  for (const [label, most] of [
    ["Title", 80],
    ["Question", 400],
  ] as const) {
    const field = page.getByLabel(label, { exact: true });
    await field.fill("硬貨");
    await expect(page.getByText(`2 / ${most}`)).toBeVisible();
    await field.fill("硬".repeat(most + 1));
    await expect(page.getByText(`Too long: ${most + 1} / ${most}`)).toBeVisible();
    await field.blur();
    await expect(page.getByText(`Cut to ${most} characters`)).toBeVisible();
    await expect(field).toHaveValue("硬".repeat(most));
  }
});

test("no level's number lies on its picture, and no name is cut", async ({ app, page }) => {
  await page.setViewportSize({ width: 720, height: 360 });
  await app.open("#/play");
  await app.press("Menu", "Levels");
  await expect(app.button(/^Level 120,/)).toBeAttached();
  const spoiledTiles = (tiles: Element[]) =>
    tiles
      .filter(({ children: [number, picture, name] }) => {
        const overlaps = number.getBoundingClientRect().bottom > picture.getBoundingClientRect().top;
        return overlaps || name.scrollWidth > name.clientWidth;
      })
      .map((tile) => tile.textContent);
  expect(await page.locator(".level-map .tile").evaluateAll(spoiledTiles)).toEqual([]);
});
