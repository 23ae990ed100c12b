"""Runs a server of the benchmark's own, on loopback."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

HOST = "127.0.0.1"


@dataclass(frozen=True)
class Server:
    """A running `calcudoku serve`."""

    pid: int
    port: int


@contextmanager
def serving(binary: str) -> Iterator[Server]:
    """Serve on a free port until the block ends."""
    command = [binary, "serve", "--addr", f"{HOST}:0", "--log", "warn"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = int(process.stdout.readline().rpartition(":")[2])
            yield Server(process.pid, port)
        finally:
            process.terminate()
