"""Send a server good, malformed and abandoned requests, and watch its memory. Linux only.

Fails on a 5xx other than 503, or on a whole request that gets no answer.
"""

import argparse
import collections
import random
import re
import socket
import struct
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from serving import HOST, Server, serving

CLIENTS = 8
REPORTS = 10
PUZZLE = b"4:abbba_12,a3a7a3a7a7a3a7a3"
PAGES = ["/guide", "/it/games", "/solver", "/daily", "/print", "/combinations", "/none"]
LEVELS = ["easy", "medium", "hard", "expert", "master", "grandmaster"]


def get(path: str) -> bytes:
    """A request as a browser would send it."""
    return f"GET {path} HTTP/1.1\r\naccept-encoding: gzip, br\r\n\r\n".encode()


def post(body: bytes) -> bytes:
    """A request to solve a puzzle."""
    return b"POST /api/v1/solve HTTP/1.1\r\ncontent-length: %d\r\n\r\n%b" % (len(body), body)


def mistyped(text: bytes, dice: random.Random) -> bytes:
    """The text with one byte changed."""
    at = dice.randrange(len(text))
    return text[:at] + dice.randbytes(1) + text[at + 1 :]


def some_request(dice: random.Random) -> bytes:
    """A whole request, which may ask for something that cannot be."""
    junk = "".join(f"%{byte:02x}" for byte in dice.randbytes(6))
    order = f"size={dice.randint(2, 10)}&level={dice.choice(LEVELS)}"
    return dice.choice(
        [
            get("/"),
            get("/healthz"),
            get("/sw.js"),
            get(dice.choice(PAGES) + dice.choice(["", "//", f"?size={junk}", f"?{junk}"])),
            get(f"/p/{junk}"),
            get(f"/assets/{junk}/site.wasm"),
            get(f"/api/v1/puzzle?{order}"),
            get(f"/api/v1/daily?date=2027-{dice.randint(0, 13)}-{dice.randint(0, 32)}"),
            post(PUZZLE),
            post(mistyped(PUZZLE, dice)),
            dice.randbytes(40) + b"\0\r\n\r\n",
        ]
    )


def exchange(server: Server, seed: int) -> str:
    """Make one request on a connection of its own, and say how it ended."""
    dice = random.Random(seed)
    request = some_request(dice)
    with socket.create_connection((HOST, server.port), timeout=30) as connection:
        # Closing resets the connection, as a lost client's does, and frees its port at once.
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        if dice.random() < 0.2:
            connection.sendall(request[: dice.choice([len(request) // 2, len(request)])])
            return "dropped"
        connection.sendall(request)
        return connection.recv(1 << 16)[9:12].decode() or "unanswered"


def resident_kilobytes(server: Server) -> int:
    """The server's memory."""
    status = Path(f"/proc/{server.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0])


def main() -> None:
    """Print the memory as the requests go, and then how they ended."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", nargs="?", default="dist/calcudoku")
    parser.add_argument("--requests", type=int, default=100_000)
    options = parser.parse_args()

    endings: collections.Counter[str] = collections.Counter()
    step = options.requests // REPORTS
    with serving(options.binary) as server, ThreadPoolExecutor(CLIENTS) as clients:
        for start in range(0, step * REPORTS, step):
            seeds = range(start, start + step)
            endings.update(clients.map(lambda seed: exchange(server, seed), seeds))
            print(f"{seeds.stop} requests: {resident_kilobytes(server)} kB", flush=True)
    print(dict(sorted(endings.items())))
    if any(re.fullmatch(r"5(?!03)..|unanswered", ending) for ending in endings):
        raise SystemExit("the server failed some requests")


if __name__ == "__main__":
    main()
