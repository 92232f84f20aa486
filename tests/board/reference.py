"""The game's own mock, as the picture that the board must match."""

import base64
import json
import shlex
import shutil
import tempfile
from pathlib import Path

from machine import Hardware, Machine
from picture import Picture
from process import GOMOKU
from support.mock import Mock, State
from support.program import Command


class Reference:
    def __init__(
        self, program: Command, hardware: Hardware, saves: Path | None = None, options: str = ""
    ) -> None:
        """It starts from a copy of `saves`, or with nothing saved."""
        self._data = tempfile.TemporaryDirectory()
        self.saves, self.stick = Path(self._data.name, "saves"), Path(self._data.name, "stick")
        self.saves.mkdir()
        self.stick.mkdir()
        # The host's locale must not choose the language, nor its mount table the stick.
        environment = ["env", "LC_ALL=C", "GOMOKU_NET=loopback", f"GOMOKU_USB={self.stick}"]
        self._program = [*environment, *program]
        self._options = f"--screen {hardware.width}x{hardware.height} {options}".split()
        if saves:
            shutil.copytree(saves, self.saves, dirs_exist_ok=True)
        self._start()

    def _start(self) -> None:
        self._mock = Mock(self._program, [*self._options, "--data-dir", self.saves])

    def do(self, *lines: str) -> State:
        return self._mock.do(*lines)

    def picture(self) -> Picture:
        shot = Path(self._data.name, "mock.png")
        self.do(f"shot {shot}")
        return Picture.from_png(shot.read_bytes())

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
        self._mock.quit()

    def close(self) -> None:
        self._mock.kill()
        self._data.cleanup()


def mock_in_guest(machine: Machine, options: str, *lines: str) -> State:
    """How a script ends when the mock has the board's own disks under it."""
    script = shlex.join([*lines, "state"])
    state = machine.run(f"printf '%s\\n' {script} | {GOMOKU} mock - {options} 2>>/tmp/mock.errors")
    return State(json.loads(state))


def picture_in_guest(machine: Machine, options: str, *lines: str) -> Picture:
    mock_in_guest(machine, options, *lines, "settle", "shot /tmp/mock.png")
    return Picture.from_png(base64.b64decode(machine.run("base64 /tmp/mock.png")))
