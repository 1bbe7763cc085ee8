import type { Page, Route } from "@playwright/test";
import { type App, expect, randomBoard, test } from "../support/app.ts";
import { type Colour, centreOf, Picture, parseColour, readShades } from "../support/pictures.ts";

/** Its moves are independent, so distances are binomial. */
const LIGHTS_OUT = "#/cube?board=HHH/HHH/HHH&rule=plus";
const CORNERS_BY_DISTANCE = [1, 9, 36, 84, 126, 126, 84, 36, 9, 1];
const THREE_CUBE = "#/cube?board=TTT&rule=single";
/** While the loop is flown, or once it has been. */
const LOOP_OF_SIX = /of 6 round the loop|these 6 moves turn each coin/;
const FOUR_BY_FOUR = "#/cube?board=HTTH/THHH/THTH/TTTT";
/** The colour of heads on a little board. */
const HEADS: Colour = [248, 212, 106];

/** The graph has no corners to point at until its first frame, which also sizes the canvas. */
async function drawnGraph(page: Page) {
  const graph = page.getByRole("img", { name: /The graph/ });
  await expect(graph).toHaveAttribute("width");
  return graph;
}

async function onScreen(page: Page) {
  return new Picture(await (await drawnGraph(page)).screenshot());
}

/** How many coins of the little boards show heads. */
async function headsOnScreen(page: Page) {
  return (await onScreen(page)).patchesOf(HEADS, 12).length;
}

/** The colour of each distance, from the legend. */
async function distanceColours(page: Page) {
  await page.locator(".shade").first().waitFor();
  return (await page.getByRole("list", { name: "Legend" }).evaluate(readShades)).map(parseColour);
}

async function savedPng(app: App) {
  return new Picture(await app.download("Save as PNG"));
}

test("the opening is built, walked and left by keyboard, and is not shown again", async ({ app, page }) => {
  await app.open("#/cube");
  await expect(app.status).toContainText("These two corners are boards");
  await expect.poll(() => headsOnScreen(page)).toBe(3);
  await app.button("Add a move").focus();
  for (const words of ["a square", "a cube", "a tesseract", "a null set", "Back at the same corner"]) {
    await page.keyboard.press("Enter");
    await expect(app.status).toContainText(words);
  }
  await page.keyboard.press("ArrowLeft");
  await expect(app.status).toContainText("a tesseract");
  await page.keyboard.press("ArrowRight");
  await expect(app.button("Walk the loop")).toBeFocused();
  await app.button("Skip").press("Enter");
  await expect(app.status).toContainText("4 moves from the goal");
  await app.open();
  await app.open("#/cube");
  await page.reload();
  await expect(app.status).toContainText("4 moves from the goal");
  expect(await page.locator("main :is(a, button, select, input, summary):visible").count()).toBeLessThanOrEqual(12);
});

test("a flight is flown and paused by keyboard, and the page is idle once it lands", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open(FOUR_BY_FOUR);
  await expect(app.status).toContainText("5 moves from the goal");
  expect(await headsOnScreen(page)).toBe(0);
  await app.button("Solve").press("Enter");
  await expect(app.button("Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await page.getByLabel("Position").fill("1");
  await page.keyboard.press("ArrowRight");
  await expect(app.status).toContainText(/5 moves, proved shortest. After \w+, [34] to go/);
  await app.press("Play solution");
  await expect(app.status).toContainText("Solved");
  await app.shows("HHHH/HHHH/HHHH/HHHH");

  const framesAskedFor = () =>
    page.evaluate(async () => {
      const ask = window.requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (draw) => {
        count++;
        return ask(draw);
      };
      await new Promise((resolve) => setTimeout(resolve, 300));
      window.requestAnimationFrame = ask;
      return count + document.getAnimations().length;
    });
  await expect.poll(framesAskedFor).toBe(0);
});

test("with motion reduced, a step of a flight is one frame", async ({ app, page }) => {
  await app.open(`${THREE_CUBE}&layout=nested&path=solution&camera=0,0,0,0,0,0,1000&focus=path`);
  const graph = await drawnGraph(page);
  await expect(app.button("Next move")).toBeVisible();
  const [before, next, later] = await graph.evaluate(async (canvas: HTMLCanvasElement) => {
    const afterFrames = async (count: number) => {
      for (let frame = 0; frame < count; frame++) {
        await new Promise(requestAnimationFrame);
      }
      return canvas.toDataURL();
    };
    const before = await afterFrames(2);
    document.querySelector<HTMLElement>("[aria-label='Next move']")?.click();
    return [before, await afterFrames(3), await afterFrames(5)];
  });
  expect([next === before, next === later]).toEqual([false, true]);
});

test("the camera's buttons turn it slowly, Alt with an arrow pans, and the link holds the view", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open(LIGHTS_OUT);
  const graph = await drawnGraph(page);
  const pixels = () => graph.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await app.press("Menu", "Camera buttons", "Turn slowly");
  const first = await pixels();
  await expect.poll(async () => (await pixels()) === first).toBe(false);
  await app.press("Share", "Copy link", "Close");
  await expect(app.button("Turn slowly")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/layout=nested.*&camera=-[1-9]\d*,0,/);

  await app.press("Reset the view");
  await graph.press("Alt+ArrowRight");
  await app.linksTo(/camera=0,0,0,0,[1-9]\d*,0,1000/);
});

test("the gallery opens a board, with its picture and its coins in view on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open(THREE_CUBE);
  await app.press("Zoom in", "Other boards");
  await expect(
    app
      .button(/^Triple 4×4/)
      .locator("path")
      .first(),
  ).toBeAttached();
  await app.press(/^Triple 3×3/);
  await app.shows("TTH/TTT/THH");
  await expect(page.getByText("The 512 boards fall into 4 groups")).toBeInViewport();
  await app.sees(await drawnGraph(page));
  await app.sees(page.getByRole("grid"));
  expect(await app.fullAddress()).not.toContain("camera");
});

test("pointing at a corner previews its board, and clicking it sets the board", async ({ app, page }) => {
  // A column, since letters on the coins of a row would cut their colour into pieces.
  await app.open("#/cube?board=T/T/T&rule=single&layout=layers");
  await expect(app.status).toContainText("3 moves from the goal");
  await expect.poll(() => headsOnScreen(page)).toBe(12);
  // In layers the goal is at the top.
  const coins = (await onScreen(page)).patchesOf(HEADS, 12).map(centreOf);
  const goal = centreOf(coins.toSorted((a, b) => a.y - b.y).slice(0, 3));
  const graph = await drawnGraph(page);
  await graph.hover({ position: goal });
  await expect(page.getByText("That corner: the goal")).toBeVisible();
  await app.shows("H/H/H");
  await page.mouse.move(0, 0);
  await app.shows("T/T/T");
  await graph.dblclick({ position: goal });
  await app.shows("H/H/H");
  await app.coin("a2").click();
  await expect(app.status).toContainText("You are 1 move from the goal");
});

test("the keyboard walks the 3-cube, and steps its Gray-code tour", async ({ app, page }) => {
  await app.open(THREE_CUBE);
  await app.press("Menu");
  await app.unfold("Neighbours of this corner");
  await app.button("b1 2 moves from the goal").press("Enter");
  await app.shows("THT");
  await app.press("Menu", "Gray-code tour");
  const seen = new Set<string>();
  for (let step = 1; step <= 8; step++) {
    await page.keyboard.press("ArrowRight");
    await expect(page.getByLabel("Position")).toHaveValue(`${step}`);
    seen.add(await app.board());
  }
  expect(seen.size).toBe(8);
  await expect(app.status).toContainText("Back at the start");
});

test("the menu shows a loop and a hardest board", async ({ app }) => {
  await app.open("#/cube?board=TTT/TTT/TTT");
  await app.press("Menu", "Null-set loop");
  await expect(app.status).toContainText(LOOP_OF_SIX);
  await app.press("Menu", "Go to a hardest board");
  await expect(app.status).toContainText("5 moves from the goal");
});

test("a button in the menu keeps its place and its focus when the distances arrive", async ({ app, page, site }) => {
  const release = site.holdBack(/^worker-/);
  await app.open("#/cube?board=TTT/TTT/TTT");
  await app.press("Menu");
  const loop = app.button("Null-set loop");
  await loop.focus();
  await expect(app.button("Go to a hardest board")).toBeDisabled();
  const offers = app.dialog.getByRole("button");
  const before = await offers.allTextContents();
  release();
  await expect(app.button("Go to a hardest board")).toBeEnabled();
  expect(await offers.allTextContents()).toEqual(before);
  await expect(loop).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.status).toContainText(LOOP_OF_SIX);
});

test("the keyboard zooms from 65,536 corners into one small cube, and back", async ({ app, page }) => {
  await app.open(FOUR_BY_FOUR);
  await expect(app.status).toContainText("5 moves from the goal");
  const graph = await drawnGraph(page);
  await expect(graph).toHaveAccessibleName(/All 65,536 boards are connected/);
  expect(await headsOnScreen(page)).toBe(0);
  await graph.press("m");
  await app.linksTo(/focus=marker/);
  // The marker's board has six heads, and each of the cube's other seven has at least one.
  await expect.poll(() => headsOnScreen(page)).toBeGreaterThan(12);
  await graph.press("0");
  await expect.poll(() => headsOnScreen(page)).toBe(0);
});

test("a click on a far cube zooms into it, and leaves the board alone", async ({ app, page }) => {
  await app.open(FOUR_BY_FOUR);
  await expect(app.status).toContainText("5 moves from the goal");
  const clusters = (await onScreen(page)).pointsOf([205, 214, 232], 2);
  await (await drawnGraph(page)).click({ position: clusters[0] });
  await app.linksTo(/,4000&focus=\d+/);
  await app.shows("HTTH/THHH/THTH/TTTT");
});

test("pointing at a move in the legend lights its edges and its coins", async ({ app, page }) => {
  await app.open(LIGHTS_OUT);
  const violet = async () =>
    (await onScreen(page)).where((red, green, blue) => blue > 100 && red > 1.2 * green && blue > 1.3 * red).length;
  await expect(page.getByRole("list", { name: "Legend" }).getByRole("listitem")).toHaveCount(9);
  await expect(app.status).toContainText("at the goal");
  const before = await violet();
  await page.getByRole("listitem").filter({ hasText: "b3" }).hover();
  await expect(page.getByRole("gridcell", { name: /in the lit move/ })).toHaveCount(4);
  await expect.poll(violet).toBeGreaterThan(2 * before);
});

test("the slider builds the cube up, and says what each move does", async ({ app, page }) => {
  await app.open("#/cube?board=TTT/TTT/TTT");
  await app.press("Build it up");
  await app.button("Add a move").dblclick();
  await expect(page.getByText("doubles into a cube of 8 boards")).toBeVisible();
  await page.getByLabel("Moves added").press("End");
  await expect(page.getByText("closes a loop of 6 different moves")).toBeVisible();
});

test("a board far too large to draw whole opens on its shortest routes", async ({ app, page }) => {
  await app.open(`#/cube?board=${Array(7).fill("HHHHHHH").join("/")}&moves=Hb1.Vg4.Dc5`);
  await expect(await drawnGraph(page)).toHaveAccessibleName(/3 moves, played in any order, through 8 boards/);
  // Each of the nine turned coins shows tails on half of the eight boards.
  await expect.poll(() => headsOnScreen(page)).toBe(8 * 49 - 9 * 4);
});

test("full screen has the board too, and Escape ends it", async ({ app, page }) => {
  await app.open(LIGHTS_OUT);
  const width = async () => (await (await drawnGraph(page)).boundingBox())?.width ?? 0;
  const before = await width();
  await app.press("Menu", "Full screen");
  await expect.poll(width).toBeGreaterThan(before);
  await app.sees(page.getByRole("grid"));
  await page.keyboard.press("Escape");
  await expect.poll(width).toBe(before);
});

test("a figure is a large PNG of what is on screen, light or dark, or an SVG with its caption", async ({
  app,
  page,
}) => {
  await app.open(`${LIGHTS_OUT}&layout=layers`);
  const colours = await distanceColours(page);
  await app.press("Share", "Make a figure");
  const light = await savedPng(app);
  expect(Math.min(light.width, light.height)).toBeGreaterThanOrEqual(2400);
  expect(light.at({ x: 0, y: 0 })).toEqual([255, 255, 255]);

  await app.press("Dark");
  const dark = await savedPng(app);
  // Each layer has its corners, though some hide others, and the legend adds a swatch.
  for (const distance of [2, 4, 7]) {
    const dots = dark.patchesOf(colours[distance], 12).length;
    expect(dots).toBeGreaterThan(CORNERS_BY_DISTANCE[distance] / 2);
  }
  const heights = [2, 4, 7].map((distance) => centreOf(dark.pointsOf(colours[distance], 2)).y);
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));

  await page.getByLabel("Caption").fill("<b>Nine</b> & more");
  const svg = (await app.download("Save as SVG")).toString();
  const texts = await page.evaluate((svg) => {
    const figure = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [...figure.querySelectorAll("text")].map((text) => text.textContent);
  }, svg);
  expect(texts).toEqual(expect.arrayContaining(["<b>Nine</b> & more", "goal", "9"]));
});

test("the lab saves its cubes in the same way", async ({ app }) => {
  await app.open("#/chessboard?view=lab&plan=_012210_");
  await app.press("Share", "Make a figure", "A cube for each key");
  expect((await app.download("Save as SVG")).toString()).toContain(">Key 2<");
});

test("two fingers pinch to zoom, even as the distances arrive", async ({ app, page, context }) => {
  const heldBack = new Promise<Route>((resolve) => page.route("**/worker-*.js", resolve, { times: 1 }));
  await app.open("#/cube?board=TTH/TTT/THH");
  await drawnGraph(page);
  const screen = await context.newCDPSession(page);
  const fingers = (apart: number) => [
    { x: 500 - apart, y: 400, id: 0 },
    { x: 500 + apart, y: 400, id: 1 },
  ];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(50) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(100) });
  await (await heldBack).continue();
  await expect(app.status).toContainText("4 moves from the goal");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await app.linksTo(/camera=0,0,0,0,-?\d+,-?\d+,2000&focus=\d+$/);
});

test("past 16 coins the details still count distances", async ({ app, page }) => {
  await app.open(`#/cube?rule=plus&board=${Array(5).fill("HHHHH").join("/")}`);
  await app.press("Menu");
  await app.unfold("Details");
  await expect(page.getByText("too many to draw")).toBeVisible();
  await expect(page.getByText("The worst case is 15 moves, for 7,350")).toBeVisible({ timeout: 60_000 });
});

test("the side board fits whole", async ({ app, page }) => {
  for (const [rows, columns] of [
    [5, 5],
    [10, 10],
    [2, 30],
    [30, 30],
  ]) {
    await app.open(`#/cube?board=${randomBoard(rows, columns)}`);
    await expect(page.getByRole("gridcell")).toHaveCount(rows * columns);
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  }
});
