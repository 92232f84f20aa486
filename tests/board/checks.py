"""How a scenario states what must be true."""

import time
from collections.abc import Callable

# Only a failing run waits this long, so it can be generous to a busy host.
PATIENCE = 40.0


class CheckError(Exception):
    """The board did not do what it should."""


def check(holds: object, complaint: str) -> None:
    if not holds:
        raise CheckError(complaint)


def eventually(holds: Callable[[], object], complaint: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds():
        check(time.monotonic() < deadline, complaint)
        time.sleep(0.05)
