import { App, expect, test } from "../support/app.ts";

/** The ends of each line of a best solution, for the levels of the first chapter. */
const FIRST_CHAPTER = [
  "a1-c1 b3-d3",
  "a1-a3 d1-b3",
  "b1-d1 a2-a4 d2-b4",
  "a2-a4 e2-e4 b2-d2 b4-d4",
  "a2-c2 d1-d3 b3-b5 c4-e4",
  "b1-d1 a2-a4 e2-e4 b5-d5 d2-b4",
];

async function tapLines(app: App, lines: string) {
  for (const cell of lines.split(/[ -]/)) {
    await app.coin(cell).tap();
  }
}

const card = (app: App) => app.page.getByRole("region", { name: "Your result" });

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } });

  test("the first chapter is finished by touch, and its stars outlast the tab", async ({ app, page, context }) => {
    const expectControlsInView = async (tab: App) => {
      for (const name of ["Hint", "Solve", "Levels", "Daily puzzle"]) {
        await expect(tab.button(name)).toBeInViewport({ ratio: 1 });
      }
    };
    await app.open();
    for (const [place, lines] of FIRST_CHAPTER.entries()) {
      await app.showsTitle(`Level ${place + 1} `);
      await expectControlsInView(app);
      await tapLines(app, lines);
      await expect(card(app).getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
      if (place === FIRST_CHAPTER.length - 1) {
        await expect(card(app)).toContainText("“Lines” is finished!");
      }
      await app.button("Next").tap();
    }
    await app.showsTitle("Level 7 ");

    const later = new App(await context.newPage(), app.url);
    await page.close();
    await later.open();
    await later.showsTitle("Level 7 ");
    await later.button("Levels").tap();
    await expect(later.button(/, 3 of 3 stars$/)).toHaveCount(6);
    await later.button(/^Level 54,/).tap();
    await later.showsTitle("Bullseye");
    await expectControlsInView(later);
  });

  test("where a drag would scroll the board, the status asks for taps", async ({ app }) => {
    await app.open(`#/play?board=${Array(20).fill("TTTHHHHHHHHHHHHHHHHH").join("/")}`);
    await expect(app.status).toContainText("Tap both ends of a line");
    await app.press("Show the whole board");
    await expect(app.status).toContainText("Drag across");
  });
});

test("the daily changes at midnight, and a win is shared and shown in the calendar", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install({ time: new Date(2027, 0, 3, 23, 58) });
  await app.open();
  await app.press("Daily puzzle");
  await app.showsTitle("Sunday 3 January");
  // `coincube generate --size 5x5 --par 7 --seed 20270103` gives this board, so wasm agrees with the native build.
  await app.shows("THTHH/THHTT/THHTH/HHHTT/HHHHH");
  await page.clock.fastForward("05:00");
  await expect(app.button("Daily puzzle")).toContainText("Play today’s");
  await app.showsTitle("Sunday 3 January");

  await app.press("Daily puzzle");
  await app.showsTitle("Monday 4 January");
  await app.type("Hd1 Va2 Ud2 Uc4");
  await expect(card(app)).toContainText("Streak: 1 day");
  await app.press("Share");
  await expect(app.status).toContainText("Copied");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toContain("Coincube daily, 2027-01-04\n★★★ 4 moves, par 4\n");
  expect(shared).toContain(`${app.url}#/play?daily=2027-01-04`);

  await app.press("Daily puzzle");
  await expect(app.dialog).toContainText("Streak: 1 day");
  await expect(app.button("Monday 4 January, 3 of 3 stars")).toBeVisible();
  await app.press(/^Sunday 3 January/);
  await app.showsTitle("Sunday 3 January");
});

test("a win by keyboard keeps the focus, with Next one Tab away", async ({ app, page }) => {
  await app.open();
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
  await app.press("Show my moves");
  await app.type("Hb1 Va2 Db2 Va2");
  await expect(page.locator(".layer [data-move]")).toHaveText(["H", "D"]);
});

test("a win over par shows its null set, which opens on the workbench", async ({ app, page }) => {
  await app.open("#/play?board=TTT/HHH/HHH");
  await app.type("Va2 Vb2 Vc2 Hb2 Hb3");
  await expect(card(app)).toContainText("5 moves, par 1");
  await expect(app.button("Compare with a shorter way")).toContainText("counts as seeing the solution");
  await app.press("Compare with a shorter way");
  await expect(card(app).locator("[data-move]")).toHaveCount(6);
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
  await app.press("Open in the Solver");
  await app.unfold("Share, save and print");
  await app.press("Make a worksheet");
  await expect(page.getByRole("region", { name: "Worksheet" }).locator(".rule-picture")).toHaveCount(2);
});
