import { execFileSync } from "node:child_process";
import { expect, LISTED, randomBoard, test } from "../support/app.ts";

function commandLine(words: string, input = "") {
  const command = `run --quiet -p coincube-cli -- ${words} --json`;
  return JSON.parse(execFileSync("cargo", command.split(" "), { input, encoding: "utf8" }));
}

test("every listed board with a known length is proved in the browser", async ({ app }) => {
  for (const { board, shortest } of LISTED.filter((each) => each.shortest)) {
    await app.open(`#/play?board=${board}`);
    await app.shows(board);
    await app.press("Solve");
    await expect(app.status).toHaveText(`${shortest} moves, proved shortest.`);
  }
});

// The module is linked with a 512 MB limit, so finishing at all shows that these stay within it.
// Wasm has its own SIMD loops, so its lengths are checked against the native ones.
for (const [rows, columns] of [
  [10, 200],
  [12, 40],
]) {
  test(`${rows}×${columns} is proved at the same length as natively`, async ({ app }) => {
    const board = randomBoard(rows, columns);
    const { length } = commandLine("solve -", board);
    await app.open(`#/play?board=${board}`);
    await app.press("Solve");
    await expect(app.status).toHaveText(`${length} moves, proved shortest.`, { timeout: 60_000 });
  });
}

test("a hint does not wait for a long proof", async ({ app }) => {
  await app.open(`#/play?board=${randomBoard(12, 800)}`);
  await app.press("Hint");
  await expect(app.status).toContainText("by the best way found", { timeout: 30_000 });
});

test("the facts for 100×100 arrive", async ({ app, page }) => {
  await app.open(`#/null-sets?board=${randomBoard(100, 100)}`);
  await expect(page.locator(".facts")).toContainText("28,808 independent null sets");
  await page.locator("summary", { hasText: "Find them for me" }).click();
  await expect(page.locator(".pager")).toContainText("of 28,808", { timeout: 60_000 });
});

test("Stop keeps the best answer so far, which solves the board", async ({ app, page }) => {
  await app.open(`#/play?board=${randomBoard(32, 32)}`);
  await app.press("Solve");
  await expect(app.status).toContainText(/\d+ moves, best found; at least \d+/);
  await app.press("Stop");
  await expect(app.button("Stop")).toHaveCount(0);
  await expect(app.status).toContainText("best found");
  await page.getByLabel("Position").press("End");
  await expect(app.status).toContainText("Solved");
});

test("a crashed worker is reported and replaced, and the game is kept", async ({ app, page }) => {
  // It says that it is ready, then fails at its first job.
  const body = "postMessage(new Uint8Array([4])); onmessage = () => { throw new Error('crash') }";
  await page.route("**/worker-*.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  await app.open("#/play?board=TTTHH&moves=Hd1");
  await app.press("Solve");
  await expect(app.alert).toContainText("crashed");
  await page.unrouteAll();
  await app.press("Solve");
  await expect(app.status).toContainText("2 moves, proved shortest");
  await app.shows("TTHTT");
});

test("the daily puzzle in wasm is the one that its seed gives natively", async ({ app, page }) => {
  const native = commandLine("generate --size 5x5 --par 7 --seed 20270103");
  await page.clock.setFixedTime(new Date(2027, 0, 3, 12));
  await app.open();
  await app.press("Daily puzzle");
  await app.shows(native.board);
});
