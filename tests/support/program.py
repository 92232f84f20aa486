"""A running `gomoku`, which must answer in time and never panic."""

import contextlib
import select
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from .checks import PATIENCE, CheckError, check

Command = Sequence[str | Path]
# A line may come after a long search, under an emulator.
LONGEST_WAIT = 3 * PATIENCE


def output_of(command: Command, typed: str = "", cwd: Path | None = None) -> bytes:
    """Of one that ends by itself, and must succeed."""
    return subprocess.check_output(command, input=typed.encode(), cwd=cwd, timeout=LONGEST_WAIT)


class Program:
    def __init__(self, command: Command) -> None:
        # It lives as long as the process, so no `with` block can hold it.
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._log, text=True
        )
        self.pid = self._process.pid

    def read_line(self, awaited: object) -> str:
        assert self._process.stdout is not None
        answers = select.poll()
        answers.register(self._process.stdout)
        is_in_time = answers.poll(1000 * LONGEST_WAIT)
        if is_in_time and (line := self._process.stdout.readline()):
            return str(line)
        trouble = "stopped" if is_in_time else "hangs"
        raise CheckError(f"the program {trouble} at {awaited}\n{self._complaints()}")

    def awaits_end(self) -> None:
        """It must end by itself, and report success."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(LONGEST_WAIT)
        self.kill()
        check(self._process.returncode == 0, f"the program does not end\n{self._complaints()}")

    def kill(self) -> None:
        self._process.kill()
        status, complaints = self._process.wait(), self._complaints()
        check(
            status in (0, -signal.SIGKILL), f"the program ended with status {status}\n{complaints}"
        )
        # One on a thread of its own need not end the program.
        check("panicked" not in complaints, complaints)

    def _complaints(self) -> str:
        self._log.seek(0)
        return self._log.read()
