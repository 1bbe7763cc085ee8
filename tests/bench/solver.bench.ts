// Our solver in Chromium's worker, against general solvers run natively on the same boards.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { randomBoard } from "../support/app.ts";
import { type Order, type Run, solveInWorker, type Timed, wasmMegabytes } from "../support/worker.ts";
import { drawnBoards, FAR_BOARDS, type FarBoard, listed, randomBoards } from "./boards.ts";
import { type Builds, test } from "./builds.ts";
import { type DialPuzzle, squareOfDials, switchedDials } from "./dials.ts";
import { BESIDE, HAS_PEERS, limit, ROUNDS, sample } from "./options.ts";
import { median, Report, rounded } from "./report.ts";

const PEER_SECONDS = 40;
/** A page that is still loading competes for both cores, and the peers get an idle machine. */
const SETTLE_MILLISECONDS = 1500;
const NATIVE_SOLVER = fileURLToPath(new URL("../../target/release/examples/time", import.meta.url));
const PEERS_SCRIPT = fileURLToPath(new URL("peers.py", import.meta.url));
const COMMAND_LINE = fileURLToPath(new URL("../../target/release/coincube", import.meta.url));
const FAR_PEERS_SCRIPT = fileURLToPath(new URL("far_peers.py", import.meta.url));
const DIAL_PEER_SCRIPT = fileURLToPath(new URL("dial_peer.py", import.meta.url));

type Solved = { runs: Run[]; megabytes: number };

function sum(values: number[]) {
  return values.reduce((total, value) => total + value, 0);
}

function totalTime(runs: Timed[]) {
  return sum(runs.map((run) => run.milliseconds));
}

function totalLength(runs: Timed[]) {
  return sum(runs.map((run) => run.length));
}

/** A peer that found no answer reports its length as null. */
function countProved(runs: Timed[]) {
  return runs.filter((run) => run.length !== null && run.lowerBound >= run.length).length;
}

function describe(runs: Timed[], milliseconds = totalTime(runs)) {
  return `${rounded(milliseconds)} ms, ${countProved(runs)} proved`;
}

/** With no time limit, the solver makes its standard effort. */
function order(board: string, allowed: number | null = null): Order {
  return { board, rule: "triple", wrap: false, allowed };
}

/** Each round has a new worker, so that its warm-up is counted. */
function inWorkers(builds: Builds, orders: Order[], rounds = 1) {
  return builds.inTurns(rounds, async (app): Promise<Solved> => {
    await app.open("#/learn");
    await app.page.waitForTimeout(SETTLE_MILLISECONDS);
    const started = app.page.waitForEvent("worker");
    const runs = await app.page.evaluate(solveInWorker, orders);
    const worker = await started;
    return { runs, megabytes: Math.ceil(await worker.evaluate(wasmMegabytes)) };
  });
}

function linesFrom(program: string, programArguments: string[], input = "") {
  return execFileSync(program, programArguments, { input, encoding: "utf8" }).trim().split("\n");
}

function natively(orders: Order[]): Timed[] {
  const input = orders
    .map(({ board, faces, rule, allowed }) => `${board} ${faces ?? 2} ${rule} ${allowed ?? ""}`)
    .join("\n");
  return linesFrom(NATIVE_SOLVER, [], input).map((line) => {
    const [milliseconds, length, lowerBound] = line.split(" ").map(Number);
    return { milliseconds, length, lowerBound };
  });
}

function byPeer(name: "cp-sat" | "highs" | "scip" | "tesseract", boards: string[]): Timed[] {
  return linesFrom("python", [PEERS_SCRIPT, name, `${PEER_SECONDS}`, ...boards]).map((line) => JSON.parse(line));
}

test("proofs", async ({ builds }) => {
  const report = new Report();
  for (const size of sample(["8x8", "10x10", "12x12"])) {
    const boards = listed(size).map((each) => each.board);
    const orders = boards.map((board) => order(board));
    const row = `${boards.length} of ${size}`;

    const results = await inWorkers(builds, orders, ROUNDS);
    const milliseconds = report.compare(`${row}, ms`, results, ({ runs }) => totalTime(runs));
    const [{ runs, megabytes }] = results.ours;
    report.add(row, {
      ours: describe(runs, milliseconds),
      "wasm MB": megabytes,
      "wasm ÷ native": rounded(milliseconds / totalTime(natively(orders))),
    });

    if (HAS_PEERS) {
      const cpSat = byPeer("cp-sat", boards);
      const highs = byPeer("highs", boards);
      const scip = byPeer("scip", boards);
      report.add(row, {
        "CP-SAT": describe(cpSat),
        HiGHS: describe(highs),
        SCIP: describe(scip),
        "times faster": rounded(Math.min(...[cpSat, highs, scip].map(totalTime)) / milliseconds),
      });
    }
  }
  report.print();
});

const DIAL_ROWS: { row: string; count: number; make: (seed: number) => DialPuzzle }[] = [
  { row: "5×5 triple, 3 faces", count: 20, make: (seed) => squareOfDials(5, 3, "triple", seed) },
  { row: "5×5 triple, 4 faces", count: 20, make: (seed) => squareOfDials(5, 4, "triple", seed) },
  { row: "5×5 plus, 3 faces", count: 20, make: (seed) => squareOfDials(5, 3, "plus", seed) },
  { row: "5×5 plus, 4 faces", count: 20, make: (seed) => squareOfDials(5, 4, "plus", seed) },
  { row: "20 switches, 20 dials, 6 faces", count: 3, make: (seed) => switchedDials(20, 20, 6, seed) },
  { row: "20 switches, 10 dials, 6 faces", count: 10, make: (seed) => switchedDials(20, 10, 6, seed) },
];

function dialOrder({ board, rule, faces }: DialPuzzle): Order {
  return { ...order(board), rule, faces };
}

function byDialPeer(puzzles: DialPuzzle[]): Timed[] {
  const input = puzzles.map(({ faces, positions, moves }) => JSON.stringify({ faces, positions, moves })).join("\n");
  return linesFrom("python", [DIAL_PEER_SCRIPT, `${PEER_SECONDS}`], input).map((line) => JSON.parse(line));
}

test("dials", async ({ builds }) => {
  const report = new Report();
  for (const { row, count, make } of sample(DIAL_ROWS)) {
    const puzzles = sample(Array.from({ length: count }, (_, at) => make(at + 1)));
    const orders = puzzles.map(dialOrder);
    const results = await inWorkers(builds, orders, ROUNDS);
    const milliseconds = report.compare(`${row}, ms`, results, ({ runs }) => totalTime(runs));
    const [{ runs, megabytes }] = results.ours;
    report.add(row, {
      ours: describe(runs, milliseconds),
      "first board, ms": rounded(median(results.ours.map((each) => each.runs[0].milliseconds))),
      "native ms": rounded(totalTime(natively(orders))),
      "wasm MB": megabytes,
    });

    if (HAS_PEERS) {
      const cpSat = byDialPeer(puzzles);
      for (const [at, { length, lowerBound }] of cpSat.entries()) {
        expect(runs[at].length).toBeGreaterThanOrEqual(lowerBound);
        expect(runs[at].lowerBound).toBeLessThanOrEqual(length ?? Infinity);
      }
      report.add(row, { "CP-SAT": describe(cpSat), "times faster": rounded(totalTime(cpSat) / milliseconds) });
    }
  }
  report.print();
});

const LARGE_DIAL_ROWS = [
  { side: 8, faces: 3 },
  { side: 12, faces: 3 },
  { side: 32, faces: 3 },
  { side: 8, faces: 4 },
  { side: 32, faces: 10 },
];

test("dials, on larger boards", async ({ builds }) => {
  const report = new Report();
  for (const { side, faces } of sample(LARGE_DIAL_ROWS)) {
    const orders = sample([1, 2, 3]).map((seed) => dialOrder(squareOfDials(side, faces, "triple", seed)));
    const row = `${orders.length} of ${side}×${side}, ${faces} faces`;
    const results = await inWorkers(builds, orders);
    const milliseconds = report.compare(`${row}, ms`, results, ({ runs }) => totalTime(runs));
    const [{ runs, megabytes }] = results.ours;
    report.add(row, {
      ours: describe(runs, milliseconds),
      length: report.compare(`${row}, length`, results, (each) => totalLength(each.runs)),
      "at least": sum(runs.map((run) => run.lowerBound)),
      "wasm MB": megabytes,
    });
  }
  report.print();
});

test("large boards", async ({ builds }) => {
  const report = new Report();
  for (const size of sample(["16x16", "32x32"])) {
    const boards = listed(size).map((each) => each.board);
    const row = `${boards.length} of ${size}`;

    if (HAS_PEERS) {
      const tesseract = byPeer("tesseract", boards);
      const inItsTime = boards.map((board, at) => order(board, tesseract[at].milliseconds));
      const raced = await inWorkers(builds, inItsTime);
      const length = report.compare(`${row}, length in Tesseract's time`, raced, ({ runs }) => totalLength(runs));
      const lengths = tesseract.map((run) => run.length).join("+");
      report.add(row, {
        Tesseract: `${lengths} = ${totalLength(tesseract)} in ${rounded(totalTime(tesseract))} ms`,
        "ours, in its time": `${length} in ${rounded(totalTime(raced.ours[0].runs))} ms`,
      });
    }

    const orders = boards.map((board) => order(board, limit(10_000)));
    const results = await inWorkers(builds, orders);
    const [{ runs, megabytes }] = results.ours;
    report.add(row, {
      "ours, 10 s each": report.compare(`${row}, length in 10 s each`, results, (each) => totalLength(each.runs)),
      "best known": sum(listed(size).map((each) => each.best_known ?? 0)),
      "worst bound %": rounded(100 * Math.min(...runs.map((run) => run.lowerBound / run.length))),
      "wasm MB": megabytes,
    });
  }
  report.print();
});

const FAR_MILLISECONDS = 1000;

function againstPlanted(boards: FarBoard[], lengths: (number | null)[]) {
  const answered = lengths.filter((length) => length !== null);
  return {
    answered: answered.length,
    matched: boards.filter(({ planted }, at) => (lengths[at] ?? Infinity) <= planted).length,
    moves: sum(answered),
    "planted in those": sum(boards.filter((_, at) => lengths[at] !== null).map((each) => each.planted)),
  };
}

test("far-reaching rules", async ({ builds }) => {
  const report = new Report();
  const boards = sample(FAR_BOARDS);
  const lengthsOf = ({ runs }: Solved) => runs.map((run) => run.length);
  for (const allowed of [null, limit(FAR_MILLISECONDS)]) {
    const row = `ours, ${allowed ? "a second each" : "standard effort"}`;
    const results = await inWorkers(
      builds,
      boards.map(({ board, rule, wrap }) => ({ board, rule, wrap, allowed })),
    );
    report.compare(`${row}, moves`, results, ({ runs }) => totalLength(runs));
    const [ours] = results.ours;
    report.add(row, { ...againstPlanted(boards, lengthsOf(ours)), ms: rounded(totalTime(ours.runs)) });
    if (allowed === null) {
      const native = boards.map(({ board, rule, wrap }) => {
        const flags = ["solve", "-", "--json", "--rule", rule, ...(wrap ? ["--wrap"] : [])];
        return JSON.parse(linesFrom(COMMAND_LINE, flags, board)[0]).length;
      });
      expect(lengthsOf(ours), "the same as natively").toEqual(native);
    }
  }
  for (const peer of HAS_PEERS ? ["ldpc", "tesseract"] : []) {
    const lines = linesFrom("python", [FAR_PEERS_SCRIPT, peer, `${FAR_MILLISECONDS / 1000}`], JSON.stringify(boards));
    report.add(
      `${peer}, a second each`,
      againstPlanted(
        boards,
        lines.map((line) => JSON.parse(line)),
      ),
    );
  }
  report.print();
});

function timeEach(boards: string[], threads: number) {
  const start = performance.now();
  const env = { ...process.env, RAYON_NUM_THREADS: `${threads}` };
  execFileSync(COMMAND_LINE, ["solve", "-", "--each"], { input: boards.join("\n"), env });
  return performance.now() - start;
}

test("solve --each", () => {
  const report = new Report();
  for (const { count, side } of sample([
    { count: 800, side: 10 },
    { count: 120, side: 12 },
    { count: 24, side: 16 },
  ])) {
    const boards = sample(randomBoards(count, side));
    const rounds = Array.from({ length: ROUNDS }, () => [timeEach(boards, 1), timeEach(boards, 2)]);
    const [one, two] = [0, 1].map((at) => median(rounds.map((times) => times[at])));
    report.add(`${count} of ${side}×${side}`, {
      "one core, ms": rounded(one),
      "two, ms": rounded(two),
      ratio: rounded(one / two),
    });
  }
  report.print();
});

const WIDE_ROWS = [
  { name: "16×16", boards: randomBoards(20, 16), wrap: false },
  { name: "18×18", boards: randomBoards(10, 18), wrap: false },
  { name: "20×20", boards: randomBoards(10, 20), wrap: false },
  { name: "drawn, 16 to 20 wide", boards: [16, 17, 18, 19, 20].flatMap(drawnBoards), wrap: false },
  { name: "wrapped 12×12", boards: randomBoards(10, 12), wrap: true },
];

for (const { name, boards, wrap } of sample(WIDE_ROWS)) {
  test(`wide boards: ${name}`, async ({ builds }) => {
    const report = new Report();
    const orders = sample(boards).map((board) => ({ ...order(board, limit(60_000)), wrap }));
    const results = await inWorkers(builds, orders);
    const milliseconds = report.compare("ms", results, ({ runs }) => totalTime(runs));
    report.compare("unproved", results, ({ runs }) => runs.length - countProved(runs));
    const [{ runs, megabytes }] = results.ours;
    report.add(`${orders.length} boards`, {
      ours: describe(runs, milliseconds),
      "median ms": rounded(median(runs.map((run) => run.milliseconds))),
      "wasm MB": megabytes,
    });
    report.print();
  });
}

test("other random boards", async ({ builds }) => {
  const report = new Report();
  for (const side of sample([8, 10, 12])) {
    const orders = randomBoards(20, side).map((board) => order(board));
    const row = `20 of ${side}×${side}`;
    const results = await inWorkers(builds, orders, side < 12 ? ROUNDS : 1);
    const milliseconds = report.compare(`${row}, ms`, results, ({ runs }) => totalTime(runs));
    const [{ runs, megabytes }] = results.ours;
    report.add(row, { ours: describe(runs, milliseconds), "wasm MB": megabytes });
  }
  report.print();
});

test("100×100", async ({ builds }) => {
  const report = new Report();
  for (const seconds of sample([1, 10, 30])) {
    const row = `${seconds} s`;
    const results = await inWorkers(builds, [order(randomBoard(100, 100), limit(1000 * seconds))]);
    const firstAnswer = ({ runs: [run] }: Solved) => (run.first ?? run).milliseconds;
    const [{ runs, megabytes }] = results.ours;
    report.add(row, {
      length: report.compare(`${row}, length`, results, (each) => totalLength(each.runs)),
      "at least": runs[0].lowerBound,
      "first answer, ms": rounded(report.compare(`${row}, first answer, ms`, results, firstAnswer)),
      "wasm MB": megabytes,
    });
    report.compare(`${row}, gap`, results, ({ runs: [run] }) => run.length - run.lowerBound);
  }
  report.print();
});

test("plus, from all tails", async ({ builds }) => {
  const report = new Report();
  const rows = [
    { row: "1 to 38", sides: Array.from({ length: 38 }, (_, at) => at + 1), rounds: ROUNDS },
    { row: "39", sides: [39], rounds: 1 },
    { row: "47", sides: [47], rounds: 1 },
  ];
  for (const { row, sides, rounds } of sample(rows)) {
    const boards = sides.map((side) => Array(side).fill("T".repeat(side)).join("/"));
    const orders = boards.map((board) => ({ ...order(board), rule: "plus" }));
    const results = await inWorkers(builds, orders, rounds);
    const milliseconds = report.compare(`side ${row}, ms`, results, ({ runs }) => totalTime(runs));
    const [{ runs, megabytes }] = results.ours;
    report.add(`side ${row}`, {
      ours: describe(runs, milliseconds),
      "last length": runs[runs.length - 1].length,
      "wasm MB": megabytes,
    });
  }
  report.print();
});

/** A group is ten short boards and then one ten times as long, so that the machine's drift falls on both. */
const GROUP = 11;

/** Beside another build the slow rows have fewer groups, which keeps the run under a quarter of an hour. */
const LENGTHS = [
  { rows: 3, columns: 300, groups: 10, groupsBeside: 10 },
  { rows: 6, columns: 100, groups: 10, groupsBeside: 10 },
  { rows: 8, columns: 8, groups: 10, groupsBeside: 10 },
  { rows: 8, columns: 20, groups: 10, groupsBeside: 10 },
  { rows: 8, columns: 50, groups: 10, groupsBeside: 10 },
  { rows: 10, columns: 10, groups: 20, groupsBeside: 10 },
  { rows: 10, columns: 40, groups: 20, groupsBeside: 4 },
  { rows: 10, columns: 100, groups: 10, groupsBeside: 2 },
  { rows: 11, columns: 40, groups: 20, groupsBeside: 2 },
  { rows: 12, columns: 12, groups: 8, groupsBeside: 2 },
  { rows: 12, columns: 20, groups: 8, groupsBeside: 2 },
  { rows: 12, columns: 40, groups: 6, groupsBeside: 1 },
  { rows: 20, columns: 50, groups: 1, groupsBeside: 1 },
];

test("length", async ({ builds }) => {
  const report = new Report();
  const isLong = (at: number) => at % GROUP === GROUP - 1;
  for (const { rows, columns, ...counts } of sample(LENGTHS)) {
    const groups = BESIDE ? counts.groupsBeside : counts.groups;
    const orders = Array.from({ length: GROUP * groups }, (_, at) =>
      order(randomBoard(rows, isLong(at) ? 10 * columns : columns, at + 1)),
    );
    // Warm-up would weigh more on the short boards, and flatter the ratio. One slow board is enough for it.
    const warmUp = orders.slice(0, groups > 2 ? GROUP : 1);
    const results = await inWorkers(builds, [...warmUp, ...orders]);

    const timed = ({ runs }: Solved) => runs.slice(warmUp.length);
    const mean = (runs: Timed[]) => totalTime(runs) / runs.length;
    const shortMean = (solved: Solved) => mean(timed(solved).filter((_, at) => !isLong(at)));
    const longMean = (solved: Solved) => mean(timed(solved).filter((_, at) => isLong(at)));
    const short = report.compare(`${rows}×${columns}, ms`, results, shortMean);
    const long = report.compare(`${rows}×${columns}, ten times as long, ms`, results, longMean);
    const [ours] = results.ours;
    report.add(`${rows}×${columns}`, {
      "ms a board": rounded(short),
      "ten times as long": rounded(long),
      ratio: rounded(long / short),
      proved: `${countProved(timed(ours))} of ${orders.length}`,
      "wasm MB": ours.megabytes,
    });
  }
  report.print();
});
