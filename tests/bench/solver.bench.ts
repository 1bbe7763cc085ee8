// Our solver in Chromium's worker, against general solvers run natively on the same boards.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { type App, LISTED, randomBoard, test } from "../support/app.ts";
import { type Order, solveInWorker, type Timed, wasmMegabytes } from "../support/worker.ts";

const PEER_SECONDS = 40;
const SETTLE_MILLISECONDS = 1500;
const file = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const lines = (text: string) => text.trim().split("\n");
const total = (runs: Timed[], field: keyof Timed = "milliseconds") => runs.reduce((sum, run) => sum + run[field], 0);
const round = (value: number) => Number(value.toPrecision(3));
const proved = (runs: Timed[]) => runs.filter((run) => run.length !== null && run.lowerBound >= run.length).length;
const timing = (runs: Timed[]) => `${round(total(runs))} ms, ${proved(runs)} proved`;
const orders = (boards: string[], allowed: number | null = null, rule = "triple") =>
  boards.map((board) => ({ board, rule, allowed }));
/** The few listed boards that are all one face are not random. */
const listed = (size: string) =>
  LISTED.filter((each) => each.size === size && /H/.test(each.board) && /T/.test(each.board));

/** A new worker each time, so that its warm-up is counted. */
async function ours(app: App, work: Order[]) {
  await app.open("#/learn");
  await app.page.reload();
  // The peers get an idle machine too. A page that is still loading competes for both cores.
  await app.page.waitForTimeout(SETTLE_MILLISECONDS);
  const [worker, runs] = await Promise.all([app.page.waitForEvent("worker"), app.page.evaluate(solveInWorker, work)]);
  return { runs, megabytes: Math.ceil(await worker.evaluate(wasmMegabytes)) };
}

function native(work: Order[]): Timed[] {
  const input = work.map(({ board, rule, allowed }) => `${board} ${rule} ${allowed ?? ""}`).join("\n");
  return lines(execFileSync(file("../../target/release/examples/time"), { input, encoding: "utf8" })).map((line) => {
    const [milliseconds, length, lowerBound] = line.split(" ").map(Number);
    return { milliseconds, length, lowerBound };
  });
}

function peer(name: string, boards: string[]): Timed[] {
  const output = execFileSync("python", [file("peers.py"), name, `${PEER_SECONDS}`, ...boards], { encoding: "utf8" });
  return lines(output).map((line) => JSON.parse(line));
}

test("proofs", async ({ app }) => {
  const table: Record<string, object> = {};
  for (const size of ["8x8", "10x10", "12x12"]) {
    const boards = listed(size).map((each) => each.board);
    const { runs, megabytes } = await ours(app, orders(boards));
    const [cpSat, highs] = [peer("cp-sat", boards), peer("highs", boards)];
    table[`${boards.length} of ${size}`] = {
      ours: timing(runs),
      "CP-SAT": timing(cpSat),
      HiGHS: timing(highs),
      "times faster": round(Math.min(total(cpSat), total(highs)) / total(runs)),
      "wasm MB": megabytes,
      "wasm ÷ native": round(total(runs) / total(native(orders(boards)))),
    };
  }
  console.table(table);
});

test("large boards", async ({ app }) => {
  const table: Record<string, object> = {};
  for (const size of ["16x16", "32x32"]) {
    const boards = listed(size).map((each) => each.board);
    const tesseract = peer("tesseract", boards);
    const raced = await ours(
      app,
      boards.flatMap((board, at) => orders([board], tesseract[at].milliseconds)),
    );
    const { runs, megabytes } = await ours(app, orders(boards, 10_000));
    table[`${boards.length} of ${size}`] = {
      Tesseract: `${tesseract.map((run) => run.length).join("+")} = ${total(tesseract, "length")} in ${round(total(tesseract))} ms`,
      "ours, in its time": `${total(raced.runs, "length")} in ${round(total(raced.runs))} ms`,
      "ours, 10 s each": total(runs, "length"),
      "best known": listed(size).reduce((sum, each) => sum + (each.best_known ?? 0), 0),
      "worst bound %": round(100 * Math.min(...runs.map((run) => run.lowerBound / run.length))),
      "wasm MB": megabytes,
    };
  }
  console.table(table);
});

test("scale", async ({ app }) => {
  const table: Record<string, object> = {};
  const some = (rows: number, columns: number, count: number) =>
    Array.from({ length: count }, (_, seed) => randomBoard(rows, columns, seed + 1));
  for (const side of [8, 10, 12]) {
    const { runs, megabytes } = await ours(app, orders(some(side, side, 20)));
    table[`20 other ${side}×${side}`] = { result: timing(runs), "wasm MB": megabytes };
  }
  for (const allowed of [1000, 10_000, 30_000]) {
    const { runs, megabytes } = await ours(app, orders([randomBoard(100, 100)], allowed));
    const [{ first, length, lowerBound }] = runs;
    const result = `${length}, at least ${lowerBound}; first answer at ${round(first?.milliseconds ?? 0)} ms`;
    table[`100×100, ${allowed / 1000} s`] = { result, "wasm MB": megabytes };
  }
  for (const sides of [Array.from({ length: 38 }, (_, at) => at + 1), [39], [47]]) {
    const allTails = sides.map((side) => Array(side).fill("T".repeat(side)).join("/"));
    const { runs, megabytes } = await ours(app, orders(allTails, null, "plus"));
    table[`plus, ${sides.length > 1 ? "1 to 38" : sides}`] = {
      result: `${timing(runs)}; last length ${runs.at(-1)?.length}`,
      "wasm MB": megabytes,
    };
  }
  console.table(table);
});

/** Width, the shorter length, and how many boards ten times as long to solve. */
const LENGTHS = [
  [3, 300, 10],
  [6, 100, 10],
  [8, 8, 10],
  [8, 20, 10],
  [8, 50, 10],
  [10, 10, 20],
  [10, 40, 20],
  [10, 100, 10],
  [11, 40, 20],
  [12, 12, 8],
  [12, 20, 8],
  [12, 40, 6],
  [20, 50, 1],
];

test("length", async ({ app }) => {
  const table: Record<string, object> = {};
  for (const [rows, columns, count] of LENGTHS) {
    // Ten short boards and a long one take turns, so that the machine's drift falls on both.
    const isLong = (at: number) => at % 11 === 10;
    const board = (at: number) => randomBoard(rows, isLong(at) ? 10 * columns : columns, at + 1);
    const boards = Array.from({ length: 11 * count }, (_, at) => board(at));
    // Warm-up would weigh more on the short boards, and flatter the ratio.
    const warmUp = boards.slice(0, count > 2 ? 11 : 1);
    const { runs, megabytes } = await ours(app, orders([...warmUp, ...boards]));
    const timed = runs.slice(warmUp.length);
    const [short, long] = [timed.filter((_, at) => !isLong(at)), timed.filter((_, at) => isLong(at))];
    const [shortMean, longMean] = [total(short) / short.length, total(long) / long.length];
    table[`${rows}×${columns}`] = {
      "ms a board": round(shortMean),
      "ten times as long": round(longMean),
      ratio: round(longMean / shortMean),
      proved: `${proved(timed)} of ${timed.length}`,
      "wasm MB": megabytes,
    };
  }
  console.table(table);
});
