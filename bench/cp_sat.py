"""Count each puzzle's solutions, up to two, with OR-Tools CP-SAT: the solver's peer.

Reads puzzles as JSON Lines from a file or standard input. For each it prints
{"verdict": ..., "seconds": ...}, the CPU time of solving alone, on one worker.
"""

import argparse
import itertools
import json
import math
import sys
import time
from collections.abc import Iterator
from typing import NotRequired, TypedDict

from ortools.sat.python import cp_model

# Up to this many cells, a cage that is no sum is a table of its fillings.
TABLE_CELLS = 6
# The rows and columns of a box, by the side of the grid.
BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}
PRIMES = (2, 3, 5, 7)


class Cage(TypedDict):
    """A cage as the JSON form has it."""

    op: str
    target: int
    cells: list[list[int]]


class Puzzle(TypedDict):
    """A puzzle as the JSON form has it."""

    size: int
    game: NotRequired[str]
    cages: NotRequired[list[Cage]]
    givens: NotRequired[list[list[int | None]]]


class StopAtTwo(cp_model.CpSolverSolutionCallback):
    """Counts solutions, and ends the search at the second."""

    def __init__(self) -> None:
        super().__init__()
        self.count = 0

    def on_solution_callback(self) -> None:
        self.count += 1
        if self.count == 2:
            self.stop_search()


def meets(op: str, target: int, digits: tuple[int, ...]) -> bool:
    """Whether the digits make the target."""
    if op == "?":
        readings = "+-*/" if len(digits) == 2 else "+*"
        return any(meets(reading, target, digits) for reading in readings)
    if op == "-":
        return 2 * max(digits) - sum(digits) == target
    if op == "/":
        return max(digits) ** 2 == target * math.prod(digits)
    return (math.prod(digits) if op == "*" else sum(digits)) == target


def fillings(cage: Cage, size: int) -> Iterator[tuple[int, ...]]:
    """Yield each way to fill the cage that repeats no digit in a line."""
    pairs = itertools.combinations(enumerate(cage["cells"]), 2)
    in_line = [(i, j) for (i, a), (j, b) in pairs if a[0] == b[0] or a[1] == b[1]]
    digits = range(1, size + 1)
    for chosen in itertools.combinations_with_replacement(digits, len(cage["cells"])):
        if meets(cage["op"], cage["target"], chosen):
            for order in sorted(set(itertools.permutations(chosen))):
                if all(order[i] != order[j] for i, j in in_line):
                    yield order


def exponent(prime: int, number: int) -> int:
    """How many times the prime divides the number."""
    return 0 if number == 0 or number % prime else 1 + exponent(prime, number // prime)


def add_large_product(
    model: cp_model.CpModel, cells: list[cp_model.IntVar], target: int, size: int
) -> None:
    """Require a product as a sum of exponents for each prime, which cannot overflow."""
    model.add(math.prod(prime ** exponent(prime, target) for prime in PRIMES) == target)
    for prime in PRIMES:
        exponents = [exponent(prime, digit) for digit in range(size + 1)]
        shares = [model.new_int_var(0, max(exponents), "") for _ in cells]
        for cell, share in zip(cells, shares, strict=True):
            model.add_element(cell, exponents, share)
        model.add(sum(shares) == exponent(prime, target))


def build(puzzle: Puzzle) -> cp_model.CpModel:
    """Model houses and Killer cages as all-different, sums as linear, and other cages as tables."""
    model, size, game = cp_model.CpModel(), puzzle["size"], puzzle.get("game")
    side = range(size)
    grid = [[model.new_int_var(1, size, "") for _ in side] for _ in side]
    for line in [*grid, *zip(*grid, strict=True)]:
        model.add_all_different(line)
    if game in ("killer", "sudoku"):
        high, wide = BOXES[size]
        for top, left in itertools.product(range(0, size, high), range(0, size, wide)):
            rows = grid[top : top + high]
            model.add_all_different(cell for row in rows for cell in row[left : left + wide])
    givens = itertools.chain.from_iterable(puzzle.get("givens", []))
    for cell, given in zip(itertools.chain.from_iterable(grid), givens, strict=False):
        if given is not None:
            model.add(cell == given)
    for cage in puzzle.get("cages", []):
        cells = [grid[row][column] for row, column in cage["cells"]]
        if game == "killer":
            model.add_all_different(cells)
        if cage["op"] in "+=":
            model.add(sum(cells) == cage["target"])
        elif cage["op"] == "*" and len(cells) > TABLE_CELLS:
            add_large_product(model, cells, cage["target"], size)
        else:
            model.add_allowed_assignments(cells, list(fillings(cage, size)))
    return model


def solve(model: cp_model.CpModel, limit: float) -> tuple[str, float]:
    """Return the verdict, and the CPU seconds that reaching it took."""
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.max_time_in_seconds = limit
    counter = StopAtTwo()
    start = time.process_time()
    status = solver.solve(model, counter)
    seconds = time.process_time() - start
    if counter.count >= 2:
        return "several", seconds
    if status == cp_model.OPTIMAL:
        return "unique", seconds
    return "none" if status == cp_model.INFEASIBLE else "undecided", seconds


def main() -> None:
    """Solve each puzzle of the input."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=argparse.FileType(), default=sys.stdin)
    parser.add_argument("--limit", type=float, default=60, help="seconds for each puzzle")
    arguments = parser.parse_args()
    for line in filter(str.strip, arguments.file):
        verdict, seconds = solve(build(json.loads(line)), arguments.limit)
        print(json.dumps({"verdict": verdict, "seconds": seconds}), flush=True)


if __name__ == "__main__":
    main()
