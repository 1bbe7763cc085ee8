import { expect, LISTED, randomBoard, test } from "../support/app.ts";

// Input must not wait for an animation, so these tests run with motion.
test.use({ contextOptions: { reducedMotion: "no-preference" } });

const TWO_MOVES = "#/play?board=HTH/THT/HTH";

test("a game is won by mouse, and judged against par", async ({ app }) => {
  await app.open(TWO_MOVES);
  await app.drag("a1", "c2");
  await expect(app.status).toContainText("No move turns a1 and c2 together");
  await app.drag("a2", "c2");
  await app.shows("HTH/HTH/HTH");
  for (const cell of ["b1", "b2", "b3"]) {
    await app.coin(cell).click();
  }
  await expect(app.status).toContainText("Solved in 2 moves: on par");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a game is won by taps and a touch drag", async ({ app, page, context }) => {
    await app.open(TWO_MOVES);
    await app.coin("a2").tap();
    await app.coin("c2").tap();
    const screen = await context.newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await app.centre("b1")] });
    for (const cell of ["b2", "b3"]) {
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [await app.centre(cell)] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(app.status).toContainText("Solved");
    await expect(app.button("Solve")).toBeInViewport();
  });

  test("a large board keeps its coins large enough to touch, and zooms", async ({ app }) => {
    await app.open(`#/play?board=${randomBoard(40, 40)}`);
    expect((await app.coin("a1").boundingBox())?.width).toBeGreaterThanOrEqual(24);
    await app.press("Show the whole board");
    await expect(app.coin("an40")).toBeInViewport();
  });
});

test("a game is won by keyboard alone", async ({ app, page }) => {
  await app.open(TWO_MOVES);
  const isOnTheBoard = () => app.coin("a1").evaluate((coin) => coin === document.activeElement);
  while (!(await isOnTheBoard())) {
    await page.keyboard.press("Tab");
  }
  for (const key of ["ArrowDown", "ArrowRight", "h", "d", "Control+z", "V"]) {
    await page.keyboard.press(key);
  }
  await expect(app.status).toContainText("Solved in 2 moves");
});

test("the keys work on a Cyrillic layout", async ({ app }) => {
  await app.open(TWO_MOVES);
  const press = (key: string, code: string, ctrlKey = false) =>
    app.coin("b2").dispatchEvent("keydown", { key, code, ctrlKey });
  await press("р", "KeyH");
  await press("в", "KeyD");
  await press("я", "KeyZ", true);
  await press("м", "KeyV");
  await expect(app.status).toContainText("Solved in 2 moves");
});

test("the focus goes to the board when a key removes its button", async ({ app }) => {
  await app.open(TWO_MOVES);
  await app.press("Solve");
  await app.button("Close the player").focus();
  await app.page.keyboard.press("Enter");
  await expect(app.coin("a1")).toBeFocused();
});

test("a solution steps forwards and back, plays, and can be taken over", async ({ app, page }) => {
  const { board } = LISTED[0];
  await app.open(`#/play?board=${board}`);
  await app.press("Solve");
  await expect(app.status).toContainText("5 moves, proved shortest");
  await app.press("Next move", "Next move", "Previous move", "Previous move");
  await app.shows(board);
  await page.getByLabel("Position").fill("3");
  await app.press("Play solution");
  await expect(app.status).toContainText("Solved in 5 moves, with the solver’s help");
  await app.press("Undo");
  await app.shows(board);
  await app.unfold("Other solutions");
  await app.press(/^\+ b/);
  const [length] = await app.says(/This solution has (\d+) moves. The best has 5/);
  expect(Number(length)).toBeGreaterThan(5);
  await page.getByLabel("Position").press("End");
  await expect(app.status).toContainText(`Solved in ${length} moves`);
  await page.getByLabel("Position").press("Home");
  await app.shows(board);
  await app.type("Hb2 Hb2");
  await expect(app.button("Next move")).toHaveCount(0);
});

test("an unsolvable board shows its witness", async ({ app, page }) => {
  await app.open("#/play?board=THH/HHH/HHH");
  await app.press("Solve");
  await expect(app.status).toContainText("No solution");
  await expect(page.getByRole("gridcell", { name: /^a1 tails, witness/ })).toBeVisible();
});

test("a reload keeps undo and redo", async ({ app, page }) => {
  await app.open(TWO_MOVES);
  await app.type("Hb1 Va2 Db2");
  await app.press("Undo");
  await app.showsMoves(2);
  const board = await app.board();
  await page.reload();
  await app.shows(board);
  await app.press("Redo", "Restart", "Undo");
  await app.showsMoves(3);
});

test("editing makes any shape, and every edit can be undone", async ({ app, page }) => {
  await app.open("#/solver?board=HH/HH");
  await app.press("Size, rule, goal");
  await app.coin("a1").click();
  await app.enter("Columns", "3");
  await app.press("Add or remove");
  await app.coin("b2").click();
  await app.shows("THH/H_H");
  await app.enter("Rows", "5000");
  await expect(app.alert).toContainText("the limit is 10,000 cells");
  await expect(page.getByLabel("Rows")).toHaveValue("2");
  await app.choose("Rule", "Drawn pattern");
  await app.press("Pattern row 4, column 4");
  await expect(page).toHaveURL(/rule=pattern:xx\/xx:turn/);
  await app.press("Undo", "Undo", "Undo", "Undo", "Undo");
  await app.shows("HH/HH");
});

test("a new game follows the size and the rule that were asked for", async ({ app, page }) => {
  await app.open("#/play?board=HHH/HHH/HHH");
  await app.unfold("Size, rule and difficulty");
  await app.enter("Rows", "6");
  await expect(page.getByRole("gridcell")).toHaveCount(18);
  await app.choose("Rule", "Plus (Lights Out)");
  await expect(page).toHaveURL(/rule=plus/);
});

test("a broken link says what is wrong and offers a way on", async ({ app, page }) => {
  await app.open("#/play?board=HTH/TQH");
  await expect(app.alert).toContainText("Q at row 2, column 2");
  await app.press("Carry on without it");
  await expect(app.alert).toHaveCount(0);
  await page.evaluate(() => location.assign("#/play?board=TTT"));
  await app.shows("TTT");
});
