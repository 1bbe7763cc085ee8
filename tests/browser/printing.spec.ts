// Screens on paper. The worksheet has tests of its own.

import { PATIENCE_MILLISECONDS } from "../playwright.config.ts";
import { expect, randomBoard, test } from "../support/app.ts";

test.use({ colorScheme: "dark" });

/** The width of A4 within its margins. */
const PAPER = { width: 680, height: 1010 };

const SCREENS = [
  `#/play?board=${randomBoard(40, 8)}`,
  "#/play?view=why&board=TTTH/TTTH/HHHH/HHHH&topic=finding",
  "#/solver?board=210&faces=4&rule=switches:L=a1,M=b1.b1.b1,R=c1",
  "#/null-sets?task=4x4",
  "#/null-sets?view=shapes",
  "#/cube?board=TT/TT&rule=single",
  "#/chessboard?squares=64",
  "#/chessboard?view=lab",
  "#/learn?chapter=7",
];

/** The classes of the elements that hide some of their content. This runs in the browser. */
function cutOff(main: Element) {
  const scrolls = (element: Element) => /auto|scroll/.test(getComputedStyle(element).overflow);
  const overflows = (element: Element) =>
    element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
  const all = [...main.querySelectorAll("*")];
  return all.filter((element) => scrolls(element) && overflows(element)).map((element) => element.className);
}

test("each screen prints whole, on white, with its coins and without its buttons", async ({ app, page }) => {
  await page.setViewportSize(PAPER);
  await page.emulateMedia({ media: "print" });
  for (const link of SCREENS) {
    await app.open(link);
    await expect(page.locator(".button:visible"), link).toHaveCount(0);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    // Without this, a browser leaves out the backgrounds that coins are drawn with.
    await expect(page.locator(".stage")).toHaveCSS("print-color-adjust", "exact");
    await expect.poll(() => page.locator("main").evaluate(cutOff), link).toEqual([]);
  }
});

test("a graph prints as a drawing for white paper, in place of its canvas", async ({ app, page }) => {
  await app.open("#/cube?board=TT/TT&rule=single");
  await page.emulateMedia({ media: "print" });
  const plates = page.locator('.paper-copy rect[fill="rgb(255,255,255)"]');
  // Each of the 16 little boards lies on a plate, once the first frame has been drawn.
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    expect(await plates.count()).toBeGreaterThanOrEqual(16);
  }).toPass({ timeout: PATIENCE_MILLISECONDS });
  await expect(plates.first()).toBeVisible();
  await expect(page.locator("canvas")).toBeHidden();

  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(plates).toHaveCount(0);
});
