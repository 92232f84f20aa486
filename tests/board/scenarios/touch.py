"""Every kind of touch device, and the ways in which one fails."""

from board import Board
from machine import Hardware
from panels import DIALECTS, Panel, Tablet
from support.checks import check, eventually


def dialects(board: Board) -> None:
    """Taps and a held finger on each of the board's four touch drivers."""
    machine = board.switch_on()
    for dialect in DIALECTS:
        panel = Panel(machine, dialect)
        player, game = board.game_in_progress(machine, panel)
        player.tap("i9", "a1")
        player.slide("c3", "f3")
        check(game.stop("TERM") == 0, f"the game ended with an error on {dialect}")
        panel.unplug()


def tablet(board: Board) -> None:
    """An absolute pointer with BTN_LEFT is found, although event0 is a power button."""
    machine = board.switch_on(Hardware(tablet=True))
    first = machine.run("cat /sys/class/input/event0/device/name")
    check(first == "gpio-keys", f"event0 is {first}, so nothing has to be found")
    player, _ = board.game_in_progress(machine, Tablet(machine))
    player.slide("c3", "f3")


def overflow(board: Board) -> None:
    """When the kernel drops events, a held finger neither sticks nor plays a stone."""
    machine = board.switch_on()
    panel = Panel(machine, "gslX680")
    player, game = board.game_in_progress(machine, panel)
    x, y = player.state.point("c3")
    before = machine.screen()
    panel.touch(f"down {x} {y}")
    eventually(lambda: machine.screen() != before, "a held finger shows nothing")

    machine.run(f"kill -STOP {game.pid}")
    panel.touch(*(f"move {x + step % 2} {y}" for step in range(200)), "up")
    panel.finish()
    machine.run(f"kill -CONT {game.pid}")
    player.sees_mock("after the overflow")
    player.tap("d4")


def unplug(board: Board) -> None:
    """The screen shows that the panel has gone, and play goes on when another one comes."""
    machine = board.switch_on()
    panel = Panel(machine, "gslX680")
    player, _ = board.game_in_progress(machine, panel)
    before = machine.screen()
    panel.unplug()
    eventually(lambda: machine.screen() != before, "the screen does not show the loss")
    machine.screen().save_png(board.work / "unplug.png")

    player.panel = Panel(machine, "ft5x0x-mt")
    player.sees_mock("after the panel's return")
    player.tap("d4")
