// The app as a guest, in a frame on another site's long page.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator, Page } from "@playwright/test";
import { test as base, expect } from "../support/app.ts";
import { Host } from "../support/host.ts";

type Embed = (fragment: string, place: { top: number; sandbox?: string }) => Promise<FrameLocator>;

const test = base.extend<{ embed: Embed }>({
  embed: async ({ page, site }, use, info) => {
    const folder = info.outputPath("article");
    mkdirSync(folder, { recursive: true });
    const article = await Host.start(folder);
    await use(async (fragment, { top, sandbox }) => {
      const limits = sandbox ? `sandbox="${sandbox}"` : "";
      const frame = `<iframe src="${site.url}${fragment}&embed=1" width="700" height="480" ${limits}></iframe>`;
      writeFileSync(join(folder, "index.html"), `<!doctype html><body style="margin:${top}px 0 2000px">${frame}`);
      await page.goto(article.url);
      return page.frameLocator("iframe");
    });
    article.close();
  },
});

/** Only the frame's top edge shows. A browser would not draw one that is wholly out of view. */
const BARELY_IN_VIEW = { top: 715 };

/** How far the article has scrolled, once what the frame has asked of it has had time to arrive. */
function scrolled(page: Page) {
  return page.evaluate(async () => {
    await new Promise((waited) => setTimeout(waited, 200));
    return scrollY;
  });
}

test("new sets, hints and the focus come into view in the frame, and never scroll the article", async ({
  embed,
  page,
}) => {
  const frame = await embed("#/null-sets?task=4x4", BARELY_IN_VIEW);
  // Playwright's own click would scroll the article.
  for (const name of ["Hint", "Show an answer", "Keep it"]) {
    await frame.getByRole("button", { name }).dispatchEvent("click");
  }
  const isInFrame = (element: Element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  };
  await expect.poll(() => frame.locator(".sets li").nth(6).evaluate(isInFrame)).toBe(true);
  await frame.getByRole("gridcell").first().dispatchEvent("keydown", { key: "ArrowDown" });
  await expect(frame.getByRole("gridcell", { name: /^a2/ })).toBeFocused();
  expect(await scrolled(page)).toBe(0);
});

test("a dialog takes the focus without scrolling the article", async ({ embed, page }) => {
  const frame = await embed("#/play?board=TH/HT&rule=single&goal=HT/TH", BARELY_IN_VIEW);
  await frame.getByTitle("Enlarge the goal").dispatchEvent("click");
  await expect(frame.getByRole("button", { name: "Close" })).toBeFocused();
  expect(await scrolled(page)).toBe(0);
});

test("a board takes a vertical swipe only once it has been tapped", async ({ embed }) => {
  const frame = await embed("#/play?board=THH/HTH/HHT", { top: 100 });
  await expect(frame.locator(".coins")).toHaveCSS("touch-action", "pan-y");
  await frame.getByRole("gridcell").first().click();
  await expect(frame.locator(".coins")).toHaveCSS("touch-action", "pinch-zoom");
});

test("a cube takes the wheel only once it has been clicked, and says so", async ({ embed, page }) => {
  const frame = await embed("#/cube?board=TT/TT&rule=single", { top: 100 });
  const canvas = frame.locator("canvas");
  const link = frame.getByRole("link", { name: "Open in Coincube" });
  await expect(frame.getByText("Click the picture to zoom with the wheel.")).toBeVisible();
  await expect(canvas).toHaveCSS("touch-action", "pan-y");
  await canvas.hover();
  await page.mouse.wheel(0, 50);
  await expect.poll(() => scrolled(page)).toBe(50);

  await canvas.click({ position: { x: 8, y: 8 } });
  const unzoomed = await link.getAttribute("href");
  await page.mouse.wheel(0, -100);
  await expect(link).not.toHaveAttribute("href", unzoomed ?? "");
  expect(await scrolled(page)).toBe(50);

  await page.mouse.click(1000, 300);
  await expect(frame.getByText("Click the picture to zoom with the wheel.")).toBeVisible();
});

test("with only allow-scripts, it says what the frame lacks, or works if the host allows", async ({ embed, site }) => {
  const open = () => embed("#/play?board=TTT", { top: 0, sandbox: "allow-scripts" });
  const refused = (await open()).getByRole("alert");
  await expect(refused).toContainText("lacks allow-same-origin");
  await expect(refused).not.toContainText("connection");

  site.allowsAnyOrigin = true;
  const frame = await open();
  await frame.getByRole("button", { name: "Solve" }).click();
  await expect(frame.getByRole("status")).toContainText("1 move, proved shortest");
  await frame.getByRole("link", { name: "Open in Coincube" }).click();
  await expect(frame.getByRole("alert")).toContainText(
    `may not open a new tab. Copy this address into one: ${site.url}`,
  );
});
