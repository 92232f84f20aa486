"""A program that runs in the guest while the scenario goes on."""

import shlex
import time

from machine import Machine
from support.checks import eventually

# The game is always started through this, so that it never sees a newer kernel than the board's.
OLD_KERNEL = "board-rig old-kernel"
GOMOKU = f"{OLD_KERNEL} gomoku"
SAVES = "/data/gomoku"
PLAY = f"{GOMOKU} --data-dir {SAVES}"


class Process:
    def __init__(self, machine: Machine, command: str) -> None:
        self._machine = machine
        self._files = files = machine.run("mktemp -d /tmp/process.XXXXXX")
        # The input is opened before we return: a pipe that nobody holds loses what is typed.
        self.pid = machine.run(f"""
            cd {files}
            mkfifo input started
            (
                set +e
                exec 3<>input
                {command} <&3 3<&- >output 2>&1 &
                echo $! >started
                wait $!
                echo $? >status
            ) >/dev/null 2>&1 &
            cat started
        """)

    def type(self, *lines: str) -> None:
        # Opened for reading too, or this would wait for ever on a program that has ended.
        self._machine.run(f"printf '%s\\n' {shlex.join(lines)} 1<>{self._files}/input")

    def output(self) -> str:
        return self._machine.attempt(f"cat {self._files}/output 2>/dev/null")[1]

    def wake_ups(self) -> int:
        threads = f"/proc/{self.pid}/task/*/status"
        counts = self._machine.run(f"awk '/ctxt_switches/ {{ print $2 }}' {threads}")
        return sum(map(int, counts.split()))

    def peak_memory(self) -> int:
        """Resident, in bytes."""
        return 1024 * int(
            self._machine.run(f"awk '/VmHWM/ {{ print $2 }}' /proc/{self.pid}/status")
        )

    def sleeps_soundly(self) -> bool:
        before = self.wake_ups()
        time.sleep(5)
        return self.wake_ups() == before

    def has_ended(self) -> bool:
        return self._machine.succeeds(f"test -s {self._files}/status")

    def wait(self) -> int:
        eventually(self.has_ended, f"process {self.pid} did not end")
        return int(self._machine.run(f"cat {self._files}/status"))

    def stop(self, signal: str) -> int:
        self._machine.run(f"kill -{signal} {self.pid}")
        return self.wait()
