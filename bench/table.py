"""The rows that the benchmarks print, and the plumbing that they share."""

import json
import subprocess
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Row:
    """One job: what we measured, what it is set beside, and whether that meets its target."""

    job: str
    ours: str
    beside: str
    target: str
    is_met: bool

    HEAD = "| Job | Calcudoku | Beside | Target | Met |\n|---|---|---|---|---|"

    def __str__(self) -> str:
        cells = [self.job, self.ours, self.beside, self.target, "yes" if self.is_met else "**no**"]
        return f"| {' | '.join(cells)} |"


def duration(seconds: float) -> str:
    """A time with three figures, in the unit that suits it."""
    if seconds < 0.001:
        return f"{seconds * 1e6:.3g} µs"
    return f"{seconds * 1e3:.3g} ms" if seconds < 1 else f"{seconds:.3g} s"


def race(job: str, ours: float, peer: str, theirs: float, target: int) -> Row:
    """A row for a time that must be so many times shorter than a peer's."""
    ratio = theirs / ours
    figures = f"{duration(ours)}, {ratio:.{0 if ratio >= 20 else 1}f}× as fast"
    return Row(job, figures, f"{peer}: {duration(theirs)}", f"{target}×", ratio >= target)


def output(command: list[str], given: str | None = None, codes: tuple[int, ...] = (0,)) -> str:
    """What a command prints. It must exit with one of the codes."""
    run = subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, check=False)
    if run.returncode not in codes:
        raise subprocess.CalledProcessError(run.returncode, command)
    return run.stdout


def objects(
    command: list[str], given: str | None = None, codes: tuple[int, ...] = (0,)
) -> list[dict[str, Any]]:
    """The JSON Lines that a command prints."""
    return [json.loads(line) for line in output(command, given, codes).splitlines()]
