import type { Page } from "@playwright/test";
import { expect, test } from "../support/app.ts";

const STEPS = 26;

function diagram(page: Page) {
  return page.locator(".stage :is(.board-area, .graph, .key-map, .regions, .cards)").first();
}

test("a step of the tour is guessed and played, and later ones can be shown or skipped", async ({ app, page }) => {
  await app.open("#/learn");
  await app.press("One");
  await app.drag("a1", "c3");
  await expect(app.status).toContainText("You guessed right");
  await expect(page.getByRole("link", { name: /^Chapter \d+: .*, done$/ })).toHaveText(["1"]);

  await page.getByRole("link", { name: /^Next/ }).click();
  await expect(page.getByRole("heading", { name: "Solving by hand" })).toBeVisible();
  await page.getByRole("group", { name: "Your guess" }).getByRole("button").first().click();
  await app.press("Hint", "Show me");
  await expect(app.status).toContainText("guessed");
  await app.follow("Next");
  await app.follow("Skip");
  await expect(page).toHaveURL(/chapter=2&step=3/);
});

test("a presenter's arrow keys go on even from the board, and no answer comes unasked", async ({ app, page }) => {
  await app.open("#/learn");
  await app.press("Present");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
  await expect(page.getByRole("navigation", { name: "Screens" })).toBeHidden();
  await app.press("One");
  await app.type("Db2");
  await expect(app.status).toContainText("The coins meet the goal");
  await expect(app.status).not.toContainText("guessed");
  await page.keyboard.press("ArrowRight");
  await expect(app.status).toContainText("You guessed right");
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("heading", { name: "Solving by hand" })).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(app.status).toContainText("You guessed right");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("navigation", { name: "Screens" })).toBeVisible();
});

/** All that a room sees of a slide, with the faces and marks that only a picture shows. */
function slide(page: Page) {
  return page.locator("main").evaluate((main: HTMLElement) => {
    const names = [...main.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel);
    return [
      main.querySelector(".question")?.textContent,
      main.querySelector("[role=status]")?.textContent,
      ...names,
    ].join();
  });
}

/** Presses → until the last answer is out, and returns every slide. `check` is called on each. */
async function walk(page: Page, check: () => Promise<void>) {
  const slides = [await slide(page)];
  while (!slides[slides.length - 1].includes("That is the whole tour")) {
    await page.keyboard.press("ArrowRight");
    await expect.poll(() => slide(page), { intervals: [20] }).not.toBe(slides.at(-1));
    slides.push(await slide(page));
    await check();
  }
  return slides;
}

test("the lesson is given with → alone, in large type, and ← takes back each press", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("#/learn");
  await app.press("Give the lesson");
  await expect(page.locator(".presenting")).toBeVisible();
  const slides = await walk(page, async () => {
    const { size, overflow } = await app.status.evaluate((status) => ({
      size: Number.parseFloat(getComputedStyle(status).fontSize),
      overflow:
        status.getBoundingClientRect().bottom - (document.querySelector(".row.main")?.getBoundingClientRect().top ?? 0),
    }));
    expect(size, page.url()).toBeGreaterThanOrEqual(22);
    expect(overflow, page.url()).toBeLessThanOrEqual(0);
  });
  expect(slides.length).toBeGreaterThan(80);
  for (const earlier of slides.toReversed().slice(1)) {
    await page.keyboard.press("ArrowLeft");
    await expect.poll(() => slide(page), { intervals: [20] }).toBe(earlier);
  }
});

for (const { width, height, leastWidth, leastHeight } of [
  { width: 390, height: 720, leastWidth: 360, leastHeight: 140 },
  { width: 1920, height: 1080, leastWidth: 600, leastHeight: 680 },
]) {
  test(`every diagram is whole and large at ${width}×${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open("#/learn?present=1");
    for (let seen = 0; seen < STEPS; seen++) {
      await expect(diagram(page)).toBeInViewport({ ratio: 0.99 });
      const box = await diagram(page).boundingBox();
      expect(box?.width, page.url()).toBeGreaterThan(leastWidth);
      expect(box?.height, page.url()).toBeGreaterThan(leastHeight);
      const question = page.locator(".question");
      const asked = await question.textContent();
      while (seen + 1 < STEPS && (await question.textContent()) === asked) {
        const before = await slide(page);
        await page.keyboard.press("ArrowRight");
        await expect.poll(() => slide(page), { intervals: [20] }).not.toBe(before);
      }
    }
    await expect(page.getByRole("heading", { name: "The end" })).toBeVisible();
  });
}

test("? lists the shortcuts, and the theme is remembered", async ({ app, page }) => {
  await app.open();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Keyboard shortcuts");
  await app.press("Dark", "Off");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.locator("html")).toHaveAttribute("data-motion", "off");
});
