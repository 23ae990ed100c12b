"""Run the benchmarks beside their peers, on a fresh seed, and print a Markdown table."""

import argparse
import secrets
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

import engine
from batches import batches
from browser import pages
from table import Row
from throughput import throughput

BINARY = "dist/calcudoku"


def main() -> None:
    """Print each row as soon as it is measured."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", nargs="*", type=Path, help="published puzzles, one a line")
    parser.add_argument("--seed", type=int, default=secrets.randbits(32))
    parser.add_argument("--only", help="deal, solve, server, pages or batches")
    options = parser.parse_args()
    seed: int = options.seed
    published = chain.from_iterable(engine.solving_file(BINARY, path) for path in options.puzzles)
    parts: dict[str, Callable[[], Iterator[Row]]] = {
        "deal": lambda: chain(engine.dealing(seed), engine.hinting(seed)),
        "solve": lambda: chain(engine.solving(BINARY, seed), published),
        "server": lambda: throughput(BINARY),
        "pages": pages,
        "batches": lambda: batches(BINARY, seed),
    }
    print(f"Seed {seed}\n\n{Row.HEAD}", flush=True)
    for name in options.only.split(",") if options.only else parts:
        for row in parts[name]():
            print(row, flush=True)


if __name__ == "__main__":
    main()
