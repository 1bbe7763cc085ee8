// What a press costs on a slow phone, and what the page does when nobody has asked for anything.

import type { Page } from "@playwright/test";
import { type App, randomBoard } from "../support/app.ts";
import { wasmMegabytes } from "../support/worker.ts";
import { test } from "./builds.ts";
import { IS_SMOKE, ROUNDS, sample } from "./options.ts";
import { Report, rounded } from "./report.ts";

declare const scheduler: { postTask(task: () => void, options: { priority: string }): Promise<void> };

const SLOWDOWN = 4;
/** Animations and saves have ended within this. */
const CALM_MILLISECONDS = 1500;

async function onPhone(page: Page) {
  await page.setViewportSize({ width: 390, height: 720 });
  const inspector = await page.context().newCDPSession(page);
  await inspector.send("Performance.enable");
  return {
    slowDown: () => inspector.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN }),
    busyMilliseconds: async () => {
      const { metrics } = await inspector.send("Performance.getMetrics");
      return 1000 * (metrics.find((metric) => metric.name === "TaskDuration")?.value ?? NaN);
    },
  };
}

/** Clicks a control, and returns the time until a frame is painted in which `result` is new or has changed. This runs in the page. */
async function timeToPaint(control: HTMLElement, result: string) {
  const shown = () => document.querySelector(result)?.outerHTML;
  const before = shown();
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  const start = performance.now();
  control.click();
  do {
    await new Promise(requestAnimationFrame);
  } while (shown() === before);
  // This runs as soon as the frame is painted, and ahead of any timer that the page has set for then.
  await scheduler.postTask(() => {}, { priority: "user-blocking" });
  return performance.now() - start;
}

type Press = { name: string; link: string; steps: Step[] };
/** Only a step that has a `result`, as a selector, is timed. */
type Step = { control: (app: App) => ReturnType<App["coin"]>; result?: string };

const BOARD = "#/play?board=HTTHT/THHHH/THTHT/TTTTH/HHTHT";
const LEVEL = "#/play?board=TTTH/HHHH/HTTT&rule=triple&goal=heads&title=First+turn";

function tap(cell: string, result?: string): Step {
  return { control: (app) => app.coin(cell), result };
}

function press(name: string | RegExp, result?: string): Step {
  return { control: (app) => app.button(name), result };
}

/** A browser compiles each function at its first use, so what is pressed all the time is timed the second time. */
const FIRST_MOVE = [tap("a5"), tap("c5")];

const PRESSES: Press[] = [
  { name: "a tap", link: BOARD, steps: [...FIRST_MOVE, tap("a1", ".picked")] },
  { name: "a move", link: BOARD, steps: [...FIRST_MOVE, tap("a1"), tap("c1", "[aria-label^='a1 tails']")] },
  {
    name: "Next move",
    link: BOARD,
    steps: [press("Solve"), press("Next move"), press("Next move", "[role=grid]")],
  },
  {
    name: "Next level",
    link: LEVEL,
    steps: [tap("a1"), tap("c1"), tap("b3"), tap("d3"), press(/^Next/, "[role=grid]")],
  },
  { name: "the levels", link: LEVEL, steps: [press("Menu"), press("Levels", "dialog[open] .tile")] },
  { name: "Why?", link: BOARD, steps: [press("Solve"), press("Why?", ".screen.why [role=gridcell]")] },
];

test("a press on a slow phone", async ({ builds }) => {
  const report = new Report();
  for (const { name, link, steps } of sample(PRESSES)) {
    const results = await builds.inTurns(2 * ROUNDS - 1, async (app) => {
      const phone = await onPhone(app.page);
      await app.open(link);
      await app.page.getByText(/^Par \d/).waitFor();
      for (const { control, result } of steps) {
        await app.page.waitForTimeout(result ? CALM_MILLISECONDS : CALM_MILLISECONDS / 6);
        if (result) {
          await phone.slowDown();
          return control(app).evaluate(timeToPaint, result);
        }
        // A build with no menu has its controls in view.
        if (await control(app).count()) {
          await control(app).click();
        }
      }
      return NaN;
    });
    report.add(name, { "to the paint, ms": rounded(report.compare(`${name}, ms`, results, (time) => time)) });
  }
  report.print();
});

const RESTING = [
  { name: "Home", link: "#/" },
  { name: "the cube", link: "#/cube?board=TTT/TTT/TTT&rule=plus" },
  { name: "the Chessboard", link: "#/chessboard" },
];

test("a slow phone at rest", async ({ builds }) => {
  const [waited, watched] = IS_SMOKE ? [100, 100] : [30_000, 3000];
  const report = new Report();
  for (const { name, link } of sample(RESTING)) {
    const results = await builds.inTurns(1, async (app) => {
      const phone = await onPhone(app.page);
      await app.open(link);
      await phone.slowDown();
      await app.page.waitForTimeout(waited);
      const before = await phone.busyMilliseconds();
      await app.page.waitForTimeout(watched);
      const percent = (100 * ((await phone.busyMilliseconds()) - before)) / watched;
      return { percent, workers: app.page.workers().length };
    });
    report.add(name, {
      "busy, %": rounded(report.compare(`${name}, busy, %`, results, (rest) => rest.percent)),
      workers: report.compare(`${name}, workers`, results, (rest) => rest.workers),
    });
  }
  report.print();
});

const OPENED = [
  { rows: 10, columns: 400, terms: "" },
  { rows: 11, columns: 200, terms: "" },
  { rows: 12, columns: 40, terms: "" },
  { rows: 12, columns: 400, terms: "" },
  { rows: 18, columns: 18, terms: "" },
  { rows: 20, columns: 20, terms: "" },
  { rows: 40, columns: 40, terms: "" },
  { rows: 100, columns: 100, terms: "" },
  { rows: 13, columns: 13, terms: "&wrap=1" },
  { rows: 100, columns: 100, terms: "&wrap=1&rule=line:7&goal=either" },
];

test("the par of a board that was only opened", async ({ builds }) => {
  const report = new Report();
  for (const { rows, columns, terms } of sample(OPENED)) {
    const results = await builds.inTurns(1, async (app) => {
      // A worker that is never ended can be asked for its memory afterwards.
      await app.page.addInitScript(() => {
        Worker.prototype.terminate = () => {};
      });
      const started = app.page.waitForEvent("worker");
      await app.open(`#/play?board=${randomBoard(rows, columns)}${terms}`);
      const worker = await started;
      const start = performance.now();
      await app.page.getByText(/^(Par \d|No solution$)/).waitFor();
      // It answers only once its job has ended.
      return { megabytes: await worker.evaluate(wasmMegabytes), milliseconds: performance.now() - start };
    });
    const row = `${rows}×${columns}${terms}`;
    const figure = (name: string, of: (result: (typeof results.ours)[0]) => number) =>
      rounded(report.compare(`${row}, ${name}`, results, of));
    report.add(row, { "wasm MB": figure("MB", (it) => it.megabytes), ms: figure("ms", (it) => it.milliseconds) });
  }
  report.print();
});
