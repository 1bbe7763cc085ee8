"""Solves triple-flip boards with a general solver, and prints one JSON line for each.

usage: python peers.py cp-sat|highs|scip|tesseract SECONDS BOARD...

The time is the solver's own: building the model is left out, in the peer's favour.
"""

import json
import math
import sys
import time

Board = list[str]
Result = tuple[float, list[int] | None, int]


def triples(board: Board) -> list[list[int]]:
    rows, columns = len(board), len(board[0])
    lines = [
        [(row + step * down, column + step * right) for step in (-1, 0, 1)]
        for row in range(rows)
        for column in range(columns)
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
    ]
    return [
        [row * columns + column for row, column in line]
        for line in lines
        if all(0 <= row < rows and 0 <= column < columns for row, column in line)
    ]


def parities(moves: list[list[int]], tails: list[int]) -> list[tuple[list[int], int]]:
    """One equation for each coin, and one for the parity of the length."""
    through: list[list[int]] = [[] for _ in tails]
    for index, move in enumerate(moves):
        for coin in move:
            through[coin].append(index)
    return [*zip(through, tails), (list(range(len(moves))), sum(tails) % 2)]


def cp_sat(moves: list[list[int]], tails: list[int], seconds: float) -> Result:
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    played = [model.new_bool_var("") for _ in moves]
    for indices, odd in parities(moves, tails):
        pairs = model.new_int_var(0, len(indices) // 2, "")
        model.add(sum(played[index] for index in indices) == 2 * pairs + odd)
    model.minimize(sum(played))
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    start = time.perf_counter()
    status = solver.solve(model)
    taken = time.perf_counter() - start
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return taken, None, 0
    chosen = [index for index, move in enumerate(played) if solver.value(move)]
    return taken, chosen, math.ceil(solver.best_objective_bound - 1e-6)


def highs(moves: list[list[int]], tails: list[int], seconds: float) -> Result:
    import highspy

    model = highspy.Highs()
    model.silent()
    model.setOptionValue("time_limit", seconds)
    played = [model.addBinary(obj=1) for _ in moves]
    for indices, odd in parities(moves, tails):
        pairs = model.addIntegral(0, len(indices) // 2)
        model.addConstr(sum(played[index] for index in indices) - 2 * pairs == odd)
    start = time.perf_counter()
    model.run()
    taken = time.perf_counter() - start
    if not model.getSolution().value_valid:
        return taken, None, 0
    chosen = [index for index, value in enumerate(model.vals(played)) if value > 0.5]
    return taken, chosen, math.ceil(model.getInfo().mip_dual_bound - 1e-6)


def scip(moves: list[list[int]], tails: list[int], seconds: float) -> Result:
    import pyscipopt

    model = pyscipopt.Model()
    model.hideOutput()
    model.setParam("limits/time", seconds)
    # With this step and the length's equation, SCIP 10.0 calls some solvable boards infeasible.
    model.setParam("constraints/xor/presolpairwise", False)
    played = [model.addVar(vtype="B", obj=1) for _ in moves]
    for indices, odd in parities(moves, tails):
        model.addConsXor([played[index] for index in indices], bool(odd))
    start = time.perf_counter()
    model.optimize()
    taken = time.perf_counter() - start
    if model.getNSols() == 0:
        return taken, None, 0
    chosen = [index for index, move in enumerate(played) if model.getVal(move) > 0.5]
    return taken, chosen, math.ceil(model.getDualbound() - 1e-6)


def tesseract(moves: list[list[int]], tails: list[int], _seconds: float) -> Result:
    import numpy
    import stim
    from tesseract_decoder import tesseract as decoders

    errors = ("error(0.1) " + " ".join(f"D{coin}" for coin in move) for move in moves)
    model = stim.DetectorErrorModel("\n".join(errors))
    decoder = decoders.TesseractConfig(dem=model).compile_decoder()
    start = time.perf_counter()
    chosen = decoder.decode_to_errors(numpy.array(tails, dtype=bool))
    taken = time.perf_counter() - start
    return taken, None if decoder.low_confidence_flag else list(chosen), 0


def main() -> None:
    name, seconds, *boards = sys.argv[1:]
    peers = {"cp-sat": cp_sat, "highs": highs, "scip": scip, "tesseract": tesseract}
    solve = peers[name]
    for text in boards:
        board = text.split("/")
        moves, tails = triples(board), [int(face == "T") for face in "".join(board)]
        taken, chosen, bound = solve(moves, tails, float(seconds))
        for index in chosen or []:
            for coin in moves[index]:
                tails[coin] ^= 1
        if chosen is not None and any(tails):
            sys.exit(f"{name} gave moves that do not solve {text}")
        # Every board has a solution, so giving up early counts as a time-out.
        if chosen is None and name != "tesseract":
            taken = float(seconds)
        length = None if chosen is None else len(chosen)
        milliseconds = 1000 * min(taken, float(seconds))
        result = {"milliseconds": milliseconds, "length": length, "lowerBound": bound}
        print(json.dumps(result))


if __name__ == "__main__":
    main()
