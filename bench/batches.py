"""The command line on a batch and on ten times that batch: time and peak memory."""

import math
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from table import Row, duration, output

# The rows of an audit: six sizes by six levels, less the 4×4 Grandmaster.
AUDITED_KINDS = 35


def cost(command: list[str]) -> tuple[float, float]:
    """The wall seconds and peak megabytes of a command, which must succeed."""
    timed = ["time", "--format", "%e %M", *command]
    run = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    seconds, kilobytes = run.stderr.split()[-2:]
    return float(seconds), int(kilobytes) / 1000


def scaling(job: str, small: list[str], large: list[str]) -> Row:
    """Ten times the work may take a little over ten times the time, and not twice the memory."""
    (short, light), (long, heavy) = cost(small), cost(large)
    figures = f"{duration(long)}, {heavy:.0f} MB"
    beside = f"a tenth of it: {duration(short)}, {light:.0f} MB"
    return Row(
        job, figures, beside, "linear time, flat memory", long < 13 * short and heavy < 2 * light
    )


def batches(binary: str, seed: int) -> Iterator[Row]:
    """`deal`, `audit` and `solve`, on every core."""

    def deal(count: int) -> list[str]:
        flags = f"--size 9 --level expert --format json --seed {seed} --count {count}"
        return [binary, "deal", *flags.split()]

    def audit(count: int) -> list[str]:
        each = math.ceil(count / AUDITED_KINDS)
        return [binary, "audit", "--seed", str(seed), "--count", str(each)]

    yield scaling("`deal` 100,000 9×9 Expert", deal(10_000), deal(100_000))
    yield scaling("`audit` 100,000 of every size and level", audit(10_000), audit(100_000))
    with tempfile.TemporaryDirectory() as folder:
        files = {count: Path(folder, f"{count}.jsonl") for count in (10_000, 100_000)}
        for count, path in files.items():
            path.write_text(output(deal(count)))
        small, large = ([binary, "solve", "--format", "json", str(path)] for path in files.values())
        yield scaling("`solve` 100,000 9×9 Expert", small, large)
