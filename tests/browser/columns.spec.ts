// Puzzle columns, each made from start to finish on the screen.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator, Page } from "@playwright/test";
import { App, expect, test } from "../support/app.ts";
import { Host } from "../support/host.ts";

const REPLIES = `Ann: Hb1 Hb2 Hb3 Va2 Vb2 Vc2

Bo:
. . . H  .
. . V HV V
. . . H  .

Cy: Hb1`;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Presses these buttons on the share sheet, and closes it. */
async function copied(app: App, ...buttons: string[]) {
  await app.page.evaluate(() => navigator.clipboard.writeText(""));
  await app.press("Share", ...buttons);
  const read = () => app.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  await app.press("Close");
  return read();
}

/** Serves `body` from another origin, and opens it. */
async function publish(page: Page, body: string) {
  const folder = test.info().outputPath("column");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), `<!doctype html><meta charset="utf-8"><body style="margin:0">${body}`);
  const column = await Host.start(folder);
  await page.goto(column.url);
  return column;
}

function coin(frame: FrameLocator, cell: string) {
  return frame.getByRole("gridcell", { name: new RegExp(`^${cell} `) });
}

test("the smallest perfect shape is found, checked and drawn", async ({ app, page }) => {
  await app.open("#/null-sets");
  await app.follow("Shapes");
  await app.unfold("Search for them all");
  await app.press("Search");
  await expect(page.getByText("9,998 perfect shapes within 5×5")).toBeVisible();
  await app.press("12 coins: 90", "Next page");
  await expect(page.getByText("13–24 of 90")).toBeVisible();
  await app.press("10 coins: 1", /^Shape 1,/);
  await expect(app.status).toContainText("10 coins and 10 moves. Perfect!");

  await app.press("Share", "Make a figure", "Map of all moves");
  await app.enter("Title", "Ten coins, ten moves");
  const svg = (await app.download("Save as SVG")).toString();
  expect(svg.match(/data-move/g)).toHaveLength(10);
  expect(svg).toContain("Ten coins, ten moves");
});

test("a long search can be stopped, and says how far it came", async ({ app, page }) => {
  await app.open("#/null-sets?view=shapes&board=HHHHH&rule=line:5");
  await app.unfold("Search for them all");
  await app.enter("Box rows", "8");
  await app.enter("Box columns", "8");
  await app.press("Search");
  await expect(page.getByText(/so far, with up to/)).toBeVisible();
  await app.press("Stop");
  await expect(page.getByText("larger ones may exist")).toBeVisible();
});

test("a challenge on 3×5 is set, and a reader on a phone finishes it", async ({ app, browser, site }) => {
  await app.open("#/null-sets?board=HHHHH/HHHHH/HHHHH");
  await app.unfold("Set a challenge");
  await app.enter("Title", "Week 12");
  await app.enter("Question", "Find <two> more.");
  const link = await copied(app, "The challenge", "Copy link");

  const page = await (await browser.newContext({ viewport: { width: 390, height: 720 } })).newPage();
  const reader = new App(page, site.url);
  await page.goto(link);
  await expect(page.getByRole("heading", { name: "Week 12" })).toBeVisible();
  await expect(page.getByText("Find <two> more.")).toBeVisible();
  await expect(page.getByText("2 still to find")).toBeVisible();
  await expect(page.getByText("Find them for me")).toHaveCount(0);
  await expect(reader.button("Keep it")).toHaveCount(0);
  await reader.press("Hint", "Show an answer", "Keep it");
  await expect(reader.button(/^Open d/)).toBeInViewport({ ratio: 0.9 });
  await reader.press(/^Open d/);
  await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });

  await reader.open("#/null-sets?task=4x4");
  await expect(page.getByText("2 still to find")).toBeVisible();
  await page.goto(link);
  await reader.press("Show an answer", "Keep it");
  await expect(reader.status).toContainText("Solved!");
  await reader.press("Share", "Make a figure", "Sheet of null sets");
  expect((await reader.download("Save as SVG")).toString()).toContain(">e</text>");
  await page.context().close();
});

test("a challenge's sets are grouped and drawn in letters, and three replies are checked", async ({ app, page }) => {
  await app.open("#/null-sets?board=HHHHH/HHHHH/HHHHH");
  await app.unfold("Set a challenge");
  await app.press("Move c earlier");
  await app.choose("Last set", "b");
  const names = page.getByLabel("Name of the group");
  await names.fill("the 3×3 blocks");
  await names.press("Enter");
  // A row for the next group appears, and must not take the focus.
  await expect(names).toHaveCount(2);
  await expect(names.first()).toBeFocused();
  await app.press("Share", "Make a figure");
  await page.getByLabel("Letters in a plain grid").check();
  const svg = (await app.download("Save as SVG")).toString();
  expect(svg).toContain("a and b are the 3×3 blocks.");
  expect(svg).toContain(">HV<");

  await app.press("Close", "Check answers");
  await page.getByLabel("Answers", { exact: true }).fill(REPLIES);
  await expect(app.dialog.getByRole("listitem")).toHaveText([/Ann.*not new: it is a/, /Bo.*and new/, /Cy.*a1 b1 c1/]);
  await app.press("Copy the results");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Ann: .*\nBo: .*\nCy: /);
});

test("the hexagon's hardest board is embedded, beside its solution and its cube", async ({ page, site }) => {
  const app = new App(page, site.url);
  await app.open("#/solver?board=HHH/HHH/HHH");
  await app.press("Size, rule, goal");
  await app.choose("Grid", "Hexagonal");
  await app.press("Hexagon");
  await app.enter("Coins along a side", "3");
  await app.press("Done");
  await app.press("Explore a copy");
  await app.press("Go to a hardest board");
  await app.shows("__T_T_T__/_T_H_H_T_/T_H_T_H_T/_T_H_H_T_/__T_T_T__");
  await expect(app.status).toContainText("9 moves from the goal");
  const cubeCode = await copied(app, "Embed", "Copy embed code");
  await app.press("Menu", "Play a copy", "Menu", "Open in the Solver");
  const puzzleCode = await copied(app, "Embed", "Copy embed code");
  const codes = [puzzleCode, await copied(app, "Embed", "Its solution", "Copy embed code"), cubeCode];
  await app.drag("c1", "g1");
  const stored = async () => (await page.context().storageState()).origins;

  await page.goto("about:blank");
  const before = await stored();
  await page.setViewportSize({ width: 320, height: 1800 });
  const column = await publish(page, codes.join(""));
  const [puzzle, solution, cube] = [0, 1, 2].map((place) => page.frameLocator("iframe").nth(place));
  await coin(puzzle, "a3").click();
  await coin(puzzle, "e3").click();
  await expect(coin(puzzle, "c3")).toHaveAccessibleName(/tails/);
  await expect(solution.getByRole("status")).toContainText("9 moves, proved shortest");
  await solution.getByRole("button", { name: "Next move" }).click();
  await expect(solution.getByRole("status")).toContainText("8 to go");
  await expect(cube.locator("canvas").first()).toBeInViewport({ ratio: 1 });
  await expect(coin(puzzle, "i3")).toBeInViewport({ ratio: 1 });
  for (const frame of [puzzle, solution, cube]) {
    await expect(frame.getByRole("link")).toHaveText(["Open in Coincube"]);
    const overflow = (root: Element) => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight];
    expect(await frame.locator("html").evaluate(overflow)).toEqual([0, 0]);
  }
  expect(await stored()).toEqual(before);
  column.close();
});

test("an embedded challenge needs no storage", async ({ page, site }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  const column = await publish(page, `<iframe src="${site.url}#/null-sets?task=4x4&embed=1" width=700 height=480>`);
  const frame = page.frameLocator("iframe");
  for (const name of ["Show an answer", "Keep it", "Show an answer", "Keep it"]) {
    await frame.getByRole("button", { name }).click();
  }
  await expect(frame.getByRole("status")).toContainText("Solved!");
  await expect(frame.getByText("not being saved")).toHaveCount(0);
  column.close();
});
