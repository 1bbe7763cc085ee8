import { App, expect, test } from "../support/app.ts";
import { type Colour, centreOf, Picture } from "../support/pictures.ts";

const TITLE = '<b>"x"&';
const TITLED = `#/solver?board=THH/HTH/HHT&title=${encodeURIComponent(TITLE)}`;

/** The board that a picture shows, in the notation. Heads are gold discs, and tails are slate. */
function boardIn(picture: Picture) {
  const FACES: Record<string, Colour> = { H: [248, 212, 106], T: [57, 70, 89] };
  const SMALLEST_DISC = 2000;
  const coins = Object.entries(FACES).flatMap(([face, colour]) =>
    picture.patchesOf(colour, SMALLEST_DISC).map((disc) => ({ face, ...centreOf(disc) })),
  );
  const SAME_ROW = 20;
  const rows: (typeof coins)[] = [];
  for (const coin of coins.toSorted((a, b) => a.y - b.y)) {
    const row = rows.find(([first]) => coin.y - first.y < SAME_ROW);
    if (row) {
      row.push(coin);
    } else {
      rows.push([coin]);
    }
  }
  const faces = (row: typeof coins) => row.toSorted((a, b) => a.x - b.x).map((coin) => coin.face);
  return rows.map((row) => faces(row).join("")).join("/");
}

test("a game is saved, drawn and linked, and its title stays text", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(TITLED);
  await expect(page.getByRole("heading", { name: TITLE })).toBeVisible();
  await expect(app.status).toContainText("1 move, proved shortest");
  await app.press("Share", "Make a figure", "The solution, on one board");
  const drawing = await page.evaluate((svg) => {
    const texts = [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")];
    return texts.map((text) => text.textContent);
  }, (await app.download("Save as SVG")).toString());
  // The title, the labels, each coin's face, and the letter of the one move.
  expect(drawing).toEqual([TITLE, ..."abc123", ..."THHHTHHHT", "D"]);
  await app.press("The board");
  const png = new Picture(await app.download("Save as PNG"));
  expect(png.height).toBeGreaterThanOrEqual(2400);
  expect(boardIn(png.sampled(6))).toBe("THH/HTH/HHT");

  await app.press("Close", "Share");
  const saved = await app.download("Save game file");
  await app.press("As a challenge", "Copy link");
  await expect(app.dialog).toContainText("Copied");
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await app.shows("THH/HTH/HHT");
  await expect(app.button(/Solve|Hint/)).toHaveCount(0);
  await app.type("Db2");
  await app.follow("Solver");
  await app.follow("New puzzle");
  await app.openFile("Open a file…", saved);
  await app.press("Use this board");
  await app.shows("THH/HTH/HHT");
});

test("a worksheet prints its puzzles, then their answers", async ({ app, page }) => {
  await app.open(TITLED);
  await app.press("Make a worksheet");
  await expect(app.status).toContainText("9 puzzles, with the answers");
  await expect(page.getByRole("heading", { name: TITLE, exact: true })).toBeVisible();
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    const pages = pdf.toString("latin1").match(/\/Type \/Page\b/g);
    expect(pages).toHaveLength(2);
  }
});

test("Print waits for the puzzles, and the page has them all when it prints", async ({ app, page, site }) => {
  const release = site.holdBack(/^worker/);
  await page.addInitScript(() => {
    window.print = () => {
      document.documentElement.dataset.printed = String(document.querySelectorAll(".answers figure").length);
    };
  });
  await app.open(TITLED);
  await app.press("Make a worksheet", "Print");
  await expect(app.status).toContainText("It will print when all are made");
  release();
  await expect(page.locator("html")).toHaveAttribute("data-printed", "9");
});

test("a double click keeps or removes one puzzle, and a removed one can be put back", async ({ app }) => {
  const removers = app.library("Kept").getByRole("button", { name: /^Remove / });
  await app.open("#/play?board=TTT");
  await app.press("Library");
  await app.button("Keep this puzzle").dblclick();
  await app.enter("Name", "Two");
  await app.press("Keep this puzzle");
  await expect(removers).toHaveCount(2);
  await removers.first().dblclick();
  await expect(removers).toHaveAccessibleName("Remove Puzzle 1");
  await app.press("Put it back");
  await expect(removers).toHaveCount(2);
});

test("two tabs share the kept puzzles, which export and import with a damaged one", async ({ app, page, context }) => {
  await app.open("#/play?board=TTT&title=One");
  await page.evaluate(() => localStorage.setItem("coincube.puzzle.0", "junk"));
  const other = new App(await context.newPage(), app.url);
  await other.open("#/play?board=TTTH&title=Two");
  for (const tab of [other, app]) {
    // A tab at the back draws few frames, and each click waits for two.
    await tab.page.bringToFront();
    await tab.press("Library", "Keep this puzzle");
  }
  const kept = (tab: App, name: RegExp) => tab.library("Kept").getByRole("button", { name });
  await kept(app, /^Two/).click();
  await app.shows("TTTH");
  await app.press("Library", /^A damaged/);
  await expect(app.alert).toContainText("cannot be opened");

  const exported = await app.download("Export as a file");
  expect(exported.toString()).toContain("junk");
  await kept(app, /^Remove One/).click();
  await expect(kept(other, /^(One|Two)/)).toHaveCount(1);
  await app.openFile("Import…", exported);
  await app.press("Keep 3 puzzles in the library");
  await expect(kept(other, /^(One|Two)/)).toHaveCount(2);
});

test("full and blocked storage are reported, and cost nothing", async ({ app, page }) => {
  await app.open("#/play?board=TTT&title=One");
  await app.press("Library", "Keep this puzzle");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await app.enter("Name", "Two");
  await app.press("Keep this puzzle");
  await expect(app.alert).toContainText("storage is full");
  await expect(app.library("Kept").getByRole("button", { name: /^One/ })).toBeVisible();
  await app.press("Close");
  await expect(app.button("Your work is not being saved")).toBeVisible();

  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  await page.reload();
  await app.shows("TTT");
  await app.press("Library");
  await expect(app.alert).toContainText("blocking storage");
});
