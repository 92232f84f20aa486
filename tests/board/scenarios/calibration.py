"""Panels whose touches land in the wrong place."""

from board import Board
from panels import Panel
from player import Player, tap_at
from process import GOMOKU, PLAY, SAVES, Process
from support.checks import check


def mirrored(x: float, y: float) -> tuple[float, float]:
    return 1 - x, y


def swapped_and_short(x: float, y: float) -> tuple[float, float]:
    """Also uses only a part of the range that it declares, as a blue-bezel panel may."""
    return 0.8 * y, 0.8 * (1 - x)


def touch_targets(player: Player) -> None:
    """From the calibration screen's first cross, until the mock is back at its menu."""
    player.requires(screen="calibrate")
    for _ in range(5):
        target = player.state["target"]
        player.sees_mock(f"with the cross at {target}")
        player.reference.do(*tap_at(target), "wait 1000")
        player.panel.touch(*tap_at(target))
    # The word of success is too brief to be sure of seeing it.
    player.reference.do("wait 5000")


def calibrate(board: Board) -> None:
    """Swapped axes by a finger held on the menu, then a mirrored one by `gomoku calibrate`."""
    machine = board.switch_on()
    hold = f"down {machine.hardware.width // 8} {machine.hardware.height // 2}"

    panel = Panel(machine, "gslX680", swapped_and_short)
    player, game = board.player(machine, panel), Process(machine, PLAY)
    player.sees_mock("at the start")
    player.reference.do(hold, "wait 6000", "up", "wait 1000")
    panel.touch(hold)
    player.sees_mock("after a long hold")
    panel.touch("up", "wait 400")
    touch_targets(player)
    player.opens_game("e5", "a9", "i2")
    game.stop("TERM")
    panel.unplug()

    machine.run(f"rm -r {SAVES}")
    player = board.player(machine, Panel(machine, "gslX680", mirrored))
    player.reference.do(hold, "wait 6000", "up", "wait 1000")
    command = Process(machine, f"{GOMOKU} calibrate --data-dir {SAVES}")
    touch_targets(player)
    check(command.wait() == 0, f"gomoku calibrate failed: {command.output()}")
    Process(machine, PLAY)
    player.opens_game("e5", "a9", "i2")


def pointercal(board: Board) -> None:
    """tslib's /etc/pointercal corrects a mirrored panel."""
    machine = board.switch_on()
    width, height = machine.hardware.width, machine.hardware.height
    panel = Panel(machine, "gslX680", mirrored)
    one = 65536
    across, down = one * width // panel.top[0], one * height // panel.top[1]
    machine.run(f"echo {-across} 0 {one * width} 0 {down} 0 {one} >/etc/pointercal")
    board.game_in_progress(machine, panel)
