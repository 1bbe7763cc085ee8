// Hexagonal boards and rings.

import { expect, test } from "../support/app.ts";

const FLOWER = "#/play?board=_T_T_/T_T_T/_T_T_&grid=hex";

test("packed coins touch, and are played by drag, tap and keyboard", async ({ app, page }) => {
  await app.open(FLOWER);
  const middle = await app.centre("c2");
  const width = (await app.coin("c2").boundingBox())?.width ?? 0;
  for (const neighbour of ["b1", "d1", "a2", "e2", "b3", "d3"]) {
    const { x, y } = await app.centre(neighbour);
    expect(Math.hypot(x - middle.x, y - middle.y) / width).toBeCloseTo(1, 1);
  }
  await app.drag("b1", "d3");
  await app.shows("_H_T_/T_H_T/_T_H_");
  await app.coin("d1").click();
  await app.coin("b3").click();
  await app.shows("_H_H_/T_T_T/_H_H_");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  await expect(app.coin("c2")).toBeFocused();
  await page.keyboard.press("V");
  await expect(app.status).toContainText("No V move");
  await page.keyboard.press("H");
  await expect(app.status).toContainText("Solved");
});

test("a ring is a circle, with lines across its join and rotations of its own", async ({ app }) => {
  await app.open("#/play?board=TTHHHT&wrap=1");
  const [top, bottom] = [await app.centre("a1"), await app.centre("d1")];
  expect(top.x).toBeCloseTo(bottom.x, 0);
  expect(top.y).toBeLessThan(bottom.y);
  await app.drag("f1", "b1");
  await expect(app.status).toContainText("Solved");

  await app.open("#/null-sets?board=HHHHHH&wrap=1&set=Hf1");
  await app.press("Rotate right");
  await app.shows("TTHHHT");
});

test("the editor changes the grid and the outline, and refuses what needs squares", async ({ app }) => {
  await app.open("#/solver?board=THT/HTH/HHH");
  await app.press("Size, rule, goal");
  await app.choose("Grid", "Hexagonal");
  await app.shows("T_H_T_/_H_T_H/H_H_H_");
  await app.press("Triangle");
  await app.enter("Coins along a side", "4");
  await app.press("Add or remove");
  await app.coin("d1").click();
  await app.shows("_______/__H_H__/_H_H_H_/H_H_H_H");
  await app.choose("Rule", "Block of nine");
  await expect(app.alert).toContainText("on a square grid only");
});

test("the gallery opens a puzzle under a new rule", async ({ app }) => {
  await app.open();
  await app.press("Menu", "Gallery", /^Any three of 7/);
  for (const cell of ["a1", "d1", "g1"]) {
    await app.coin(cell).click();
  }
  await app.shows("HTTHTTH");
});
