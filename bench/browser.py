"""The pages, in Chromium. end2end/bench does the measuring."""

import json
from collections.abc import Iterator

from table import Row, output

PLAYWRIGHT = ["npm", "--prefix", "end2end", "run", "--silent", "bench"]


def row(job: str, value: float, unit: str, limit: float, beside: str) -> Row:
    """The row of a figure that must not pass its limit."""
    return Row(
        job, f"{value:.3g} {unit}".strip(), beside, f"{limit} {unit}".strip(), value <= limit
    )


def pages() -> Iterator[Row]:
    """A row for each figure that the browser reports."""
    lines = output(PLAYWRIGHT).splitlines()
    return (row(**json.loads(line)) for line in lines if line.startswith("{"))
