import { expect, test } from "../support/app.ts";

const ANSWER = "Hb1 Hb2 Hc3 Vc2 Vc3 Db2 Dc2 Db3";

test("the facts follow the shape", async ({ app, page }) => {
  await app.open("#/null-sets?board=HHH/HHH/HHH");
  const facts = page.getByRole("region", { name: "Facts" });
  await expect(facts).toContainText("1 in 4 arrangements solvable");
  await expect(facts).toContainText("wrong here");
  await app.unfold("Board and rule");
  await app.enter("Columns", "4");
  await expect(facts).toContainText("14 − 12 = 2 independent null sets");
  await page.getByLabel("Add or remove coins by clicking").check();
  await app.coin("a2").click();
  await app.coin("d2").click();
  await expect(facts).toContainText("A perfect board");
});

test("one of anything is singular", async ({ app, page }) => {
  await app.open("#/null-sets?board=H&rule=single");
  await expect(page.getByRole("listitem").filter({ hasText: /^1 (coin|move)$/ })).toHaveCount(2);
});

test("a complete challenge with nine sets does not call them eight", async ({ app, page }) => {
  await app.open("#/null-sets?task=4x4");
  await app.press("Show an answer", "Keep it", "Show an answer", "Keep it");
  await app.press(/^Open e/, "Reflect in the uphill diagonal", "Keep it");
  await expect(page.getByText("Complete!")).toContainText("These sets combine");
});

test("the challenge is solved by pointer, and survives a reload", async ({ app, page }) => {
  await app.open("#/null-sets");
  await app.press("Take the 4×4 challenge", /^Open e/, "Reflect in the uphill diagonal");
  await expect(app.status).toContainText("= a + b + c + d + e");
  await app.press("Clear");
  for (const ends of ["a1-c1", "a2-c2", "b3-d3", "c1-c3", "c2-c4", "a1-c3", "b1-d3", "a2-c4"]) {
    const [from, to] = ends.split("-");
    await app.drag(from, to);
  }
  await expect(app.status).toContainText("A null set of 8 moves: independent");
  await app.press("Keep it");
  await page.reload();
  await expect(page.getByText("1 still to find")).toBeVisible();
  await app.press("Hint");
  await expect(page.getByText("take g and reflect it")).toBeVisible();
  await app.press(/^Open g/, "Reflect left to right", "Keep it");
  await expect(page.getByText("Complete!")).toBeVisible();
  await expect(app.status).toContainText("Solved");
});

test("the challenge is solved by keyboard", async ({ app, page }) => {
  await app.open("#/null-sets?task=4x4");
  await app.type(ANSWER);
  for (const name of ["Keep it", /^Open g/, "Reflect left to right", "Keep it"]) {
    await app.button(name).press("Enter");
  }
  await expect(page.getByText("Complete!")).toBeVisible();
});

test("found sets are kept, combined and played", async ({ app, page }) => {
  await app.open("#/null-sets?board=HHHH/HHHH/HHHH");
  await app.unfold("Find them for me");
  await expect(page.getByRole("table")).toContainText("All null sets");
  await app.press("Keep them all");
  await page.getByLabel("Select a").check();
  await page.getByLabel("Select b").check();
  await app.press("Combine");
  await expect(app.status).toContainText("A null set of 8 moves: = a + b");
  await expect(page.locator(".map")).toBeVisible();
  await app.press("Play it");
  await expect(app.status).toContainText("left flipped");
  await page.getByLabel("Position").press("End");
  await expect(app.status).toContainText("A null set");
  await app.shows("HHHH/HHHH/HHHH");
});
