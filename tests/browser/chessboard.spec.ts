import { App, expect, test } from "../support/app.ts";

/** The square that the coins name: the XOR of the squares that show tails. */
async function reading(app: App) {
  const faces = [...(await app.board()).replaceAll("/", "")];
  return faces.reduce((sum, face, square) => (face === "T" ? sum ^ square : sum), 0);
}

function square(app: App, number: number) {
  return app.page.getByRole("gridcell").nth(number);
}

/** The square to flip so that the coins name the key that is on show. */
async function winningFlip(app: App) {
  const [key] = await app.says(/key is at \w+ (\d+)/);
  return (await reading(app)) ^ Number(key);
}

test("a round as the warden, and two as the second prisoner", async ({ app }) => {
  await app.open("#/chessboard?squares=16");
  await app.press("Warden");
  await square(app, 3).click();
  await app.press("Hide the key");
  await square(app, 11).click();
  await expect(app.status).toContainText("the second named square 11");
  await app.press("Second prisoner");
  await square(app, await reading(app)).click();
  await expect(app.status).toContainText("Free!");
  await app.press("New round");
  await square(app, (await reading(app)) ^ 1).click();
  await expect(app.status).toContainText("Caught");
});

test("passing the device gives the second prisoner only the coins", async ({ app, page, browser }) => {
  await app.open("#/chessboard?squares=16&role=everyone");
  await app.press("Hide the key");
  await square(app, 9).click();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await app.press("I am ready");
  await square(app, (await reading(app)) ^ 9).click();
  await app.press("I am ready");

  const remote = new App(await browser.newPage(), page.url());
  await remote.open();
  expect(page.url()).toMatch(/\?board=[HT/]+&rule=single&role=second&flipped=1$/);
  const table = (tab: App) => tab.page.locator(".stage .board-area").innerHTML();
  expect(await table(app)).toBe(await table(remote));
  await square(remote, 9).click();
  await expect(remote.status).toContainText("The coins read as square 9 (b3), as you said. Only the first prisoner");
  await remote.page.close();
  await square(app, 9).click();
  await expect(app.status).toContainText("Free!");
});

test("Show me how narrows to one coin, and practice checks each bit", async ({ app, page }) => {
  await app.open("#/chessboard?board=TH/HT&role=second");
  await app.press("Practise", "Even");
  await expect(app.status).toContainText("Not quite");
  await app.press("Odd", "Odd");
  await expect(app.status).toContainText("Every bit is right. The bits add up to 3");
  await app.choose("Size", "64 squares");
  await app.press("First prisoner", "Show me how");
  await page.getByLabel("Position").press("End");
  const possible = page.getByRole("gridcell", { name: /still possible/ });
  await expect(possible).toHaveCount(1);
  await expect(page.getByRole("gridcell", { name: /ruled out/ })).toHaveCount(63);
  await possible.click();
  await expect(app.status).toContainText("Free!");
});

test("6×6 explains itself, and one triple flip names any of 16 squares", async ({ app, page }) => {
  await app.open("#/chessboard?view=game");
  await app.choose("Size", "6×6");
  await expect(page.getByText(/68719476736 ÷ 36.*32 keys/)).toBeVisible();
  await app.choose("Size", "16 squares");
  await app.unfold("Flip by another rule");
  await app.choose("Rule", "Triple flip");
  await expect(page.getByText("any of 16 keys")).toBeVisible();
  await app.press("Show me how", "Result");
  const [move] = await app.says(/such as (\w+)/);
  await expect(page.getByRole("list", { name: "The value of each move" })).toContainText(
    new RegExp(`${move} [01]{4} = `),
  );
  await app.type(move);
  await expect(app.status).toContainText("Free!");
});

test("with triple flips, a square's number is the one that names it", async ({ app, page }) => {
  await app.open("#/chessboard?squares=16&rule=triple&role=second");
  const names = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
  const valuesOfTails = names.filter((name) => name.includes("tails")).map((name) => Number(name.split("value ")[1]));
  const read = valuesOfTails.reduce((sum, value) => sum ^ value, 0);
  await expect(page.locator(".values text").nth(1)).toHaveText("⊕12");
  await page.locator(`[data-tag="${read}"]`).click();
  await expect(app.status).toContainText("Free!");
});

test("a second press in the same place never ends a round", async ({ app, page }) => {
  const pressTwice = async (name: string) => {
    const box = await app.button(name).boundingBox();
    for (const _ of [1, 2]) {
      await page.mouse.click((box?.x ?? 0) + (box?.width ?? 0) * 0.9, (box?.y ?? 0) + 20);
    }
  };
  await app.open("#/chessboard?squares=16&role=everyone");
  const laid = await app.board();
  await pressTwice("Hide the key");
  await square(app, 9).click();
  await pressTwice("I am ready");
  await app.shows(laid);
  await expect(square(app, 9)).toHaveAccessibleName(/the key is here/);
});

test("a plan is painted, beats the warden, and is played", async ({ app, page }) => {
  await app.open("#/chessboard?view=lab");
  await app.enter("Squares", "2");
  await app.enter("Keys", "2");
  await app.press("Paint with key 0", /^Corner HH/, /^Corner TH/, "Paint with key 1", /^Corner HT/, /^Corner TT/);
  await expect(app.status).toContainText("This plan works");
  await app.press("Play this plan");
  await expect(page.getByText("Your plan from the lab")).toBeVisible();
  await square(app, await winningFlip(app)).click();
  await expect(app.status).toContainText("Free!");
});

test("three squares fall to the warden, unless the prisoner may pass", async ({ app }) => {
  await app.open("#/chessboard?view=lab");
  await app.unfold("The three-square question");
  await app.press("The natural first plan", "Ask the warden");
  await expect(app.status).toContainText("The warden lays THH and hides key 0");
  await app.press("Find a strategy");
  await expect(app.status).toContainText("cannot be completed. Divisibility");
  await app.press("See the two proofs", "Next move", "Next move");
  await expect(app.status).toContainText("Three keys need 9");
  await app.press("The same, with a pass", "Play this plan");
  await expect(app.button("Pass")).toBeVisible();
});

test("the table is computed, a search completes a colouring, and ranges are checked", async ({ app }) => {
  await app.open("#/chessboard?view=lab&squares=5&keys=4");
  await app.press("Paint with key 2", /^Corner HHHHH/, "Find a strategy");
  await expect(app.status).toContainText("This plan works");
  await expect(app.button(/^Corner HHHHH, key 2/)).toBeVisible();
  await app.unfold("The most keys");
  await app.press("6 squares, may pass: 5 keys");
  await expect(app.status).toContainText("at least 11 corners");
  await app.enter("Squares", "12");
  await expect(app.alert).toContainText("from 1 to 8");
});
