// The Solver tab, as someone uses it who is stuck on a puzzle of their own.

import type { Locator } from "@playwright/test";
import { type App, expect, test } from "../support/app.ts";

const presses = (app: App): Locator => app.page.getByRole("region", { name: "Answer" }).getByRole("checkbox");

test("Lights Out is three taps from any screen, and each lamp changes the answer and the address", async ({
  app,
  page,
}) => {
  await app.open();
  await app.follow("Solver");
  await app.press("Grid", "Lights Out");
  for (const cell of ["a1", "b1", "a2"]) {
    await app.coin(cell).click();
  }
  await expect(app.status).toHaveText("1 move, proved shortest. There are 4 solutions.");
  await expect(app.coin("a1")).toHaveAccessibleName("a1 tails, press once, on");
  await expect(page).toHaveURL(/#\/solver\?board=TTHHH\/THHHH\//);
  await app.coin("e5").click();
  await expect(app.status).toContainText("No solution");
  await expect(page.getByText("the nearest board that can be reached, with 1 lamp wrong")).toBeVisible();
});

for (const viewport of [
  { width: 390, height: 720 },
  { width: 720, height: 360 },
]) {
  test(`five levers and their answer are in view together at ${viewport.width}×${viewport.height}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await app.open("#/solver");
    await app.pressAndSee("Switches", app.button("Next"));
    await app.press("Next");
    await app.enter("Name of switch A", "<b>Left</b>");
    await app.press(
      "<b>Left</b> turns a1",
      "<b>Left</b> turns b1",
      "B turns b1",
      "C turns c1",
      "D turns d1",
      "E turns e1",
    );
    await app.coin("c1").click();
    await expect(presses(app)).toHaveText(["<b>Left</b>", "D", "E"]);
    for (const part of [app.coin("e1"), app.button("E turns e1"), presses(app).last()]) {
      await app.sees(part);
    }
  });
}

test("dials are ticked off press by press, across a reload, and then played", async ({ app, page }) => {
  await app.open("#/solver");
  await app.press("Dials", "Fewer dials", "Fewer switches", "Fewer switches", "Next");
  await app.coin("a1").dblclick();
  await app.coin("b1").click();
  await app.press("A turns a1");
  await app.button("B turns b1").click({ clickCount: 3 });
  await expect(presses(app)).toHaveText(["A ×2", "B"]);
  await presses(app).first().click();
  await page.reload();
  await expect(presses(app).first()).toHaveAttribute("aria-checked", "mixed");
  await app.shows("310");

  await app.press("Play this");
  await app.button("A").dblclick();
  await app.press("B");
  await expect(app.status).toContainText("Solved in 3 moves");
  // It has gone on past 3 to 0, and not back.
  const turn = (dial: Element): string => getComputedStyle(dial, "::before").rotate;
  await expect.poll(() => app.coin("a1").evaluate(turn)).toBe("360deg");
  await expect(app.coin("a1")).toHaveText("0");
});

test("switches that are refused stay in their box, to be mended", async ({ app, page }) => {
  await app.open("#/solver?board=TT&rule=switches:A=a1");
  await app.press("Size, rule, goal");
  await app.unfold("Shape, and the rule as text");
  const box = page.getByLabel("Switches, one to a line");
  await box.fill("A=a1\nB=c1");
  await page.keyboard.press("Tab");
  await expect(app.alert).toContainText("Switch B turns c1, where this board has no coin");
  await expect(box).toHaveValue("A=a1\nB=c1");
  await box.fill("A=a1\nB=b1");
  await page.keyboard.press("Tab");
  await expect(app.status).toContainText("2 moves, proved shortest");
});
