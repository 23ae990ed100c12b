"""The requests a second of the API and the game page, beside /healthz."""

import re
import statistics
import urllib.request
from collections.abc import Iterator

from serving import HOST, serving
from table import Row, output

ROUNDS = 5
SECONDS = 2
HEALTH = "/healthz"
PUZZLE = "/api/v1/puzzle?size=6&level=medium"
GAME = "/"

# Each route, and a mark that a whole answer has so many times.
MARKS = {HEALTH: (b"ok", 1), PUZZLE: (b'"solution"', 1), GAME: (b'role="gridcell"', 36)}
# The share of /healthz that each other route must reach.
TARGETS = {PUZZLE: 0.30, GAME: 0.07}


def per_second(url: str) -> float:
    """One run of wrk, in which every request must succeed."""
    command = ["wrk", "--threads=1", "--connections=32", f"--duration={SECONDS}s", url]
    report = output(command)
    if "Non-2xx" in report or "Socket errors" in report:
        raise SystemExit(report)
    return float(re.findall(r"Requests/sec:\s*(\S+)", report)[0])


def throughput(binary: str) -> Iterator[Row]:
    """Take the median of several rounds, each of which visits every route."""
    with serving(binary) as server:
        origin = f"http://{HOST}:{server.port}"
        for path, (mark, count) in MARKS.items():
            with urllib.request.urlopen(origin + path) as answer:
                if answer.read().count(mark) != count:
                    raise SystemExit(f"{path} gave a wrong answer")
        rounds = [{path: per_second(origin + path) for path in MARKS} for _ in range(ROUNDS)]
    rates = {path: statistics.median(each[path] for each in rounds) for path in MARKS}
    for path, target in TARGETS.items():
        rate, health = rates[path], rates[HEALTH]
        ours, beside = f"{rate:,.0f} a second, {rate / health:.1%}", f"`/healthz`: {health:,.0f}"
        yield Row(f"`GET {path}`", ours, beside, f"{target:.0%}", rate / health >= target)
