"""Dealing beside sgt-keen, and solving beside CP-SAT."""

import json
import statistics
import sys
from collections.abc import Iterator
from pathlib import Path

from table import Row, duration, objects, output, race

ENGINE = [
    "cargo",
    "bench",
    "--locked",
    "--quiet",
    "-p",
    "calcudoku-core",
    "--bench",
    "engine",
    "--",
]
CP_SAT = [sys.executable, str(Path(__file__).with_name("cp_sat.py"))]
DEALS = 10_000
KEEN_DEALS = 200
KEEN_PUZZLES = 40
HINTED_GAMES = 50
KEEN_LEVELS = {"e": "Easy", "n": "Normal", "h": "Hard", "x": "Extreme", "u": "Unreasonable"}
# Each of our levels, the Keen level beside it, and the target.
DEALING_PEERS = [("expert", "n", 500), ("master", "h", 10), ("grandmaster", "x", 50)]


def keen_times(level: str, seed: int) -> list[float]:
    """The CPU time of each 9×9 that Keen deals, by its own clock."""
    command = ["sgt-keen", "--generate", str(KEEN_DEALS), "--time-generation", f"9d{level}#{seed}"]
    return [float(line.split()[-1]) for line in output(command).splitlines()]


def dealing(seed: int) -> Iterator[Row]:
    """Mean times at 9×9, and the slowest deal of any size and level."""
    ours = objects([*ENGINE, "deal", str(seed), str(DEALS)])
    keen = {level: keen_times(level, seed) for _, level, _ in DEALING_PEERS}
    for level, theirs, target in DEALING_PEERS:
        mean = next(row["mean"] for row in ours if (row["size"], row["level"]) == (9, level))
        peer = f"Keen {KEEN_LEVELS[theirs]}"
        yield race(f"Deal 9×9 {level.title()}", mean, peer, statistics.mean(keen[theirs]), target)
    worst = max(ours, key=lambda row: row["slowest"])
    where = f"{worst['size']}×{worst['size']} {worst['level'].title()}"
    job = f"Slowest of {DEALS:,} deals at each size and level (a {where})"
    yield race(job, worst["slowest"], f"slowest of {KEEN_DEALS} Keen Normal", max(keen["n"]), 5)


def hinting(seed: int) -> Iterator[Row]:
    """Every hint of whole games, natively."""
    levels = objects([*ENGINE, "hint", str(seed), str(HINTED_GAMES)])
    mean, slowest = (max(row[key] for row in levels) for key in ("mean", "slowest"))
    figures = f"{duration(mean)}, slowest {duration(slowest)}"
    yield Row("A hint at 9×9, hardest level, native", figures, "", "a frame", slowest < 1 / 60)


def both_solve(puzzles: list[str]) -> tuple[list[float], list[float]]:
    """Our time and CP-SAT's for each puzzle in JSON. The verdicts must agree."""
    lines = "\n".join(puzzles)
    ours, theirs = objects([*ENGINE, "solve"], lines), objects(CP_SAT, lines)
    if [row["verdict"] for row in ours] != [row["verdict"] for row in theirs]:
        raise SystemExit("CP-SAT gave another verdict")
    return [row["seconds"] for row in ours], [row["seconds"] for row in theirs]


def solving(binary: str, seed: int) -> Iterator[Row]:
    """Keen's 9×9s at each of its levels. `solve` fails unless every one is unique."""
    output([*ENGINE, "read"])
    for level, name in KEEN_LEVELS.items():
        ids = output(["sgt-keen", "--generate", str(KEEN_PUZZLES), f"9d{level}#{seed}"])
        verdicts = objects([binary, "solve", "--format", "json"], ids)
        ours, theirs = both_solve([json.dumps(verdict["puzzle"]) for verdict in verdicts])
        job = f"Prove a Keen {name} 9×9 unique"
        yield race(job, statistics.mean(ours), "CP-SAT", statistics.mean(theirs), 50)


def solving_file(path: Path) -> Iterator[Row]:
    """The 9×9s of a JSON Lines file."""
    lines = filter(str.strip, path.read_text().splitlines())
    puzzles = [line for line in lines if json.loads(line)["size"] == 9]
    ours, theirs = both_solve(puzzles)
    yield race(f"Judge {len(puzzles)} published 9×9s, in all", sum(ours), "CP-SAT", sum(theirs), 10)
    closest = max(zip(ours, theirs, strict=True), key=lambda pair: pair[0] / pair[1])
    yield race("The closest of them", closest[0], "CP-SAT", closest[1], 1)
