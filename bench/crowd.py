"""Crowd a server in each costly way, and report its memory and what a visitor gets. Linux only.

Fails if the server's peak memory passes its stated bound.
"""

import collections
import contextlib
import http.client
import resource
import socket
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from serving import HOST, Server, serving
from soak import PUZZLE, get, post

BOUND_MB = 128
SECONDS = 4
CROWD = 4000
HARD_PUZZLE = b"61kv1XgfMpFG3pR5LlEOIfK0ZND127pKxlLzAaPsKc3i9X6QMRE8x45cnhKQiwe"
LARGE_PAGE = b"GET /combinations?size=9&cells=5&operation=multiply HTTP/1.1\r\n\r\n"
SLOW_DEAL = get("/api/v1/puzzle?size=5&level=grandmaster&operations=*")
VISITS = [("GET", "/", None), ("GET", "/daily", None), ("POST", "/api/v1/solve", PUZZLE)]


@contextlib.contextmanager
def crowd(server: Server, requests: list[bytes]) -> Iterator[None]:
    """A connection for each request, which sends what it can of it and reads nothing."""
    with contextlib.ExitStack() as sockets:
        for request in requests:
            client = sockets.enter_context(socket.socket())
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
            client.connect((HOST, server.port))
            client.setblocking(False)
            with contextlib.suppress(OSError):
                client.send(request)
        yield


def visit(server: Server) -> str:
    """The statuses that a visitor gets for some seconds, and the longest wait."""
    statuses: collections.Counter[int] = collections.Counter()
    longest, end = 0.0, time.monotonic() + SECONDS
    while time.monotonic() < end:
        for method, path, body in VISITS:
            start = time.monotonic()
            with contextlib.closing(http.client.HTTPConnection(HOST, server.port)) as client:
                client.request(method, path, body, {"accept-encoding": "gzip"})
                statuses[client.getresponse().status] += 1
            longest = max(longest, time.monotonic() - start)
        time.sleep(0.1)
    return f"statuses {dict(statuses)}, longest wait {longest * 1000:.0f} ms"


def peak_mb(server: Server) -> float:
    """The most memory that the server has had."""
    status = Path(f"/proc/{server.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def main() -> None:
    """Run each crowd against one server, so that what it keeps adds up."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    hard = [post(HARD_PUZZLE)] * 300
    upload, head = post(b" " * 65_000)[:-1], b"GET / HTTP/1.1\r\nx: " + b"x" * 32_000
    crowds = {
        "short unfinished headers": [head[:4000]] * 2000,
        "unfinished uploads": [upload] * CROWD,
        "unfinished headers": [head] * CROWD,
        "slow deals": [SLOW_DEAL * 20] * 300,
        "hard solves": hard,
        "large pages never read": [LARGE_PAGE * 40] * 300,
        "all at once": hard + [SLOW_DEAL * 20, LARGE_PAGE * 40] * 300 + [upload, head[:4000]] * 550,
    }
    with serving("dist/calcudoku") as server:
        for name, requests in crowds.items():
            with crowd(server, requests):
                print(f"{name}: {visit(server)}, peak {peak_mb(server):.0f} MB", flush=True)
        sys.exit(peak_mb(server) > BOUND_MB)


if __name__ == "__main__":
    main()
