import { expect, test } from "../support/app.ts";

/** Every update seems to take 16 ms, so Yew always leaves the rest to a timer, and the timer comes late. */
function lagBehindInput() {
  const now = Date.now;
  const later = window.setTimeout;
  let skew = 0;
  Date.now = () => {
    skew += 16;
    return now() + skew;
  };
  Object.assign(window, { setTimeout: (task: () => void, delay: number) => later(task, delay || 100) });
}

test.beforeEach(({ page }) => page.addInitScript(lagBehindInput));

test("quick keys act in the order that they were pressed", async ({ app, page }) => {
  await app.open("#/play?board=HTH/THT/HTH");
  await app.coin("a1").focus();
  for (const key of ["ArrowDown", "ArrowRight", "h", "d", "Control+z", "v"]) {
    await page.keyboard.press(key);
  }
  await app.linksTo(/moves=Hb2.Vb2$/);
});

test("each quick press of Next move is a step", async ({ app, page }) => {
  await app.open("#/cube?board=TTH/TTT/THH");
  await app.press("Menu", "Gray-code tour");
  await app.button("Next move").focus();
  for (let step = 0; step < 5; step++) {
    await page.keyboard.press("Enter");
  }
  await expect(page.getByLabel("Position")).toHaveValue("5");
});

test("numbers typed one after the other all count", async ({ app }) => {
  await app.open("#/solver?board=HH/HH");
  await app.press("Size, rule, goal");
  await app.enter("Columns", "3");
  await app.enter("Rows", "1");
  await app.shows("HHH");
});

test("a button works as soon as there is something for it to do", async ({ app, page }) => {
  await app.open("#/play?board=HTH/THT/HTH");
  await app.coin("b2").focus();
  // Both come in one task, so Undo is still drawn as greyed when it is pressed.
  await app.button("Undo").evaluate((undo: HTMLElement) => {
    document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
    undo.click();
  });
  await page.keyboard.press("v");
  await app.linksTo(/moves=Vb2$/);
});

test("text typed into the import dialog is all kept", async ({ app, page }) => {
  await app.open("#/solver?board=HH");
  await app.press("Size, rule, goal", "Type the board");
  await page.getByLabel("Board text").clear();
  await page.keyboard.type("THHT/HTTH/TTHH", { delay: 30 });
  await app.press("Use this board");
  await app.shows("THHT/HTTH/TTHH");
});

test("a reload straight after a move keeps it", async ({ app, page }) => {
  await app.open("#/play?board=HTH/THT/HTH");
  await app.type("Hb2");
  await page.reload();
  await app.shows("HTH/HTH/HTH");
});
