"""Playing with a mouse."""

from board import Board
from panels import Mouse, Panel
from player import Player
from process import PLAY, Process
from support.checks import eventually
from support.mock import Pixel

MIDDLE = (400, 240)


def click(player: Player, pixel: Pixel) -> None:
    player.touch(f"click {pixel[0]} {pixel[1]}")


def mouse(board: Board) -> None:
    """With no touchscreen a mouse plays, with a pointer; either may come or go meanwhile."""
    machine = board.switch_on()
    first = Mouse(machine, MIDDLE)
    player, game = board.player(machine, first), Process(machine, PLAY)
    player.reference.do("hover {} {}".format(*MIDDLE))
    player.sees_mock("at the start, with the pointer in the middle")

    for button in ("two_players", "size_15", "start"):
        click(player, player.state.button(button))
    player.touch("hover {} {}".format(*player.state.point("h8")))
    player.requires(ghost="h8")
    for point in ("h8", "i9"):
        click(player, player.state.point(point))
    player.requires(moves=["h8", "i9"])
    eventually(game.sleeps_soundly, "with only a mouse, the game never sleeps for five seconds")

    before = machine.screen()
    first.unplug()
    eventually(lambda: machine.screen() != before, "the screen does not show the loss")
    player.panel = Mouse(machine, first.pointer)
    player.sees_mock("after another mouse was plugged in")
    click(player, player.state.point("j10"))

    player.panel = panel = Panel(machine, "gslX680")
    eventually(
        lambda: machine.succeeds(f"ls -l /proc/{game.pid}/fd | grep -q '{panel.path}$'"),
        "the game does not notice the touchscreen",
    )
    # The search for mice opens the panel too, for a moment, and a touch then would be lost.
    eventually(game.sleeps_soundly, "the game goes on searching")
    player.tap("a1", "a1")
    player.requires(moves=["h8", "i9", "j10", "a1"], ghost=None)
