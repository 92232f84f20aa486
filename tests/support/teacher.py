"""A running `gomoku club`, and as much of a browser as its forms need."""

import contextlib
import re
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Iterable
from pathlib import Path

from .checks import PATIENCE, eventually
from .program import Command, Program, output_of

# The stones of a problem on 9x9, Black's and White's. Black is to move.
Problem = tuple[str, str]


def enrol(binary: Path, folder: Path, pupils: Iterable[tuple[str, str]]) -> None:
    """Each has a name and a group."""
    rows = "".join(f"{name},{group}\n" for name, group in [("Name", "Group"), *pupils])
    output_of([binary, "players", "import", "-", "--data-dir", folder], typed=rows)


class Teacher(Program):
    def __init__(self, program: Command, folder: Path) -> None:
        """`program` is the binary, after whatever runs it."""
        super().__init__([*program, "club", "--no-open", "--lang", "en", "--data-dir", folder])
        self.folder = folder
        self.url = self.read_line("the start of the club").strip()
        self._browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def get(self, path: str) -> str:
        with self._browser.open(self.url + path, timeout=PATIENCE) as answer:
            return str(answer.read().decode())

    def post(self, path: str, **fields: object) -> str:
        """Returns the path that it leads to. A list gives its field several times."""
        body = urllib.parse.urlencode(fields, doseq=True).encode()
        with self._browser.open(self.url + path, body, PATIENCE) as answer:
            return str(answer.url).removeprefix(self.url)

    def finds(self, path: str, pattern: str) -> str:
        """Waits until the page has it, and returns its last group."""
        found = eventually(
            lambda: re.search(pattern, self.get(path)), f"{path} never has {pattern}"
        )
        return found[found.lastindex or 0]

    def address(self) -> str:
        """`HOST:PORT`, for boards."""
        return self.finds("devices", r'id="address">([^<]+)')

    def admit(self, code: str = "[0-9 ]+") -> None:
        """The board that shows these digits, or else the first that asks."""
        self.post("devices/admit", asker=self.finds("devices", f'value="([^"]+)"><b>{code}</b>'))

    def set_homework(self, title: str, problems: list[Problem], groups: list[str]) -> str:
        """Returns the path of its grid."""
        sheet = self.post("homework", title=title)
        for black, white in problems:
            stones = {"black": black, "white": white, "to_move": "black"}
            self.post(f"{sheet}/position", size=9, rule="freestyle", **stones)

        def is_set() -> bool:
            # It is refused until the solver has checked it.
            with contextlib.suppress(urllib.error.HTTPError):
                return bool(self.post(f"{sheet}/set", title=title, group=groups))
            return False

        eventually(is_set, "the homework cannot be set")
        return sheet

    def quit(self) -> None:
        """By the page's own button."""
        self.post("stop")
        self.awaits_end()
