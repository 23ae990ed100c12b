"""Dealing beside sgt-keen and sgt-solo, and solving beside CP-SAT."""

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
# Each game and level, the options of Solo beside it, and the target.
SOLO_PEERS = [
    ("killer", "medium", "3x3ka", 10),
    ("killer", "grandmaster", "3x3kda", 5),
    ("sudoku", "medium", "3x3db", 5),
    ("sudoku", "master", "3x3da", 10),
]
# How many times as fast as CP-SAT the published 9×9s of each game should be proved.
PROVING_TARGETS = {"calcudoku": 10, "killer": 100, "sudoku": 100}


def peer_times(program: str, options: str, seed: int) -> list[float]:
    """The CPU time of each puzzle that one of Simon Tatham's programs deals, by its own clock."""
    command = [program, "--generate", str(KEEN_DEALS), "--time-generation", f"{options}#{seed}"]
    return [float(line.split()[-1]) for line in output(command).splitlines()]


def dealing(seed: int) -> Iterator[Row]:
    """Mean times at 9×9, and the slowest deal of any size and level."""
    every = objects([*ENGINE, "deal", str(seed), str(DEALS)])
    means = {(row["game"], row["level"]): row["mean"] for row in every if row["size"] == 9}
    keen = {level: peer_times("sgt-keen", f"9d{level}", seed) for _, level, _ in DEALING_PEERS}
    for level, theirs, target in DEALING_PEERS:
        mean = means["calcudoku", level]
        peer = f"Keen {KEEN_LEVELS[theirs]}"
        yield race(f"Deal 9×9 {level.title()}", mean, peer, statistics.mean(keen[theirs]), target)
    ours = [row for row in every if row["game"] == "calcudoku"]
    worst = max(ours, key=lambda row: row["slowest"])
    where = f"{worst['size']}×{worst['size']} {worst['level'].title()}"
    job = f"Slowest of {DEALS:,} Calcudokus at each size and level (a {where})"
    yield race(job, worst["slowest"], f"slowest of {KEEN_DEALS} Keen Normal", max(keen["n"]), 5)
    for game, level, options, target in SOLO_PEERS:
        job = f"Deal 9×9 {game.title()}, {level.title()}"
        solo = statistics.mean(peer_times("sgt-solo", options, seed))
        yield race(job, means[game, level], f"Solo `{options}`", solo, target)


def hinting(seed: int) -> Iterator[Row]:
    """Every hint of whole games, natively."""
    levels = objects([*ENGINE, "hint", str(seed), str(HINTED_GAMES)])
    mean, slowest = (max(row[key] for row in levels) for key in ("mean", "slowest"))
    figures = f"{duration(mean)}, slowest {duration(slowest)}"
    yield Row(
        "A hint at 9×9, slowest game and level, native", figures, "", "a frame", slowest < 1 / 60
    )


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


def solving_file(binary: str, path: Path) -> Iterator[Row]:
    """The 9×9s of a file with one puzzle of one game a line.

    A JSON line with `peer_ms` is too hard for CP-SAT, and is set beside that time instead.
    """
    lines = [line for line in path.read_text().splitlines() if line.strip()]
    hard = [line for line in lines if '"peer_ms"' in line]
    usual = "\n".join(line for line in lines if line not in hard)
    # `solve` exits with 1 if a puzzle is not unique, which a published one may well not be.
    verdicts = objects([binary, "solve", "--format", "json"], usual, (0, 1))
    puzzles = [verdict["puzzle"] for verdict in verdicts if verdict["puzzle"]["size"] == 9]
    game = puzzles[0].get("game", "calcudoku")
    ours, theirs = both_solve([json.dumps(puzzle) for puzzle in puzzles])
    job = f"Judge {len(puzzles)} published 9×9 {game.title()}s, in all"
    yield race(job, sum(ours), "CP-SAT", sum(theirs), PROVING_TARGETS[game])
    closest = max(zip(ours, theirs, strict=True), key=lambda pair: pair[0] / pair[1])
    yield race("The closest of them", closest[0], "CP-SAT", closest[1], 1)
    if hard:
        found, known = objects([*ENGINE, "solve"], "\n".join(hard)), list(map(json.loads, hard))
        if [row["verdict"] for row in found] != [row["expect"] for row in known]:
            raise SystemExit("a hard puzzle did not get its verdict")
        job = f"Prove {len(hard)} of the hardest {game.title()}s, in all"
        recorded = sum(row["peer_ms"] for row in known) / 1000
        yield race(job, sum(row["seconds"] for row in found), "Recorded in the file", recorded, 2)
