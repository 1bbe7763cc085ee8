"""Solves puzzles of dials with CP-SAT, and prints one JSON line for each.

usage: python dial_peer.py SECONDS < PUZZLES

Each line of input is JSON: `faces`, the `positions` of the dials, and the dials of each of the
`moves`. The goal is all 0. Building the model is left out of the time, in the peer's favour.
"""

import json
import math
import sys
import time

from ortools.sat.python import cp_model


def solve(
    faces: int, positions: list[int], moves: list[list[int]], seconds: float
) -> dict[str, float | None]:
    model = cp_model.CpModel()
    presses = [model.new_int_var(0, faces - 1, "") for _ in moves]
    turns = [
        [count for count, move in zip(presses, moves) for each in move if each == dial]
        for dial in range(len(positions))
    ]
    for position, counts in zip(positions, turns):
        laps = model.new_int_var(0, len(counts), "")
        model.add(position + sum(counts) == faces * laps)
    # The sum of those equations. Under the triple flip it can fix the length modulo the faces.
    if len({len(move) for move in moves}) == 1:
        laps = model.new_int_var(0, sum(map(len, moves)), "")
        model.add(sum(positions) + len(moves[0]) * sum(presses) == faces * laps)
    model.minimize(sum(presses))

    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    start = time.perf_counter()
    status = solver.solve(model)
    milliseconds = 1000 * min(time.perf_counter() - start, seconds)
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return {"milliseconds": milliseconds, "length": None, "lowerBound": 0}
    for position, counts in zip(positions, turns):
        if (position + sum(map(solver.value, counts))) % faces:
            sys.exit(f"CP-SAT gave presses that do not solve {positions}")
    return {
        "milliseconds": milliseconds,
        "length": sum(map(solver.value, presses)),
        "lowerBound": math.ceil(solver.best_objective_bound - 1e-6),
    }


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(solve(**json.loads(line), seconds=float(sys.argv[1]))))
