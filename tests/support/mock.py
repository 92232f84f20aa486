"""A running `gomoku mock -`, to talk to line by line."""

import contextlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .checks import check, eventually
from .program import Command, Program, output_of

Pixel = tuple[int, int]
# The shortest game that is played out.
BLACK_WINS = ["a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"]


@dataclass(frozen=True)
class State:
    """What the mock's `state` command prints."""

    fields: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        return self.fields[name]

    @property
    def moves(self) -> list[str]:
        return [] if self["screen"] == "menu" else list(self["moves"])

    @property
    def has_board(self) -> bool:
        return "stones" in self.fields

    @property
    def standing(self) -> str | None:
        """With its club."""
        return str(self["club"]["standing"]) if self["club"] else None

    def says(self, words: str) -> bool:
        return any(words in text for text in self["text"])

    def button(self, name: str) -> Pixel:
        check(name in self["buttons"], f"there is no button {name} in {self.fields}")
        x, y, width, height = self["buttons"][name]
        return x + width // 2, y + height // 2

    def point(self, name: str) -> Pixel:
        board = self["board"]
        column, row = ord(name[0]) - ord("a"), self["size"] - int(name[1:])
        return board["x"] + column * board["pitch"], board["y"] + row * board["pitch"]


def players(program: Command, folder: Path) -> dict[str, Any]:
    """What `gomoku players` says, by name and without the guest."""
    lines = output_of([*program, "players", "--json", "--data-dir", folder])
    return {player["name"]: player for player in map(json.loads, lines.splitlines()[1:])}


class Mock(Program):
    def __init__(self, program: Command, options: Command) -> None:
        """`program` is the binary, after whatever runs it."""
        super().__init__([*program, "mock", "-", *options])

    def send(self, *lines: str) -> None:
        # A mock that has stopped is noticed by whoever waits for its answer.
        with contextlib.suppress(BrokenPipeError):
            print(*lines, sep="\n", file=self._process.stdin, flush=True)

    def do(self, *lines: str) -> State:
        self.send(*lines, "state")
        return State(json.loads(self.read_line(lines)))

    def press(self, *buttons: str) -> State:
        return self.do(*(f"press {button}" for button in buttons))

    def until(self, is_so: Callable[[State], object]) -> State:
        """For news from the network."""

        def look() -> State | None:
            return state if is_so(state := self.do("sleep 20")) else None

        return eventually(look, lambda: f"the mock stayed at {self.do().fields}")

    def quit(self) -> None:
        """When this returns, the data folder holds everything."""
        assert self._process.stdin is not None
        with contextlib.suppress(BrokenPipeError):
            self._process.stdin.close()
        self.awaits_end()
