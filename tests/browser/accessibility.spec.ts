import { type App, expect, test } from "../support/app.ts";
import { accessibilityFaults } from "../support/axe.ts";

async function unfoldAll(app: App) {
  const closed = app.page.locator("details:not([open]) > summary");
  while (await closed.count()) {
    await closed.first().click();
  }
}

/** A link, and what to do there to bring out the most controls. */
type Screen = { name: string; link: string; act: (app: App) => Promise<void> };

const STATUES = "board=210&faces=4&rule=switches:L=a1,M=b1.b1.b1,R=c1&switch.L=Left&lamp.a1=Owl";

/** The screens of a group share a page, since loading the app and axe costs as much as a check. */
const GROUPS: Record<string, Screen[]> = {
  Play: [
    { name: "home", link: "#/", act: (app) => app.type("Hb1 Hc3") },
    { name: "transfer", link: "#/transfer", act: (app) => app.button("Send it as a link").waitFor() },
    { name: "play", link: "#/play?board=HTH/THT/HTH", act: (app) => app.press("Solve", "Next move") },
    { name: "switches", link: `#/play?${STATUES}`, act: (app) => app.press("Solve", "Next move") },
    {
      name: "win",
      link: "#/play?board=TTT/HHH/HHH&moves=Va2.Vb2.Vc2.Hb2.Hb3",
      act: (app) => app.press(/^Move 1: further/),
    },
    { name: "bad link", link: "#/play?board=Q", act: (app) => app.alert.waitFor() },
  ],
  "the Solver": [
    { name: "start", link: "#/solver", act: (app) => app.press("Dials", "In a grid") },
    { name: "table", link: `#/solver?${STATUES}`, act: (app) => app.press("Next move") },
    {
      name: "nearest",
      link: "#/solver?board=001/012/020&faces=3",
      act: (app) => app.page.getByRole("img", { name: /nearest/ }).waitFor(),
    },
    {
      name: "edit",
      link: "#/solver?board=TH/_H/__&rule=pattern:xx&goal=HT/_T/__",
      act: (app) => app.press("Size, rule, goal", "Add or remove"),
    },
    {
      name: "worksheet",
      link: "#/solver?board=HHHH/HHHH/HHHH",
      act: async (app) => {
        await unfoldAll(app);
        await app.press("Make a worksheet");
        await app.says(/with the answers/);
      },
    },
  ],
  "the dialogs": [
    { name: "levels", link: "#/play", act: (app) => app.press("Menu", "Levels") },
    {
      name: "calendar",
      link: "#/play",
      act: (app) => app.press("Menu", "Daily puzzles"),
    },
    { name: "menu", link: "#/play", act: (app) => app.press("Menu") },
    { name: "share", link: "#/play?board=TTT&moves=Hb1", act: (app) => app.press("Share") },
    { name: "settings", link: "#/play", act: (app) => app.press("Settings and shortcuts") },
    {
      name: "library",
      link: "#/play?board=TTTH",
      act: async (app) => {
        await app.type("Hb1");
        await app.open("#/play?board=TTT");
        await app.press("Library", "Keep this puzzle");
      },
    },
    {
      name: "import",
      link: "#/solver?view=new",
      act: async (app) => {
        await app.press("Paste a board");
        await app.page.getByLabel("Board text").fill("Easy\n111\n\nBroken\n120\n011\nThe end");
        await app.button("1 not read").waitFor();
      },
    },
    { name: "gallery", link: "#/play?board=_T_T_/T_T_T/_T_T_&grid=hex", act: (app) => app.press("Menu", "Gallery") },
  ],
  '"Why?"': [
    { name: "why it works", link: "#/play?view=why&board=TTT/TTT/HHH", act: (app) => app.coin("b2").click() },
    {
      name: "how to find it",
      link: "#/play?view=why&board=TTT/TTT/HHH&topic=finding&steps=8",
      act: (app) => app.coin("b2").click(),
    },
    {
      name: "why none is shorter",
      link: "#/play?view=why&board=TTT/TTT/HHH&topic=shortest",
      act: (app) => app.press(/^4 moves/),
    },
  ],
  "null sets and shapes": [
    { name: "null sets", link: "#/null-sets?board=HHH/HHH/HHH&set=Hb1", act: (app) => app.button("Clear").waitFor() },
    { name: "setter", link: "#/null-sets?board=HHHH/HHHH/HHHH", act: (app) => app.unfold("Set a challenge") },
    {
      name: "shapes",
      link: "#/null-sets?view=shapes",
      act: async (app) => {
        await app.unfold("Search for them all");
        await app.press("Search", /^Shape 1,/);
      },
    },
    { name: "challenge", link: "#/null-sets?task=4x4", act: (app) => app.press("Hint") },
  ],
  "the cube": [
    { name: "cube", link: "#/cube?board=TT/TT&rule=single", act: (app) => app.press("Solve") },
    { name: "cube, built up", link: "#/cube?board=TTT/TTT/TTT", act: (app) => app.press("Build it up", "Add a move") },
    { name: "cube's routes", link: "#/cube?board=TTT/TTT/TTT", act: (app) => app.press("My shortest routes") },
    {
      name: "cube's figure",
      link: "#/cube?board=TT/TT&rule=single",
      act: (app) => app.press("Share", "Make a figure"),
    },
    { name: "cube's opening", link: "#/cube?opening=4", act: (app) => app.press("Add a move") },
    { name: "cube's menu", link: "#/cube?board=TTT/TTT/TTT", act: (app) => app.press("Menu") },
    { name: "cube's gallery", link: "#/cube?board=TTT/TTT/TTT", act: (app) => app.press("Other boards") },
  ],
  "the chessboard": [
    { name: "performance", link: "#/chessboard", act: (app) => app.press("Hide the key") },
    { name: "lab in bits", link: "#/chessboard?view=lab&plan=_012210_&bits=1", act: (app) => app.status.waitFor() },
    {
      name: "checked answers",
      link: "#/null-sets?task=4x4",
      act: async (app) => {
        await app.press("Check answers");
        await app.enter("Answers", "Ann: Hb1\nBo: Hq");
      },
    },
    { name: "story's Sudoku", link: "#/chessboard?view=story&chapter=10", act: (app) => app.press(/^Corner TTHH/) },
    { name: "story's regions", link: "#/chessboard?view=story&chapter=10&step=6", act: (app) => app.press("Column a") },
    {
      name: "story's round",
      link: "#/chessboard?view=story&chapter=10&step=8",
      act: (app) => app.press(/^Flip, region 4/),
    },
    { name: "chessboard", link: "#/chessboard?squares=9", act: (app) => app.press("Show me how") },
    {
      name: "lab",
      link: "#/chessboard?view=lab&plan=_012210_",
      act: (app) => app.press("A cube per key", "Ask the warden"),
    },
  ],
  Learn: [
    { name: "learn", link: "#/learn?chapter=7", act: (app) => app.press("Three") },
    { name: "learn to paint", link: "#/learn?chapter=9", act: (app) => app.press("Hint", "Show me") },
    { name: "end of the tour", link: "#/learn?chapter=11", act: (app) => app.status.waitFor() },
  ],
  "an embedded page": [
    { name: "embedded ring", link: "#/play?board=THHHHHH&wrap=1&embed=1", act: (app) => app.press("Solve") },
  ],
};

/** The last is the one that the next screen is opened in. */
const WINDOWS = [
  { colorScheme: "dark", width: 320 },
  { colorScheme: "light", width: 1280 },
] as const;

async function checkScreen(app: App, { link, act }: Screen) {
  const { page } = app;
  await app.open(link);
  await act(app);
  const isDialogOpen = (await app.dialog.count()) > 0;
  if (!isDialogOpen) {
    await unfoldAll(app);
  }
  for (const { colorScheme, width } of WINDOWS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 2600 });
    expect.soft(await accessibilityFaults(page)).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
  if (isDialogOpen) {
    await page.keyboard.press("Escape");
  }
}

for (const [group, screens] of Object.entries(GROUPS)) {
  test(`${group}: axe finds nothing, light or dark, and each screen fits 320 px`, async ({ app }) => {
    for (const screen of screens) {
      await test.step(screen.name, () => checkScreen(app, screen));
    }
  });
}

test("coins among holes say which row and column they are in", async ({ app, page }) => {
  await app.open("#/play?board=H_T/___/_TH");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", "3");
  await expect(app.coin("c1")).toHaveAttribute("aria-colindex", "3");
  await expect(app.coin("b3")).toHaveAttribute("aria-colindex", "2");
  await expect(page.getByRole("row").last()).toHaveAttribute("aria-rowindex", "3");
});

test("Ctrl+Home and Ctrl+End go to the first and last coins, and the shortcuts say so", async ({ app, page }) => {
  await app.open("#/play?board=_HT/THH/HT_");
  await app.coin("b2").press("Control+End");
  await expect(app.coin("b3")).toBeFocused();
  await page.keyboard.press("Control+Home");
  await expect(app.coin("b1")).toBeFocused();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText(/Ctrl\+Home.*where a pattern/);
});

test("one live region serves every screen", async ({ app, page }) => {
  await app.open();
  const first = await app.status.elementHandle();
  for (const screen of ["Solver", "Explore", "Chessboard", "Learn", "Play"]) {
    await app.follow(screen);
    await expect(page).toHaveTitle(`${screen} · Coincube`);
    expect(await app.status.evaluate((status, first) => status === first, first)).toBe(true);
  }
});
