"""`gomoku doctor` on real devices."""

import time
from functools import partial

from board import Board
from machine import Machine
from panels import Panel
from player import PAUSE, tap_at
from process import GOMOKU, SAVES, Process
from support.checks import check, eventually

DOCTOR = f"{GOMOKU} doctor --lang en --data-dir {SAVES}"


def has_cross(machine: Machine, x: int, y: int) -> bool:
    """Looks for its two lines near the screen's edges, where the pattern is black."""
    screen = machine.screen()
    # The panel's units are not pixels, so a position may be off by one.
    upright = any(any(screen.pixel(x + slip, 4)) for slip in (-1, 0, 1))
    return upright and any(any(screen.pixel(4, y + slip)) for slip in (-1, 0, 1))


def doctor(board: Board) -> None:
    """The doctor describes the board, names what is wrong, and its pattern follows a finger."""
    machine = board.switch_on()

    def reports(status: int, *words: str) -> None:
        found, report = machine.attempt(DOCTOR)
        check(found == status, f"the doctor ended with status {found}:\n{report}")
        check(all(word in report for word in words), f"the report lacks {words}:\n{report}")

    reports(1, "PROBLEM", "/dev/input/event0")
    panel = Panel(machine, "gslX680")
    reports(0, machine.run("uname -r"), "800x480", "32 bpp", "gslX680", "0..1024", "0..600", SAVES)

    demo = Process(machine, "sleep 1000 3</dev/fb0")
    reports(1, f"kill {demo.pid}")
    demo.stop("TERM")

    player, game = board.game_in_progress(machine, panel)
    reports(0, f"process {game.pid}")
    player.sees_mock("after the doctor's visit")
    game.stop("TERM")

    Process(machine, f"{DOCTOR} --pattern")
    primaries = {b"\xff\0\0", b"\0\xff\0", b"\0\0\xff"}
    eventually(lambda: primaries <= machine.screen().colours(), "there is no test pattern")
    for x, y in ((200, 300), (600, 20)):
        time.sleep(PAUSE)
        check(not has_cross(machine, x, y), "the cross is there before the finger")
        panel.touch(*tap_at((x, y)))
        eventually(partial(has_cross, machine, x, y), f"the cross is not at {x}, {y}")
