import { expect, randomBoard, test } from "../support/app.ts";

const FOUR_BY_FOUR = "#/play?board=HTTH/THHH/THTH/TTTT";

test("each coin says how often it is turned, and shows its equation", async ({ app, page }) => {
  await app.open(FOUR_BY_FOUR);
  await app.press("Solve", "Why?");
  await expect(page.getByRole("gridcell", { name: /tails, turns: [13]/ })).toHaveCount(9);
  await expect(page.getByRole("gridcell", { name: /heads, turns: [02]/ })).toHaveCount(7);
  await app.coin("b1").press("Enter");
  await expect(page.getByRole("region", { name: "Equation" })).toContainText(/Hb1.*Hc1.*Vb2.*Dc2.* = 1/);
  await page.goBack();
  await expect(app.button("Hint")).toBeVisible();
  await app.shows("HTTH/THHH/THTH/TTTT");
});

test("on a phone, the matrix and the board choose each other, and the user takes a step", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open(FOUR_BY_FOUR);
  await app.press("Solve", "Why?", "How to find it");
  const matrix = page.getByRole("img", { name: /A matrix/ });
  await expect(matrix).toBeInViewport({ ratio: 1 });
  const name = await matrix.getByText("c2", { exact: true }).boundingBox();
  await page.mouse.click((name?.x ?? 0) + 3, (name?.y ?? 0) + (name?.height ?? 0) / 2);
  await expect(app.coin("c2")).toHaveAccessibleName(/ringed/);
  await app.coin("a1").click();
  await expect(matrix.locator(".row-names .chosen + text")).toHaveText("a1");

  await app.press("Add it to row b1");
  await expect(app.status).toContainText("Row a1 is added to row b1");
  await app.choose("Row", "d4");
  await app.press("Clear the column");
  await page.reload();
  await expect(app.status).toContainText("Row d4 is added to the 2 other rows");
});

test("elimination ends in null sets, or in a row that reads 0 = 1", async ({ app, page }) => {
  await app.open(`${FOUR_BY_FOUR}&view=why&topic=finding`);
  await page.getByLabel("Position").press("End");
  const free = page.getByRole("group", { name: "Free moves" }).getByRole("button");
  await expect(free).toHaveCount(8);
  await free.first().click();
  await expect(app.status).toContainText("null set");

  await app.open("#/play?board=THH/HHH/HHH");
  await app.press("Why?", "How to find it");
  await page.getByLabel("Position").press("End");
  await expect(app.status).toContainText("reads 0 = 1");
  await expect(app.coin("a1")).toHaveAccessibleName(/ringed/);
});

test("a small board charts every solution, and a larger one gives its reasons", async ({ app, page }) => {
  await app.open(FOUR_BY_FOUR);
  await app.press("Solve", "Why?", "Why none is shorter");
  await expect(app.status).toContainText("all 256 solutions");
  await app.press(/^11 moves/);
  await expect(page.locator(".layers [data-move]")).toHaveCount(11);

  await app.open(`#/play?board=${randomBoard(8, 8)}`);
  await app.press("Solve", "Why?", "Why none is shorter");
  await expect(app.status).toContainText("proved shortest");
  await expect(page.getByRole("region", { name: "Reasons" })).toContainText(/Too few.*Odd or even.*Enough/);
});
