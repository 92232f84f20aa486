"""How a test states what must be true."""

import time
from collections.abc import Callable
from typing import TypeVar

# Only a failing run waits this long, so it can be generous to a busy host.
PATIENCE = 40.0

Found = TypeVar("Found")


class CheckError(Exception):
    """The product did not do what it should."""


def check(holds: object, complaint: object) -> None:
    if not holds:
        raise CheckError(complaint)


def eventually(look: Callable[[], Found | None], complaint: str | Callable[[], str]) -> Found:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise CheckError(complaint() if callable(complaint) else complaint)
        time.sleep(0.05)
    return found
