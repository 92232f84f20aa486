"""How the power is cut, and how what is left is read."""

import base64
import io
import random
import tarfile
import time
from contextlib import closing
from pathlib import Path

from board import Board
from machine import Hardware, Machine
from process import SAVES
from reference import Reference
from support.checks import check
from support.saves import requires_no_damage

# On the slowed disk a save takes longer than a move, so that cuts come in the middle of one.
FLASH_OPERATIONS_A_SECOND = 30
# What has been on the screen for this many seconds must survive.
GRACE = 2.5
# One cut in so many waits out the grace, so that even the last step must survive.
LATE_CUTS = 5


def chance_for_cuts(board: Board) -> random.Random:
    """It prints the options that repeat the run."""
    print(f"     --cuts {board.options.cuts} --seed {board.options.seed}")
    return random.Random(board.options.seed)


def slow_the_disk(machine: Machine) -> None:
    unlimited = dict.fromkeys(("bps", "bps_rd", "bps_wr", "iops_rd", "iops_wr"), 0)
    machine.ask_qemu(
        "block_set_io_throttle", device="flash", iops=FLASH_OPERATIONS_A_SECOND, **unlimited
    )


def cut_soon(
    machine: Machine, shown: list[float], number: int, chance: random.Random
) -> list[float]:
    """Given when each step showed, returns its age at the cut."""
    if number % LATE_CUTS == 1:
        time.sleep(GRACE)
        # An early cut leaves no time to ask.
        machine.requires_no_panic()
    else:
        time.sleep(chance.uniform(0, 0.6))
    cut = time.monotonic()
    machine.cut_power()
    return [cut - moment for moment in shown]


def fetch_saves(machine: Machine, saves: Path) -> Path:
    """A copy, so that only the game itself ever repairs what is on the disk."""
    complaint = machine.run(f"mkdir -p {SAVES}; tar -czf /tmp/saves.tgz -C {SAVES} .")
    check(not complaint, f"tar complained: {complaint}")
    archive = machine.run("base64 /tmp/saves.tgz")
    with tarfile.open(fileobj=io.BytesIO(base64.b64decode(archive))) as files:
        files.extractall(saves)
    return saves


def surviving_moves(board: Board, machine: Machine) -> list[str]:
    mock = Reference(board.offline, Hardware(), fetch_saves(machine, board.folder()))
    with closing(mock):
        state = mock.do()
        requires_no_damage(mock.saves)
        return state.moves
