import type { Page } from "@playwright/test";
import { expect, test } from "../support/app.ts";

/** The graph has no corners to point at until its first frame, which also sizes the canvas. */
async function drawnGraph(page: Page) {
  const graph = page.getByRole("img", { name: /The graph/ });
  await expect(graph).toHaveAttribute("width");
  return graph;
}

test("clicking a corner sets the board, and a move on the board moves the marker", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("#/cube?board=TTT&rule=single&layout=layers");
  await expect(app.status).toContainText("3 moves from the goal");
  const graph = await drawnGraph(page);
  // In layers the goal is at the top, in the middle.
  const goal = { x: ((await graph.boundingBox())?.width ?? 0) / 2, y: 54 };
  const isRinged = () =>
    graph.evaluate((canvas: HTMLCanvasElement, { x, y }) => {
      const pixels = canvas.getContext("2d")?.getImageData(x - 1, y - 31, 2, 8).data ?? new Uint8ClampedArray();
      return pixels.some((_, at) => at % 4 === 0 && pixels.slice(at, at + 4).every((value) => value > 250));
    }, goal);

  await graph.hover({ position: goal });
  await expect(page.locator(".card")).toHaveText("HHH, the goal");
  expect(await isRinged()).toBe(false);
  await graph.click({ position: goal });
  await app.shows("HHH");
  await expect.poll(isRinged).toBe(true);
  await app.coin("b1").click();
  await expect(app.status).toContainText("Now at HTH, 1 move from the goal");
  await expect.poll(isRinged).toBe(false);
});

test("it opens on the 3-cube, which the keyboard can walk and the Gray code tours", async ({ app, page }) => {
  await app.open("#/cube");
  await app.unfold("Neighbours of this corner");
  await app.button(/^b1 to THT/).press("Enter");
  await app.shows("THT");
  await app.press("Gray-code tour");
  const seen = new Set<string>();
  for (let step = 1; step <= 8; step++) {
    await app.press("Next move");
    await expect(page.getByLabel("Position")).toHaveValue(`${step}`);
    seen.add(await app.board());
  }
  expect(seen.size).toBe(8);
});

test("the 3×3 has four islands, a loop, a hardest board and a route home", async ({ app, page }) => {
  await app.open("#/cube");
  await app.choose("Preset", "Triple flip, 3×3");
  await expect(page.getByText("4 islands of 128")).toBeVisible();
  await app.press("Null-set loop");
  await expect(app.status).toContainText("6 moves is a closed loop");
  await app.press("Play a hardest board", "Solve");
  await expect(app.status).toContainText("5 moves, proved shortest");
});

test("a turned view goes into the link, and can be saved", async ({ app, page }) => {
  await app.open("#/cube?board=HHH/HHH/HHH&rule=plus");
  const graph = await drawnGraph(page);
  await graph.press("Shift+ArrowRight");
  await expect(page).toHaveURL(/camera=0,0,240,0,0,0,1000/);
  expect((await app.download("Save as a picture")).length).toBeGreaterThan(30_000);
});

test("two fingers pinch to zoom", async ({ app, page, context }) => {
  await app.open("#/cube");
  await drawnGraph(page);
  const screen = await context.newCDPSession(page);
  const fingers = (apart: number) => [
    { x: 400 - apart, y: 350, id: 0 },
    { x: 400 + apart, y: 350, id: 1 },
  ];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(50) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(100) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(page).toHaveURL(/camera=0,0,0,0,-?\d+,-?\d+,2000$/);
});

test("without WebGL a dense graph is still drawn", async ({ app, page }) => {
  await page.addInitScript(() => {
    const real = HTMLCanvasElement.prototype.getContext;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, kind: "2d") {
        return kind === "2d" ? real.call(this, kind) : null;
      },
    });
  });
  await app.open("#/cube?board=HHH/HHH/HHH&rule=plus");
  await drawnGraph(page);
  expect((await app.download("Save as a picture")).length).toBeGreaterThan(30_000);
});

test("past 16 coins it shows the neighbourhood, and still counts distances", async ({ app, page }) => {
  await app.open(`#/cube?rule=plus&board=${Array(5).fill("HHHHH").join("/")}`);
  await expect(page.getByText("too many to draw")).toBeVisible();
  await expect(page.getByText("The worst case is 15 moves, for 7,350")).toBeVisible({ timeout: 60_000 });
});
