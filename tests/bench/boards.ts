// The boards that the benchmarks solve.

import { readFileSync } from "node:fs";
import { LISTED, randomBoard } from "../support/app.ts";
import { sample } from "./options.ts";

/** A board that is `planted` random moves from all heads. */
export type FarBoard = { board: string; rule: string; wrap: boolean; planted: number };
export const FAR_BOARDS: FarBoard[] = JSON.parse(
  readFileSync(new URL("../data/far-boards.json", import.meta.url), "utf8"),
);

/** The listed boards of a size, but for the few that are all one face and so not random. */
export function listed(size: string) {
  return sample(LISTED.filter((each) => each.size === size && each.board.includes("H") && each.board.includes("T")));
}

export function randomBoards(count: number, side: number) {
  return Array.from({ length: count }, (_, at) => randomBoard(side, side, at + 1));
}

/** All tails, a chequerboard and stripes. */
export function drawnBoards(side: number) {
  const patterns: ((row: number, column: number) => number)[] = [() => 1, (row, column) => row + column, (row) => row];
  const lines = Array.from({ length: side }, (_, at) => at);
  return patterns.map((pattern) =>
    lines.map((row) => lines.map((column) => "HT"[pattern(row, column) % 2]).join("")).join("/"),
  );
}
