import type { Page, Route } from "@playwright/test";
import { type App, expect, randomBoard, test } from "../support/app.ts";
import { type Colour, centreOf, Picture, parseColour, readDistanceTable } from "../support/pictures.ts";

/** Its moves are independent, so distances are binomial. */
const LIGHTS_OUT = "#/cube?board=HHH/HHH/HHH&rule=plus";
const CORNERS_BY_DISTANCE = [1, 9, 36, 84, 126, 126, 84, 36, 9, 1];
const THREE_CUBE = "#/cube?board=TTT&rule=single";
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

/** The colour of each distance, from the table beside the graph. */
async function distanceColours(page: Page) {
  const table = await page.getByRole("table", { name: /by their fewest moves/ }).evaluate(readDistanceTable);
  return table.map((row) => parseColour(row.css));
}

async function savedPng(app: App) {
  return new Picture(await app.download("Save as PNG"));
}

test("it opens on the 3×3, which turns until it is stopped, and the link then holds the view", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open("#/cube");
  await expect(page.getByRole("heading", { name: "512 boards in 4 groups" })).toBeVisible();
  const graph = await drawnGraph(page);
  const pixels = () => graph.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const first = await pixels();
  await expect.poll(async () => (await pixels()) === first).toBe(false);
  await app.press("Stop turning");
  await app.linksTo(/layout=nested&camera=-[1-9]\d*,0,/);
  const stopped = await app.fullAddress();
  await app.press("Turn slowly");
  const second = await pixels();
  await expect.poll(async () => (await pixels()) === second).toBe(false);
  await app.press("Copy link");
  await expect(app.button("Turn slowly")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/camera=/);
  expect(copied).not.toBe(stopped);
});

test("with motion reduced it stands still, and on a phone whatever is chosen comes into view", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open("#/cube");
  const graph = await drawnGraph(page);
  await expect(app.button("Stop turning")).toHaveCount(0);
  await expect(graph).toBeInViewport({ ratio: 1 });
  expect((await graph.boundingBox())?.height).toBeGreaterThan(360);
  for (const name of ["Cube", "Tesseract"]) {
    await expect(app.button(name).locator("path").first()).toBeAttached();
  }
  await app.press("Zoom in", "Tesseract");
  await app.shows("TT/TT");
  await expect(graph).toBeInViewport({ ratio: 1 });
  expect(await app.fullAddress()).not.toContain("camera");

  await app.press("Gray-code tour");
  await expect(graph).toBeInViewport({ ratio: 1 });
  await expect(app.button("Next move")).toBeInViewport();
});

test("corners are little boards, and clicking one sets the board", async ({ app, page }) => {
  // A column, since letters on the coins of a row would cut their colour into pieces.
  await app.open("#/cube?board=T/T/T&rule=single&layout=layers");
  await expect(app.status).toContainText("3 moves from the goal");
  await expect.poll(() => headsOnScreen(page)).toBe(12);
  // In layers the goal is at the top.
  const coins = (await onScreen(page)).patchesOf(HEADS, 12).map(centreOf);
  const goal = centreOf(coins.toSorted((a, b) => a.y - b.y).slice(0, 3));
  const graph = await drawnGraph(page);
  await graph.hover({ position: goal });
  await expect(page.locator(".card")).toHaveText("the goal");
  await graph.dblclick({ position: goal });
  await app.shows("H/H/H");
  await app.coin("a2").click();
  await expect(app.status).toContainText("You are 1 move from the goal");
});

test("the keyboard walks the 3-cube, and steps its Gray-code tour", async ({ app, page }) => {
  await app.open(THREE_CUBE);
  await app.unfold("Neighbours of this corner");
  await app.button("b1 2 moves from the goal").press("Enter");
  await app.shows("THT");
  await app.press("Gray-code tour");
  const seen = new Set<string>();
  for (let step = 1; step <= 8; step++) {
    await page.keyboard.press("ArrowRight");
    await expect(page.getByLabel("Position")).toHaveValue(`${step}`);
    seen.add(await app.board());
  }
  expect(seen.size).toBe(8);
  await expect(app.status).toContainText("Back at the start");
});

test("the cube's buttons show a loop, a hardest board and the route home", async ({ app, page }) => {
  await app.open("#/cube");
  await app.press("Null-set loop");
  await expect(app.status).toContainText("6 moves is a closed loop");
  await app.press("Go to a hardest board", "Solve", "Next move");
  await expect(app.status).toContainText("5 moves, proved shortest");
  await expect(page.getByLabel("Position")).toHaveValue("1");
});

test("the keyboard zooms from 65,536 corners into one small cube, and back", async ({ app, page }) => {
  await app.open(FOUR_BY_FOUR);
  await expect(app.status).toContainText("5 moves from the goal");
  const graph = await drawnGraph(page);
  await expect(graph).toHaveAccessibleName(/A 16-cube with 8 short cuts/);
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
  await expect(page.getByRole("group", { name: /edges/ }).getByRole("button")).toHaveCount(9);
  await expect(app.status).toContainText("at the goal");
  const before = await violet();
  await app.button("Light b3, which turns b2 a3 b3 c3").focus();
  await expect(page.getByRole("gridcell", { name: /in the lit move/ })).toHaveCount(4);
  await expect.poll(violet).toBeGreaterThan(2 * before);
});

test("the slider builds the cube up, and says what each move does", async ({ app, page }) => {
  await app.open("#/cube?board=TTT/TTT/TTT");
  await app.press("Build it up");
  await expect(page.getByRole("heading", { name: "A point" })).toBeVisible();
  await app.button("Add a move").dblclick();
  await page.getByLabel("Moves added").press("ArrowRight");
  await expect(page.getByText("doubles into a cube, with 8 corners")).toBeVisible();
  await page.getByLabel("Moves added").press("End");
  await expect(page.getByText("closes a loop: the null set Hb1 Va2 Hb2 Vb2 Vc2 Hb3")).toBeVisible();
});

test("shortest routes are drawn as little boards for a board far too large to draw whole", async ({ app, page }) => {
  await app.open(`#/cube?board=${Array(7).fill("HHHHHHH").join("/")}&moves=Hb1.Vg4.Dc5`);
  await expect(page.getByText("too many to draw")).toBeVisible();
  await app.press("My shortest routes");
  await expect(await drawnGraph(page)).toHaveAccessibleName(/3 moves, played in any order, through 8 boards/);
  // Each of the nine turned coins shows tails on half of the eight boards.
  await expect.poll(() => headsOnScreen(page)).toBe(8 * 49 - 9 * 4);
});

test("full screen covers the window, and Escape ends it", async ({ app, page }) => {
  await app.open(LIGHTS_OUT);
  const width = async () => (await (await drawnGraph(page)).boundingBox())?.width ?? 0;
  const before = await width();
  await app.press("Full screen");
  await expect.poll(width).toBeGreaterThan(1.5 * before);
  await page.keyboard.press("Escape");
  await expect.poll(width).toBe(before);
});

test("a figure is a large PNG of what is on screen, light or dark, or an SVG with its caption", async ({
  app,
  page,
}) => {
  await app.open(`${LIGHTS_OUT}&layout=layers`);
  const colours = await distanceColours(page);
  await app.press("Save a figure");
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
  expect(texts).toEqual(expect.arrayContaining(["<b>Nine</b> & more", "a1", "c3"]));
});

test("the lab saves its cubes in the same way", async ({ app }) => {
  await app.open("#/chessboard?view=lab&plan=_012210_");
  await app.press("A cube per key", "Save a figure");
  expect((await app.download("Save as SVG")).toString()).toContain(">Key 2<");
});

test("two fingers pinch to zoom, even as the distances arrive", async ({ app, page, context }) => {
  const heldBack = new Promise<Route>((resolve) => page.route("**/worker-*.js", resolve, { times: 1 }));
  await app.open("#/cube");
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

test("past 16 coins it shows the neighbourhood, and still counts distances", async ({ app, page }) => {
  await app.open(`#/cube?rule=plus&board=${Array(5).fill("HHHHH").join("/")}`);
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
