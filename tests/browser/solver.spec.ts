import type { Page } from "@playwright/test";
import { expect, LISTED, randomBoard, test } from "../support/app.ts";
import { solveInWorker } from "../support/worker.ts";

/** Patience for work that takes seconds on an idle machine. */
const LONG_WORK = { timeout: 60_000 };

/** A listed 32×32, with the length and the lower bound that the standard effort reaches natively. */
const WIDE = { board: LISTED.filter((each) => each.size === "32x32")[0].board, length: 217, lowerBound: 195 };

test("every listed board with a known length is proved in wasm", async ({ app, page }) => {
  const known = LISTED.filter((each) => each.shortest);
  await app.open("#/learn");
  const orders = known.map(({ board }) => ({ board, rule: "triple", wrap: false, allowed: null }));
  const runs = await page.evaluate(solveInWorker, orders);
  expect(runs).toMatchObject(known.map(({ shortest }) => ({ length: shortest, lowerBound: shortest })));
});

// The worker is linked with a 512 MB limit, so finishing at all shows that these stay within it.
// Wasm has its own SIMD loops, so it must find the lengths that `coincube solve` proves natively.
test("long boards are proved at the same length as natively", async ({ app, page }) => {
  const LONG = [
    { board: randomBoard(10, 200), shortest: 436 },
    { board: randomBoard(12, 40), shortest: 95 },
  ];
  await app.open("#/learn");
  const orders = LONG.map(({ board }) => ({ board, rule: "triple", wrap: false, allowed: LONG_WORK.timeout }));
  const runs = await page.evaluate(solveInWorker, orders);
  expect(runs).toMatchObject(LONG.map(({ shortest }) => ({ length: shortest, lowerBound: shortest })));
});

// The standard effort counts work and not time, so its result is the same on any machine.
test("par on a board too wide to prove is as short as natively", async ({ app, page }) => {
  await app.open(`#/play?board=${WIDE.board}`);
  const par = page.getByText(/^Par \d+ best found/);
  const length = async () => Number((await par.innerText()).match(/\d+/));
  await expect.poll(length, LONG_WORK).toBeLessThanOrEqual(WIDE.length);
});

const TICK_MILLISECONDS = 10;

/**
 * Makes a worker's clock advance by a tick each time that it is read, and only then. With each message that it
 * sends, the worker reports when its job really began and how long the job has taken by that clock.
 */
function installSteppingClock(tick: number) {
  const reports = new BroadcastChannel("clock");
  const realNow = Date.now;
  let now = 0;
  let job: { began: number; startedAt: number } | undefined;
  performance.now = () => {
    now += tick;
    return now;
  };
  addEventListener("message", () => {
    job = { began: realNow(), startedAt: now };
  });
  const post = self.postMessage.bind(self);
  self.postMessage = (message) => {
    if (job) {
      reports.postMessage({ began: job.began, taken: now - job.startedAt });
    }
    post(message);
  };
}

/** Gives the page's workers that clock. Returns a way to ask how long the newest job has taken by it. */
async function controlWorkerClocks(page: Page) {
  await page.route(/worker-[0-9a-f]+\.js$/, async (route) => {
    const response = await route.fetch();
    const body = `(${installSteppingClock})(${TICK_MILLISECONDS});\n${await response.text()}`;
    await route.fulfill({ response, body });
  });
  let newest = { began: 0, taken: 0 };
  await page.exposeFunction("hearClock", (report: typeof newest) => {
    if (report.began >= newest.began) {
      newest = report;
    }
  });
  await page.addInitScript(`new BroadcastChannel("clock").onmessage = ({ data }) => hearClock(data)`);
  return () => newest.taken;
}

test("a hint waits three seconds for a proof, and no longer", async ({ app, page }) => {
  const takenByNewestJob = await controlWorkerClocks(page);
  await app.open(`#/play?board=${randomBoard(12, 800)}`);
  // The job for par is under way first, so the newest is the hint's.
  await expect.poll(takenByNewestJob).toBeGreaterThan(0);
  await page.locator("button", { hasText: "Hint" }).click();
  await expect(app.status).toContainText(/At most \d+ moves to go/, LONG_WORK);
  await expect.poll(takenByNewestJob).toBeGreaterThanOrEqual(3000);
  expect(takenByNewestJob()).toBeLessThanOrEqual(3000 + 10 * TICK_MILLISECONDS);
});

test("the facts for 100×100 arrive", async ({ app, page }) => {
  await app.open(`#/null-sets?board=${randomBoard(100, 100)}`);
  await expect(page.locator(".facts")).toContainText("28,808 independent null sets");
  await page.locator("summary", { hasText: "Find them for me" }).click();
  await expect(page.locator(".pager")).toContainText("of 28,808", LONG_WORK);
});

test("Stop keeps the best answer so far, which solves the board", async ({ app, page }) => {
  const answer = async () => {
    const [length, lowerBound] = await app.says(/(\d+) moves, best found; at least (\d+)/);
    return { length: Number(length), lowerBound: Number(lowerBound) };
  };
  await app.open(`#/play?board=${WIDE.board}`);
  await app.press("Solve");
  await expect.poll(async () => (await answer()).length, LONG_WORK).toBeLessThanOrEqual(WIDE.length);
  await expect.poll(async () => (await answer()).lowerBound, LONG_WORK).toBeGreaterThanOrEqual(WIDE.lowerBound);

  await app.press("Stop");
  await expect(app.button("Stop")).toHaveCount(0);
  const kept = await answer();
  expect(kept.length).toBeLessThanOrEqual(WIDE.length);
  expect(kept.lowerBound).toBeGreaterThanOrEqual(WIDE.lowerBound);
  expect(kept.lowerBound).toBeLessThan(kept.length);
  await page.getByLabel("Position").press("End");
  await expect(app.status).toContainText(`Solved in ${kept.length} moves`);
});

test("a crashed worker is reported and replaced, and the game is kept", async ({ app, page }) => {
  // It says that it is ready, then fails at its first job.
  const body = `postMessage('"Ready"'); onmessage = () => { throw new Error("crash") }`;
  await page.route("**/worker-*.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
  await app.open("#/play?board=TTTHH&moves=Hd1");
  await app.press("Solve");
  await expect(app.alert).toContainText("crashed");
  await page.unrouteAll();
  await app.press("Solve");
  await expect(app.status).toContainText("2 moves, proved shortest");
  await app.shows("TTHTT");
});
