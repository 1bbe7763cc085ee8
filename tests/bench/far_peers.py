"""Gives a decoder a fixed time for each board under a rule of long lines.

usage: python far_peers.py ldpc|tesseract SECONDS < BOARDS

BOARDS is a JSON list as in data/far-boards.json. A line of JSON for each has the
shortest length that was found in time, or null. Each decoder is tried again and again
with other settings, and building it is left out, in its favour.
"""

import itertools
import json
import multiprocessing
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from multiprocessing.connection import Connection

Moves = list[list[int]]
Attempt = Callable[[], Iterable[int] | None]


def lines(side: int, length: int, wraps: bool) -> Moves:
    all_lines = [
        [(row + step * down, column + step * right) for step in range(length)]
        for row in range(side)
        for column in range(side)
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
    ]
    return [
        [row % side * side + column % side for row, column in line]
        for line in all_lines
        if wraps or all(0 <= row < side and 0 <= column < side for row, column in line)
    ]


def ldpc(moves: Moves, tails: list[int]) -> Iterator[Attempt]:
    """It gets our priors, and takes turns with its two kinds of message."""
    import numpy
    from ldpc import BpOsdDecoder

    checks = numpy.zeros((len(tails), len(moves)), dtype=numpy.uint8)
    for index, move in enumerate(moves):
        checks[move, index] = 1
    syndrome = numpy.array(tails, dtype=numpy.uint8)
    random = numpy.random.default_rng(0)
    for method in itertools.cycle(("product_sum", "minimum_sum")):
        decoder = BpOsdDecoder(
            checks,
            error_channel=list(numpy.exp(random.uniform(-9.1, -4.9, len(moves)))),
            max_iter=20,
            bp_method=method,
            ms_scaling_factor=0.6,
            schedule="serial",
            osd_method="osd_cs",
            osd_order=20,
        )
        yield lambda decoder=decoder: numpy.flatnonzero(decoder.decode(syndrome))


def tesseract(moves: Moves, tails: list[int]) -> Iterator[Attempt]:
    """Its beam and its queue grow with each attempt."""
    import numpy
    import stim
    from tesseract_decoder import tesseract as decoders

    errors = ("error(0.1) " + " ".join(f"D{coin}" for coin in move) for move in moves)
    model = stim.DetectorErrorModel("\n".join(errors))
    syndrome = numpy.array(tails, dtype=bool)
    for effort in itertools.count():
        config = decoders.TesseractConfig(
            dem=model, det_beam=2 + 2 * effort, pqlimit=5000 << effort
        )
        decoder = config.compile_decoder()

        def attempt(decoder=decoder) -> Iterable[int] | None:
            chosen = decoder.decode_to_errors(syndrome)
            return None if decoder.low_confidence_flag else chosen

        yield attempt


def report_attempts(
    name: str, moves: Moves, tails: list[int], pipe: Connection
) -> None:
    """Sends None as each attempt begins, and then its time and its moves."""
    for attempt in {"ldpc": ldpc, "tesseract": tesseract}[name](moves, tails):
        pipe.send(None)
        start = time.perf_counter()
        chosen = attempt()
        pipe.send(
            (time.perf_counter() - start, None if chosen is None else list(chosen))
        )


def shortest_within(
    seconds: float, name: str, moves: Moves, tails: list[int]
) -> int | None:
    """An attempt cannot be interrupted, so they run in a process that can be ended."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.Process(
        target=report_attempts, args=(name, moves, tails, theirs)
    )
    process.start()
    theirs.close()
    lengths: list[int] = []
    while seconds > 0 and ours.recv() is None and ours.poll(seconds):
        taken, chosen = ours.recv()
        seconds -= taken
        if chosen is not None:
            left = tails.copy()
            for coin in (coin for index in chosen for coin in moves[index]):
                left[coin] ^= 1
            lengths += [] if any(left) else [len(chosen)]
    process.kill()
    return min(lengths, default=None)


def main() -> None:
    name, seconds = sys.argv[1:]
    for case in json.load(sys.stdin):
        rows = case["board"].split("/")
        moves = lines(len(rows), int(case["rule"].removeprefix("line:")), case["wrap"])
        tails = [int(face == "T") for face in "".join(rows)]
        print(
            json.dumps(shortest_within(float(seconds), name, moves, tails)), flush=True
        )


if __name__ == "__main__":
    main()
