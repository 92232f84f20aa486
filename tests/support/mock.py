"""A running `gomoku mock -`, to talk to line by line."""

import contextlib
import json
import select
import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from .checks import PATIENCE, check, eventually

Pixel = tuple[int, int]
Command = Sequence[str | Path]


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
    lines = subprocess.check_output([*program, "players", "--json", "--data-dir", folder])
    return {player["name"]: player for player in map(json.loads, lines.splitlines()[1:])}


def requires_no_damage(folder: Path) -> None:
    """After a start, which sets aside what it cannot read."""
    damaged = list(folder.rglob("*.damaged-*"))
    check(not damaged, f"files were damaged: {damaged}")


class Mock:
    def __init__(self, program: Command, options: Command, log: IO[str] | None = None) -> None:
        """`program` is the binary, after whatever runs it."""
        self._process = subprocess.Popen(
            [*program, "mock", "-", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        )
        self.pid = self._process.pid

    def send(self, *lines: str) -> None:
        # A mock that has stopped is noticed by whoever waits for its answer.
        with contextlib.suppress(BrokenPipeError):
            print(*lines, sep="\n", file=self._process.stdin, flush=True)

    def do(self, *lines: str) -> State:
        assert self._process.stdout is not None
        self.send(*lines, "state")
        answers = select.poll()
        answers.register(self._process.stdout)
        check(answers.poll(3000 * PATIENCE), f"the mock hangs at {lines}")
        answer = self._process.stdout.readline()
        check(answer, f"the mock stopped at {lines}")
        return State(json.loads(answer))

    def press(self, *buttons: str) -> State:
        return self.do(*(f"press {button}" for button in buttons))

    def until(self, is_so: Callable[[State], object]) -> State:
        """For news from the network."""

        def look() -> State | None:
            return state if is_so(state := self.do("sleep 20")) else None

        return eventually(look, lambda: f"the mock stayed at {self.do().fields}")

    def quit(self) -> None:
        """When this returns, the data folder holds everything."""
        if self._process.returncode is None:
            self._process.communicate()
        status = self._process.returncode
        check(status == 0, f"the mock ended with status {status}")

    def kill(self) -> None:
        if self._process.returncode is None:
            self._process.kill()
            self._process.communicate()
