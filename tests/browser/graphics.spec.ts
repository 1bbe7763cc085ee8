// Canvases: the cube when the browser takes its pixels away, and a large board as a PNG.

import { expect, randomBoard, test } from "../support/app.ts";
import { Picture } from "../support/pictures.ts";

test("a 2D canvas that comes back empty is drawn again", async ({ app, page }) => {
  await app.open("#/cube?board=TTH/TTT/THH");
  await expect(app.status).toContainText("4 moves from the goal");
  const graph = page.getByRole("img", { name: /The graph/ });
  const isEmpty = (canvas: HTMLCanvasElement) =>
    canvas
      .getContext("2d")
      ?.getImageData(0, 0, canvas.width, canvas.height)
      .data.every((channel) => channel === 0);
  await expect.poll(() => graph.evaluate(isEmpty)).toBe(false);

  await graph.evaluate(async (canvas: HTMLCanvasElement) => {
    // Any frame that was already due comes first.
    await new Promise(requestAnimationFrame);
    canvas.getContext("2d")?.reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await expect.poll(() => graph.evaluate(isEmpty)).toBe(false);
});

test("a large board's PNG shows every coin and hole, and is small", async ({ app }) => {
  const SIDE = 40;
  const board = randomBoard(SIDE, SIDE).replace("HHH", "H_H");
  await app.open(`#/solver?board=${board}`);
  await app.press("Share", "Make a figure", "The board");
  const file = await app.download("Save as PNG");
  const picture = new Picture(file);

  // The board has a cell's room on each side. Each coin is read to the left of its letter.
  const cell = picture.width / (SIDE + 2);
  const letters: Record<string, string> = { "248,212,106": "H", "57,70,89": "T", "255,255,255": "_" };
  const letterAt = (row: number, column: number) =>
    letters[picture.at({ x: (column + 1.25) * cell, y: (row + 1.5) * cell }).join()];
  const places = [...Array(SIDE).keys()];
  expect(places.map((row) => places.map((column) => letterAt(row, column)).join("")).join("/")).toBe(board);
  // Coins that fall differently on the pixels make it several times this.
  expect(file.length).toBeLessThan(2_000_000);
});
