"""Start real services on loopback, and wait for what they do."""

import socket
import subprocess
import time
from contextlib import contextmanager

#: Only a test that has already failed waits this long.
PATIENCE = 120


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition):
    give_up = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.05)
    return result


@contextmanager
def running(command, port=None, **options):
    """Run a command for the length of a block, which begins once it listens on ``port``."""

    def listens():
        assert process.poll() is None, f"{command[0]} did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            if port:
                wait_until(listens)
            yield process
        finally:
            process.kill()
