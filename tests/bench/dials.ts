// Seeded puzzles of dials, in our notation and as plain equations for the peer.

/** Each move lists the dials that it turns, numbered by rows from 0. */
type Moves = number[][];
type Offset = [down: number, right: number];
type Below = (bound: number) => number;

export type DialPuzzle = { board: string; rule: string; faces: number; positions: number[]; moves: Moves };

const DIRECTIONS: Offset[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];
const PLUS: Offset[] = [
  [0, 0],
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

function range(length: number): number[] {
  return Array.from({ length }, (_, at) => at);
}

function seeded(seed: number): Below {
  let state = seed * 7919 + 104729;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * bound);
  };
}

/** The dials at these offsets from `middle`, without those that miss the square. */
function laid(side: number, middle: number, offsets: Offset[]): number[] {
  const places = offsets.map(([down, right]) => [Math.floor(middle / side) + down, (middle % side) + right]);
  return places
    .filter((place) => place.every((at) => at >= 0 && at < side))
    .map(([row, column]) => row * side + column);
}

/** Every move is pressed a random number of times, so each board that can be solved is as likely. */
function scrambled(rows: number, columns: number, faces: number, rule: string, moves: Moves, below: Below): DialPuzzle {
  const positions = range(rows * columns).fill(0);
  for (const move of moves) {
    const presses = below(faces);
    for (const dial of move) {
      positions[dial] = (positions[dial] + presses) % faces;
    }
  }
  const lines = range(rows).map((row) => positions.slice(row * columns, (row + 1) * columns).join(""));
  return { board: lines.join("/"), rule, faces, positions, moves };
}

export function squareOfDials(side: number, faces: number, rule: "triple" | "plus", seed: number): DialPuzzle {
  const lines = DIRECTIONS.map(([down, right]) => [-1, 0, 1].map((step): Offset => [step * down, step * right]));
  const movesOn = (middle: number): Moves =>
    rule === "plus"
      ? [laid(side, middle, PLUS)]
      : lines.map((line) => laid(side, middle, line)).filter((move) => move.length === 3);
  return scrambled(side, side, faces, rule, range(side * side).flatMap(movesOn), seeded(seed));
}

/** Each switch turns each dial of one row with an even chance. There are at most 26 dials. */
export function switchedDials(switches: number, dials: number, faces: number, seed: number): DialPuzzle {
  const below = seeded(seed);
  const moves = range(switches).map(() => range(dials).filter(() => below(2) === 0));
  const name = (dial: number): string => `${String.fromCharCode(97 + dial)}1`;
  const rule = `switches:${moves.map((move, at) => `S${at}=${move.map(name).join(".")}`).join(",")}`;
  return scrambled(1, dials, faces, rule, moves, below);
}
