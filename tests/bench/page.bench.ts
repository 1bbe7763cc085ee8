// What the first load, a click and a frame cost on the page's own thread.

import type { CDPSession } from "@playwright/test";
import { randomBoard } from "../support/app.ts";
import { listed } from "./boards.ts";
import { test } from "./builds.ts";
import { ROUNDS, sample } from "./options.ts";
import { median, Report, rounded } from "./report.ts";

/** What the functions that run in the page leave there for one another. */
declare const window: Window & {
  loadTimes: { board?: number; par?: number };
  frameTimes: number[];
  untimedFrame: typeof requestAnimationFrame;
};

const PAR_IS_KNOWN = /^(Par \d|No solution$)/;

/** Notes when the board first shows, and when the worker's first answer does. This runs in the page. */
function timeLoad() {
  window.loadTimes = {};
  const observer = new MutationObserver(() => {
    if (document.querySelector("[role=gridcell]")) {
      window.loadTimes.board ??= performance.now();
    }
    if (/Par \d/.test(document.body?.textContent ?? "")) {
      window.loadTimes.par ??= performance.now();
    }
  });
  observer.observe(document, { childList: true, characterData: true, subtree: true });
}

test("the first load", async ({ builds }) => {
  const results = await builds.inTurns(ROUNDS, async (app) => {
    await app.page.addInitScript(timeLoad);
    await app.open();
    await app.page.getByText(/^Par \d/).waitFor();
    const { board = NaN, par = NaN } = await app.page.evaluate(() => window.loadTimes);
    return { board, par };
  });
  const report = new Report();
  report.add("from this machine", {
    "board, ms": rounded(report.compare("board, ms", results, (times) => times.board)),
    "par, ms": rounded(report.compare("par, ms", results, (times) => times.par)),
  });
  report.print();
});

const CLICKS = { batches: 15, perBatch: 8 };
const WARM_UP_CLICKS = { batches: 3, perBatch: 8 };

/**
 * The script, style and layout for a click that turns coins, with a frame drawn between clicks.
 * The clock is coarse, so it returns the mean of each batch. This runs in the page.
 */
async function timeClicks({ batches, perBatch }: typeof CLICKS) {
  const rows = document.querySelectorAll("[role=row]");
  const means: number[] = [];
  for (let batch = 0; batch < batches; batch++) {
    let spent = 0;
    for (let click = 0; click < perBatch; click++) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const coin = rows[1 + click].children[1 + (batch % perBatch)] as HTMLElement;
      const before = coin.ariaLabel;
      const start = performance.now();
      coin.click();
      // Yew renders in microtasks.
      for (let turn = 0; turn < 20; turn++) {
        await Promise.resolve();
      }
      // On a busy page it leaves the rest to a timer, and that wait counts.
      for (let turn = 0; coin.ariaLabel === before; turn++) {
        if (turn === 10) {
          throw new Error("the click did nothing");
        }
        await new Promise((resolve) => setTimeout(resolve));
      }
      // Asking where it is forces style and layout.
      coin.getBoundingClientRect();
      spent += performance.now() - start;
    }
    means.push(spent / perBatch);
  }
  return means;
}

/** All the time that the page's thread has spent on tasks. */
async function busyMilliseconds(inspector: CDPSession) {
  const { metrics } = await inspector.send("Performance.getMetrics");
  return 1000 * (metrics.find((metric) => metric.name === "TaskDuration")?.value ?? NaN);
}

test("a click", async ({ builds }) => {
  const report = new Report();
  const costs: { click: number; withFrame: number }[] = [];
  for (const side of sample([10, 100])) {
    const results = await builds.inTurns(1, async (app) => {
      const { page } = app;
      await app.open(`#/play?rule=plus&board=${randomBoard(side, side)}`);
      await page.getByText(PAR_IS_KNOWN).waitFor();
      const inspector = await page.context().newCDPSession(page);
      await inspector.send("Performance.enable");
      await page.evaluate(timeClicks, WARM_UP_CLICKS);
      const before = await busyMilliseconds(inspector);
      const means = await page.evaluate(timeClicks, CLICKS);
      const busy = (await busyMilliseconds(inspector)) - before;
      return { click: median(means), withFrame: busy / (CLICKS.batches * CLICKS.perBatch) };
    });
    const row = `${side}×${side}`;
    const click = report.compare(`${row}, click, ms`, results, (cost) => cost.click);
    const withFrame = report.compare(`${row}, with its frame, ms`, results, (cost) => cost.withFrame);
    report.add(row, { click: rounded(click), "with its frame": rounded(withFrame) });
    costs.push({ click, withFrame });
  }
  const small = costs[0];
  const large = costs[costs.length - 1];
  report.add("ratio", {
    click: rounded(large.click / small.click),
    "with its frame": rounded(large.withFrame / small.withFrame),
  });
  report.print();
});

type Solving = { boards: string[]; waitsForPar: boolean };

/**
 * Opens each board and presses Solve. Totals the time until the proof is in the page, and until it is painted.
 * This runs in the page.
 */
async function timeSolving({ boards, waitsForPar }: Solving) {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const solveButton = () =>
    [...document.querySelectorAll("button")].find((button) => button.textContent?.trim() === "Solve");
  const shows = (pattern: RegExp) => pattern.test(document.body.textContent ?? "");
  const until = (holds: () => boolean) =>
    new Promise<void>((resolve) => {
      const observer = new MutationObserver(check);
      function check() {
        if (holds()) {
          observer.disconnect();
          resolve();
        }
      }
      observer.observe(document, { childList: true, characterData: true, subtree: true });
      check();
    });

  const PROOF = /moves, proved shortest/;
  const READING_MILLISECONDS = 500;
  const total = { inPage: 0, onScreen: 0 };
  for (const board of boards) {
    location.hash = `#/play?board=${board}`;
    await until(() => solveButton() !== undefined && !shows(PROOF));
    await painted();
    if (waitsForPar) {
      await until(() => shows(/Par \d/));
      await new Promise((resolve) => setTimeout(resolve, READING_MILLISECONDS));
    }
    const start = performance.now();
    solveButton()?.click();
    await until(() => shows(PROOF));
    total.inPage += performance.now() - start;
    await painted();
    total.onScreen += performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, READING_MILLISECONDS));
  }
  return total;
}

test("from Solve to the proof on screen", async ({ builds }) => {
  const report = new Report();
  const boards = listed("8x8").map((each) => each.board);
  for (const waitsForPar of [true, false]) {
    const results = await builds.inTurns(ROUNDS, async (app) => {
      await app.open("#/learn");
      return app.page.evaluate(timeSolving, { boards, waitsForPar });
    });
    const row = `${boards.length} of 8×8, ${waitsForPar ? "once par shows" : "as the board appears"}`;
    report.add(row, {
      "in the page, ms": rounded(report.compare(`${row}, in the page, ms`, results, (times) => times.inPage)),
      "on screen, ms": rounded(report.compare(`${row}, on screen, ms`, results, (times) => times.onScreen)),
    });
  }
  report.print();
});

/** Clicks a control, and returns the longest wait for a frame until the page is calm again. This runs in the page. */
async function longestStall(control: HTMLElement) {
  const FRAMES = 30;
  let longest = 0;
  let last = performance.now();
  control.click();
  for (let frame = 0; frame < FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  return longest;
}

/** Explore has a board of its own, so the tour begins by copying the game there. */
const TOUR = ["Menu", "Explore a copy", "Null sets", "Play", "Explore", "Cube", "Play"];
const SIZES = [
  { rows: 32, columns: 32 },
  { rows: 100, columns: 100 },
  { rows: 10_000, columns: 1 },
  { rows: 1, columns: 10_000 },
];

test("a change of screen", async ({ builds }) => {
  const report = new Report();
  const stalls: number[] = [];
  for (const { rows, columns } of sample(SIZES)) {
    const results = await builds.inTurns(ROUNDS, async (app) => {
      await app.open(`#/play?board=${randomBoard(rows, columns)}`);
      await app.page.getByText(PAR_IS_KNOWN).waitFor();
      const waits: number[] = [];
      for (const name of TOUR) {
        const control = app.page.locator("nav a, button", { hasText: new RegExp(`^${name}$`) }).first();
        waits.push(await control.evaluate(longestStall));
      }
      return Math.max(...waits);
    });
    const row = `${rows}×${columns}`;
    const stall = report.compare(`${row}, longest stall, ms`, results, (wait) => wait);
    stalls.push(stall);
    report.add(row, { "longest stall, ms": rounded(stall), "÷ 32×32": rounded(stall / stalls[0]) });
  }
  report.print();
});

/** Times every animation-frame callback, which is where the graph draws. This runs in the page. */
function timeFrames() {
  window.frameTimes = [];
  window.untimedFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (draw) =>
    window.untimedFrame((time) => {
      const start = performance.now();
      draw(time);
      window.frameTimes.push(performance.now() - start);
    });
}

/** Drags across the graph, a step for each frame. This runs in the page. */
async function turn(canvas: Element) {
  const WARM_UP_FRAMES = 10;
  const TIMED_FRAMES = 30;
  const send = (type: string, clientX: number) =>
    canvas.dispatchEvent(new PointerEvent(type, { clientX, clientY: 300, pointerId: 1 }));

  send("pointerdown", 100);
  const whole: number[] = [];
  for (let frame = 0; frame < WARM_UP_FRAMES + TIMED_FRAMES; frame++) {
    const start = performance.now();
    send("pointermove", 110 + 8 * frame);
    await new Promise(window.untimedFrame);
    whole.push(performance.now() - start);
  }
  return { script: window.frameTimes.slice(-TIMED_FRAMES), whole: whole.slice(-TIMED_FRAMES) };
}

const CUBES = [
  { coins: 4, query: "board=HH/HH&rule=single" },
  { coins: 9, query: "board=HHH/HHH/HHH" },
  { coins: 12, query: "board=HHHH/HHHH/HHHH" },
  { coins: 16, query: "board=HHHH/HHHH/HHHH/HHHH" },
];

/** The distances have come, and the layout has morphed, within this. */
const SETTLING_MILLISECONDS = 1000;
const LAYOUTS = ["nested", "rosette", "hypercube", "layers"];

test("a frame while turning", async ({ builds }) => {
  const report = new Report();
  for (const { coins, query } of sample(CUBES)) {
    for (const layout of sample(LAYOUTS)) {
      const results = await builds.inTurns(1, async (app) => {
        await app.page.addInitScript(timeFrames);
        await app.open(`#/cube?${query}&layout=${layout}`);
        await app.status.getByText("at the goal").waitFor();
        await app.page.getByText("Measuring distances").waitFor({ state: "hidden" });
        await app.page.waitForTimeout(SETTLING_MILLISECONDS);
        return app.page.getByRole("img", { name: /The graph/ }).evaluate(turn);
      });
      const row = `${coins} coins, ${layout}`;
      report.add(row, {
        "script, ms": rounded(report.compare(`${row}, script, ms`, results, (times) => median(times.script))),
        "frame, ms": rounded(report.compare(`${row}, frame, ms`, results, (times) => median(times.whole))),
      });
    }
  }
  report.print();
});

/** Its moves make a cube of 12 dimensions. */
const FLIGHT = "#/cube?board=HHHH/HHHH/HHHH";

/** The script time of each frame, in rising order, and how many frames came after the landing. */
type Flight = { flying: number[]; afterwards: number };

test("a frame of a flight", async ({ builds }) => {
  const report = new Report();
  for (const layout of sample([...LAYOUTS, "routes"])) {
    const results = await builds.inTurns(1, async (app) => {
      await app.page.addInitScript(timeFrames);
      await app.open(`${FLIGHT}&layout=${layout}`);
      await app.press("Go to a hardest board");
      await app.page.waitForTimeout(SETTLING_MILLISECONDS);
      const takeFrames = () => app.page.evaluate(() => window.frameTimes.splice(0));
      await takeFrames();
      await app.press("Solve");
      await app.status.getByText("Solved").waitFor();
      await app.page.waitForTimeout(SETTLING_MILLISECONDS);
      const flying = await takeFrames();
      await app.page.waitForTimeout(SETTLING_MILLISECONDS);
      return { flying: flying.toSorted((a, b) => a - b), afterwards: (await takeFrames()).length };
    });
    const figure = (name: string, of: (result: Flight) => number) => ({
      [name]: rounded(report.compare(`${layout}, ${name}`, results, of)),
    });
    report.add(layout, {
      ...figure("median script, ms", ({ flying }) => median(flying)),
      ...figure("95th percentile, ms", ({ flying }) => flying[Math.floor(0.95 * flying.length)]),
      ...figure("frames in the second after", ({ afterwards }) => afterwards),
    });
  }
  report.print();
});
