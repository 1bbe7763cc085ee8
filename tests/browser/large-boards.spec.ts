// What keeps a change of screen cheap on the largest boards. The benchmark has the times.

import { expect, randomBoard, test } from "../support/app.ts";

type Trace = { traceEvents: { name: string; args: { elementCount: number } }[] };

/** Follows a tab, and counts the cells that are laid out in each frame until all are. This runs in the page. */
async function cellsByFrame(tab: HTMLElement, total: number) {
  const old = document.querySelector("[role=grid]");
  const counts: number[] = [];
  tab.click();
  while (counts.at(-1) !== total) {
    await new Promise(requestAnimationFrame);
    if (!old?.isConnected) {
      counts.push([...document.querySelectorAll("[role=gridcell]")].filter((cell) => cell.checkVisibility()).length);
    }
  }
  return counts;
}

for (const { rows, columns, last } of [
  { rows: 100, columns: 100, last: "cv100" },
  { rows: 10_000, columns: 1, last: "a10000" },
  { rows: 1, columns: 10_000, last: "ntp1" },
]) {
  test(`${rows}×${columns} is laid out a part at a time, and all of it can be reached`, async ({ app, page }) => {
    await app.open(`#/play?board=${randomBoard(rows, columns)}`);
    await page.locator("nav a", { hasText: "Learn" }).dispatchEvent("click");
    await expect(page).toHaveTitle(/^Learn/);
    const counts = await page.locator("nav a", { hasText: "Play" }).evaluate(cellsByFrame, rows * columns);
    const added = counts.map((count, frame) => count - (counts[frame - 1] ?? 0));
    expect(Math.max(...added)).toBeLessThan(2 * 32 * 32);

    await page.locator("[role=gridcell]").first().press("Control+End");
    await expect(page.locator(":focus")).toHaveAttribute("aria-label", new RegExp(`^${last} `));
    await expect(page.locator(":focus")).toBeInViewport();
  });
}

test("a coin inherits no address or formula to work out for itself", async ({ app }) => {
  await app.open();
  const { face, values } = await app.coin("a1").evaluate((coin) => ({
    face: getComputedStyle(coin, "::before").backgroundImage,
    values: [...coin.computedStyleMap()].filter(([name]) => name.startsWith("--")).map((entry) => entry.join(": ")),
  }));
  expect(face).toMatch(/art\/(heads|tails)\.svg/);
  expect(values.filter((value) => value.includes("url("))).toEqual([]);
  expect(values).toContainEqual(expect.stringMatching(/^--cell: [\d.]+px$/));
});

// A rule such as `.a:has(.b) > [role="img"]` restyles all that has a role, whenever any `:has()` may have changed.
test("opening a fold restyles none of the coins", async ({ app, browser, page }) => {
  await app.open(`#/play?board=${"H".repeat(1000)}TTT`);
  await expect(page.locator(".score")).toContainText("Par 1");
  await expect(page.locator("[role=gridcell]:not([hidden])")).toHaveCount(1003);

  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.getByText("Size, rule and difficulty", { exact: true }).dispatchEvent("click");
  await expect(page.locator("details[open] button").first()).toBeVisible();
  const { traceEvents }: Trace = JSON.parse(`${await browser.stopTracing()}`);
  const restyled = traceEvents.filter(({ name }) => name === "UpdateLayoutTree").map(({ args }) => args.elementCount);
  expect(restyled).not.toEqual([]);
  expect(Math.max(...restyled)).toBeLessThan(1000);
});

test("a board that does not fit pans to a hint, and to each step of a solution", async ({ app, page }) => {
  const rows = Array.from({ length: 40 }, () => "H".repeat(40));
  rows[20] = `TTT${"H".repeat(37)}`;
  rows[39] = `${"H".repeat(37)}TTT`;
  await app.open(`#/play?board=${rows.join("/")}`);
  const [left, corner] = [app.coin("a21"), app.coin("an40")];
  await expect(left).not.toBeInViewport();
  await app.press("Hint");
  await expect(page.locator("[aria-label*='look here']").first()).toBeInViewport();

  await app.press("Solve", "Next move");
  await expect(page.locator("[aria-label*='in the next move']").first()).toBeInViewport();
  await expect(left.or(corner).and(page.locator(".next"))).toBeInViewport();
});
