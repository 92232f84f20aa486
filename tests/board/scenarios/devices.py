"""Devices that the game cannot use."""

from board import Board
from machine import Machine
from panels import Panel
from process import GOMOKU, Process
from support.checks import check


def refuses(machine: Machine, command: str, *words: str) -> None:
    """The command must end with status 1 and one line, which has all the words."""
    process = Process(machine, command)
    status, message = process.wait(), process.output()
    check(status == 1, f"`{command}` ended with status {status}: {message}")
    check(len(message.splitlines()) == 1, f"`{command}` said more than a line: {message}")
    check(all(word in message for word in words), f"`{command}` did not say {words}: {message}")


def bad_devices(board: Board) -> None:
    """A missing, forbidden or wrong device gets one line with its path, and status 1."""
    machine = board.switch_on()
    play = f"{GOMOKU} --lang en --data-dir /tmp/saves"
    refuses(machine, play, "/dev/input/event0")

    panel = Panel(machine, "gslX680")
    refuses(machine, f"{play} --fb /dev/fb9", "/dev/fb9")
    refuses(machine, f"{play} --touch /dev/input/event9", "/dev/input/event9")
    refuses(machine, f"{play} --fb {panel.path}", panel.path)
    refuses(machine, f"{play} --touch /dev/fb0", "/dev/fb0")

    as_nobody = f"su nobody -c '{play}'"
    refuses(machine, as_nobody, "/dev/fb0")
    machine.run("chmod 666 /dev/fb0")
    refuses(machine, as_nobody, panel.path)

    machine.run("rm /dev/fb0")
    refuses(machine, play, "gomoku mock")


def second_game(board: Board) -> None:
    """A second game refuses, while other programs can still read the screen and the panel."""
    machine = board.switch_on()
    panel = Panel(machine, "gslX680")
    player, _ = board.game_in_progress(machine, panel)
    refuses(machine, f"{GOMOKU} --data-dir /tmp/other", "/dev/fb0", "another gomoku")
    player.sees_mock("after a second game was refused")

    machine.run("dd if=/dev/fb0 of=/dev/null count=1")
    listener = Process(machine, f"dd if={panel.path} of=/dev/null bs=16 count=1")
    player.tap("d4", "c3")
    check(listener.wait() == 0, "another program could not read the panel")
