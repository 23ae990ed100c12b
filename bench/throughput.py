"""Measure the requests a second of the API and the game page, beside /healthz. Needs wrk.

Prints one JSON object a route: {"path": ..., "per_second": ..., "of_healthz": ...}.
"""

import argparse
import json
import re
import statistics
import subprocess
import urllib.request

from serving import HOST, serving

# Each route, and a mark that a whole answer has so many times.
ROUTES = {
    "/healthz": (b"ok", 1),
    "/api/v1/puzzle?size=6&level=medium": (b'"solution"', 1),
    "/": (b'role="gridcell"', 36),
}


def per_second(url: str, seconds: int) -> float:
    """One run of wrk, in which every request must succeed."""
    command = ["wrk", "--threads=1", "--connections=32", f"--duration={seconds}s", url]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    if "Non-2xx" in report or "Socket errors" in report:
        raise SystemExit(report)
    return float(re.findall(r"Requests/sec:\s*(\S+)", report)[0])


def main() -> None:
    """Take the median of several rounds, each of which visits every route."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", nargs="?", default="dist/calcudoku")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=2)
    options = parser.parse_args()

    with serving(options.binary) as server:
        origin = f"http://{HOST}:{server.port}"
        for path, (mark, count) in ROUTES.items():
            with urllib.request.urlopen(origin + path) as answer:
                if answer.read().count(mark) != count:
                    raise SystemExit(f"{path} gave a wrong answer")
        rounds = [
            [per_second(origin + path, options.seconds) for path in ROUTES]
            for _ in range(options.rounds)
        ]
    rates = [statistics.median(runs) for runs in zip(*rounds, strict=True)]
    for path, rate in zip(ROUTES, rates, strict=True):
        share = round(rate / rates[0], 3)
        print(json.dumps({"path": path, "per_second": round(rate), "of_healthz": share}))


if __name__ == "__main__":
    main()
