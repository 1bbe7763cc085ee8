// Screens on paper. The worksheet has tests of its own.

import { expect, randomBoard, test } from "../support/app.ts";
import { Picture } from "../support/pictures.ts";

test.use({ colorScheme: "dark" });

/** The width of A4 within its margins. */
const PAPER = { width: 680, height: 1010 };

const SCREENS = [
  `#/play?board=${randomBoard(40, 8)}`,
  "#/play?view=why&board=TTTH/TTTH/HHHH/HHHH&topic=finding",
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

test("a graph is painted for white paper while it prints", async ({ app, page }) => {
  await app.open("#/cube?board=TT/TT&rule=single");
  await expect(app.status).toContainText("4 moves from the goal");
  const whitePointsAfter = async (event: string) => {
    const address = await page.locator("canvas").evaluate((canvas: HTMLCanvasElement, event) => {
      dispatchEvent(new Event(event));
      return canvas.toDataURL();
    }, event);
    return new Picture(Buffer.from(address.split(",")[1], "base64")).pointsOf([255, 255, 255]).length;
  };
  // The little boards lie on plates of the theme's own colour.
  expect(await whitePointsAfter("beforeprint")).toBeGreaterThan(2 * (await whitePointsAfter("afterprint")));
});
