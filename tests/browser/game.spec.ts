import { type App, expect, test } from "../support/app.ts";

const card = (app: App) => app.page.getByRole("region", { name: "Your result" });

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } });

  test("a game is reviewed, and tried again from its mistake", async ({ app, page }) => {
    await app.open("#/play?view=levels");
    await app.button(/^Level 3,/).tap();
    await app.tapLines("b1-d1 b1-b3 a2-a4 b1-b3 d2-b4");
    await expect(card(app)).toContainText("1 move took you no closer.");
    await app.button("Move 2: further, 3 to go").tap();
    await app.shows("HHHH/THHT/THTH/TTHH");
    await expect(page.getByRole("gridcell", { name: /in the better move/ })).toHaveCount(3);
    await app.sees(app.button("Try from here"));
    await app.button("Try from here").dblclick();
    await app.showsMoves(1);
    await app.tapLines("a2-a4 d2-b4");
    await expect(card(app)).toContainText("3 moves, par 3, with help");
    await expect(card(app).getByRole("img", { name: "2 of 3 stars" })).toBeVisible();
  });

  test("where a drag would scroll the board, the status asks for taps", async ({ app }) => {
    await app.open(`#/play?board=${Array(20).fill("TTTHHHHHHHHHHHHHHHHH").join("/")}`);
    await expect(app.status).toContainText("Tap both ends of a line");
    await app.press("Show the whole board");
    await expect(app.status).toContainText("Drag across");
  });
});

test("the daily changes at midnight, and a win is shared and shown in the calendar", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      document.body.dataset.sent = data?.text;
    };
  });
  await page.clock.install({ time: new Date(2027, 0, 3, 23, 58) });
  await app.open();
  await app.press("Daily puzzle");
  await app.showsTitle("Hard Sunday");
  // The session's `dailies-1.txt` has both boards, so wasm agrees with the native build.
  await app.shows("__THT__/__HHH__/HTTHTTH/TTHHHTT/HTTTTTH/__THT__/__TTT__");
  await app.type("Hd1");
  await page.clock.fastForward("05:00");
  await app.showsTitle("Hard Sunday");

  await app.follow("Coincube home");
  await app.press("Daily puzzle");
  await app.shows("TH_HT/THHHT/HTHTH/_HHH_/__H__");
  await app.type("Hb2 Hb2 Va2 Ve2 Hb3 Hd3");
  await expect(card(app)).toContainText("Streak: 1 day");
  await app.press("Share result", "Send…");
  const shared = `Coincube Daily No. 9 · 4 January: Gentle Monday\n★★☆ 6 moves, par 4\n🟧🟦🟦🟦🟦🟦\n${app.url}#/play?daily=2027-01-04`;
  await expect(page.locator("body")).toHaveAttribute("data-sent", shared);

  await app.press("Close", "Menu", "Daily puzzles");
  await expect(app.dialog).toContainText(/2 Days played1 Solved1 Current streak1 Best streak/);
  await expect(app.button("Monday 4 January, 2 of 3 stars")).toBeVisible();
  await app.press("Sunday 3 January, in progress");
  await app.showsMoves(1);
});

test("a win by keyboard keeps the focus, with Next one Tab away", async ({ app, page }) => {
  await app.open("#/play");
  await app.type("Hb1 Hc3");
  await expect(app.button("Next")).toBeVisible();
  await expect(app.coin("c3")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await app.shows("THHT/THTH/TTHH");
});

test("a hint rings its coins, and then draws its whole technique", async ({ app, page }) => {
  await app.open("#/play?board=THHT/HHHH/HHHH");
  await app.press("Hint");
  await expect(page.getByRole("gridcell", { name: /look here/ })).toHaveCount(2);
  await expect(page.locator(".layer [data-move]")).toHaveCount(0);
  await app.press("Hint");
  await expect(app.status).toContainText("slide the tail on a1 onto the one on d1");
  await expect(page.locator(".layer [data-move]")).toHaveCount(2);
});

test("the moves played can be marked, and repeats cancel", async ({ app, page }) => {
  await app.open("#/play?board=THHT/HHHH/HHHT");
  await app.press("Menu", "Show my moves");
  await app.type("Hb1 Va2 Db2 Va2");
  await expect(page.locator(".layer [data-move]")).toHaveText(["H", "D"]);
});

test("a win over par shows its null set, which opens on the workbench", async ({ app, page }) => {
  await app.open("#/play?board=TTT/HHH/HHH");
  await app.type("Va2 Vb2 Vc2 Hb2 Hb3");
  await expect(card(app)).toContainText("5 moves, par 1");
  await expect(app.button("Compare with a shorter way")).toContainText("counts as seeing the solution");
  await app.press("Compare with a shorter way");
  await expect(page.locator(".detour [data-move]")).toHaveCount(6);
  await app.press("Explore this null set, on a copy");
  await expect(page).toHaveURL(/#\/null-sets.*set=/);
  await page.goBack();
  await app.button("Try for par").dblclick();
  await app.shows("TTT/HHH/HHH");
});

test("the arrow keys and Space drive the player, and played moves fade", async ({ app, page }) => {
  await app.open("#/play?board=HHHH/HTHH/HHHH/HHHH");
  await app.press("Solve");
  const position = page.getByRole("group", { name: "Player" }).locator(".position");
  await expect(position).toHaveText("0 / 5");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) {
    await page.keyboard.press(key);
  }
  await expect(position).toHaveText("2 / 5");
  await expect(page.locator(".layer .current [data-move]")).toHaveCount(1);
  await expect(page.locator(".layer .later [data-move]")).toHaveCount(2);
  await expect(page.locator(".layer .played")).not.toHaveCSS("opacity", "1");
  await page.keyboard.press("Space");
  await expect(app.status).toContainText("Solved");
});

test("another rule is pictured beside the board and on the worksheet, and a goal is enlarged", async ({
  app,
  page,
}) => {
  await app.open("#/play?board=THH/HHH/HHH&rule=plus&wrap=1&goal=TTT/THT/TTT");
  await expect(page.locator(".stage .legend")).toHaveText(/heads.*tails.*a move.*edges join/);
  await app.press(/^Goal/);
  await expect(page.getByRole("dialog").getByRole("img", { name: "TTT/THT/TTT" })).toBeVisible();
  await app.press("Close");
  await app.press("Menu", "Open in the Solver");
  await app.press("Make a worksheet");
  await expect(page.getByRole("region", { name: "Worksheet" }).locator(".rule-picture")).toHaveCount(2);
});
