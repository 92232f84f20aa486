"""The game's own mock, run from the same ARM binary, as the picture that the board must match."""

import base64
import json
import shlex
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from checks import check
from machine import Hardware, Machine
from picture import Picture
from process import GOMOKU

Pixel = tuple[int, int]


@dataclass(frozen=True)
class State:
    """What the mock's `state` command prints."""

    fields: dict[str, Any]

    @property
    def moves(self) -> list[str]:
        return [] if self.fields["screen"] == "menu" else list(self.fields["moves"])

    def says(self, words: str) -> bool:
        return any(words in text for text in self.fields["text"])

    def button(self, name: str) -> Pixel:
        check(name in self.fields["buttons"], f"there is no button {name} in {self.fields}")
        x, y, width, height = self.fields["buttons"][name]
        return x + width // 2, y + height // 2

    def point(self, name: str) -> Pixel:
        board = self.fields["board"]
        column, row = ord(name[0]) - ord("a"), self.fields["size"] - int(name[1:])
        return board["x"] + column * board["pitch"], board["y"] + row * board["pitch"]


class Reference:
    def __init__(
        self, work: Path, hardware: Hardware, saves: Path | None = None, options: str = ""
    ) -> None:
        """It starts from a copy of `saves`, or with nothing saved."""
        self._work = work
        self._data = tempfile.TemporaryDirectory()
        self.saves, self.stick = Path(self._data.name, "saves"), Path(self._data.name, "stick")
        self.saves.mkdir()
        self.stick.mkdir()
        self._options = f"--screen {hardware.width}x{hardware.height} {options}"
        if saves:
            shutil.copytree(saves, self.saves, dirs_exist_ok=True)
        self._start()

    def _start(self) -> None:
        command = f"qemu-arm root/bin/gomoku mock - {self._options} --data-dir"
        # The host's locale must not choose the language, nor its mount table the stick.
        environment = ["env", "LC_ALL=C", "GOMOKU_NET=loopback", f"GOMOKU_USB={self.stick}"]
        self._mock = subprocess.Popen(
            [*environment, *command.split(), self.saves],
            cwd=self._work,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def do(self, *lines: str) -> State:
        assert self._mock.stdin is not None
        assert self._mock.stdout is not None
        print(*lines, "state", sep="\n", file=self._mock.stdin, flush=True)
        answer = self._mock.stdout.readline()
        check(answer, f"the mock stopped at {lines}")
        return State(json.loads(answer))

    def picture(self) -> Picture:
        self.do("shot mock.png")
        return Picture.from_png((self._work / "mock.png").read_bytes())

    def restart(self) -> None:
        """Starts again from what the mock has saved."""
        self.quit()
        self._start()

    def install(self, saves: Path) -> None:
        """Starts again from a copy of these saves."""
        self.quit()
        shutil.rmtree(self.saves)
        shutil.copytree(saves, self.saves)
        self._start()

    def quit(self) -> None:
        """When this returns, `saves` holds everything."""
        if self._mock.returncode is None:
            self._mock.communicate()
        check(self._mock.returncode == 0, f"the mock ended with status {self._mock.returncode}")

    def close(self) -> None:
        if self._mock.returncode is None:
            self._mock.communicate()
        self._data.cleanup()


def mock_in_guest(machine: Machine, options: str, *lines: str) -> State:
    """How a script ends when the mock has the board's own disks under it."""
    script = shlex.join([*lines, "state"])
    state = machine.run(f"printf '%s\\n' {script} | {GOMOKU} mock - {options} 2>/dev/null")
    return State(json.loads(state))


def picture_in_guest(machine: Machine, options: str, *lines: str) -> Picture:
    mock_in_guest(machine, options, *lines, "settle", "shot /tmp/mock.png")
    return Picture.from_png(base64.b64decode(machine.run("base64 /tmp/mock.png")))
