import type { Page } from "@playwright/test";
import { expect, test } from "../support/app.ts";

const STEPS = 26;

function diagram(page: Page) {
  return page.locator(".stage :is(.board-area, .graph, .key-map, .regions, .cards)").first();
}

test("the tour leads from step to step, with help at each, and has an end", async ({ app, page }) => {
  await app.open("#/learn");
  await app.press("One");
  await app.drag("a1", "c3");
  await expect(app.status).toContainText("You guessed right");
  for (let step = 1; step < STEPS; step++) {
    const question = await page.locator(".lead").innerText();
    await page.getByRole("link", { name: /^Next/ }).click();
    await expect(page.locator(".lead")).not.toHaveText(question, { useInnerText: true });
    const guesses = page.getByRole("group", { name: "Your guess" }).getByRole("button");
    if ((await guesses.count()) > 0) {
      await guesses.first().click();
    }
    if ((await page.locator(".cards").count()) === 0) {
      await app.press("Hint", "Show me");
    }
  }
  await expect(page.getByRole("heading", { name: "The end" })).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("coincube.learn"))).toBe("v=1&done=1.2.3.4.5.6.7.8.9.10");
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
  await app.shows("THH/HTH/HHT");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("navigation", { name: "Screens" })).toBeVisible();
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
      const question = page.locator(".lead p");
      const asked = await question.innerText();
      while (seen + 1 < STEPS && (await question.innerText()) === asked) {
        const status = await app.status.innerText();
        await page.keyboard.press("ArrowRight");
        await expect(app.status).not.toHaveText(status);
      }
    }
  });
}

test("version 1 records of progress and settings are read", async ({ app, page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("coincube.learn", "v=1&done=1.2");
    localStorage.setItem("coincube.settings", "v=1&theme=dark&motion=off");
    localStorage.setItem("coincube.challenge", "v=1&shelf=Hb1.Hb2.Db2.Vc2.Dc2.Db3.Hc3.Vc3");
  });
  await app.open("#/learn");
  await expect(page.getByRole("link", { name: /Chapter \d+: .*, done/ })).toHaveCount(2);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await app.follow("Skip");
  await expect(page).toHaveURL(/chapter=4/);
  await app.follow("Null sets");
  await app.press("Take the 4×4 challenge");
  await expect(page.getByText("1 still to find")).toBeVisible();
});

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
