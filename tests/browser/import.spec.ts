import { type App, expect, test } from "../support/app.ts";

const PACK = "Easy\n111\n000\n\n<b>Broken</b>\n121\n000\n\nCross\n010\n111\n010\nGood luck";

async function dropFile(app: App, text: string, padding = 0) {
  await app.page.evaluate(
    ({ text, padding }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text, new Uint8Array(padding)], "board.txt"));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    { text, padding },
  );
}

test("a pasted board is asked about, previewed and swapped, and Back returns to the game before", async ({
  app,
  page,
}) => {
  await app.open("#/play?board=TTT");
  await app.paste("#OO#\nO##O");
  await expect(app.alert).toContainText("Which of # and O is tails");
  await app.press("O is tails");
  await page.getByLabel("Swap faces").check();
  await app.press("Use this board");
  await app.shows("THHT/HTTH");
  await page.goBack();
  await app.shows("TTT");
});

test("a question shows each choice as a board, in view on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open();
  await app.paste("b = [0 1 0 1 1 1 0 1 0];");
  for (const choice of ["It is 3×3", "It is one row of 9"]) {
    await app.sees(app.button(choice).locator(".thumbnail"));
  }
  const fills = (coins: Element[]): number => new Set(coins.map((coin) => getComputedStyle(coin).fill)).size;
  expect(await app.button("It is 3×3").locator("circle").evaluateAll(fills)).toBe(2);
  await app.press("It is one row of 9", "Change my answer", "It is 3×3", "Use this board");
  await app.shows("HTH/TTT/HTH");
});

test("dropped and opened files go through the same reader", async ({ app }) => {
  await app.open();
  await dropFile(app, "3x3:d074191345d1644c17058,f48");
  await app.press("Use this board");
  await expect(app.status).toContainText("5 moves, proved shortest");
  await app.openFile("Open a file…", Buffer.from("\ufeff1\t0\r\n0\t1", "utf16le"));
  await app.press("Use this board");
  await app.shows("TH/HT");
  await dropFile(app, "H".repeat(2 ** 21));
  await expect(app.alert).toContainText("1 MiB");
  await dropFile(app, "coincube everything 1\n", 33 << 20);
  await expect(app.alert).toContainText("32 MiB for an export");
});

test("the preview shows what was skipped, and its rule and goal can be changed", async ({ app, page }) => {
  await app.open("#/play?board=TTT&rule=single");
  await app.paste("Friday\n> 010\n> 111\n> 010");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("listitem")).toHaveText([/Line 1 is read as a title/, /mark before each row/]);
  await expect(dialog.getByLabel("Rule")).toHaveValue("Single coin");
  await expect(dialog).toContainText("the rule of your current board");
  await dialog.getByLabel("Rule").selectOption("Plus (Lights Out)");
  await dialog.getByLabel("Goal").selectOption("All the same");
  await app.press("Use this board");
  await expect(app.status).toContainText("1 move, proved shortest");
  await expect(page).toHaveURL(/rule=plus&goal=either/);
});

test("of several boards one is opened, and all can be kept", async ({ app }) => {
  await app.open("#/play?board=TTT");
  await dropFile(app, PACK);
  await app.press("1 not read");
  await expect(app.alert).toContainText("Found 2 at row 1, column 2");
  await expect(app.button("<b>Broken</b>, which needs an answer")).toHaveAttribute("aria-current", "true");
  await app.press("Cross", "Use this board");
  await app.shows("HTH/TTT/HTH");

  await dropFile(app, PACK);
  await app.button("Keep 2 puzzles in the library").dblclick();
  await expect(app.library("Kept").getByRole("listitem")).toHaveText([/Easy/, /Cross/]);
});

test("ten thousand boards are previewed a page at a time", async ({ app, page }) => {
  await app.open();
  await dropFile(app, `${"101/010\n".repeat(9999)}101/020`);
  await expect(page.getByRole("heading", { name: "10,000 boards" })).toBeVisible();
  await expect(page.getByLabel("Board text")).not.toBeEditable();
  await app.press("1 not read");
  await expect(page.getByRole("dialog")).toContainText("9,996–10,000 of 10,000");
  await app.press("Board 9999", "Use this board");
  await app.shows("THT/HTH");
});

test("a board pasted on the chessboard stays there", async ({ app, page }) => {
  await app.open("#/chessboard?role=warden");
  await app.paste("1001\n0110");
  await app.press("Use this board");
  await app.shows("THHT/HTTH");
  await expect(page).toHaveURL(/#\/chessboard/);
  await page.reload();
  await app.shows("THHT/HTTH");
});

test("on a phone the preview's button is in reach without scrolling", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open();
  await app.paste(PACK);
  await expect(app.button("Use this board")).toBeInViewport({ ratio: 1 });
});
