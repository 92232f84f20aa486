"""Framebuffers other than the stock one, as it is after a boot."""

import time
import zlib
from functools import partial

from board import Board
from machine import Hardware
from panels import Panel
from picture import Picture
from process import PLAY, Process
from support.checks import check, eventually


def page_offset(board: Board) -> None:
    """The game draws, opaquely, on the page that an earlier program left on show."""
    machine = board.switch_on()
    menu = board.player(machine).reference.picture().as_stock_memory()

    # QEMU's displays show no page but the first, so this looks at the memory.
    def holds_menu(page: int) -> bool:
        found = machine.run(
            f"dd if=/dev/fb0 bs={len(menu)} skip={page} count=1 status=none | crc32"
        )
        return int(found, 16) == zlib.crc32(menu)

    for page in (1, 2):
        machine.run(f"echo 0,{page * machine.hardware.height} >/sys/class/graphics/fb0/pan")
        game = Process(machine, PLAY)
        eventually(partial(holds_menu, page), f"page {page} does not hold the menu")
        game.stop("TERM")


def depths(board: Board) -> None:
    """16 bits a pixel at 800x480, and 24 at 1024x600."""
    for hardware in (Hardware(bits=16), Hardware(1024, 600, bits=24)):
        machine = board.switch_on(hardware)
        bits = int(machine.run("cat /sys/class/graphics/fb0/bits_per_pixel"))
        check(bits == hardware.bits, f"the kernel chose {bits} bits, not {hardware.bits}")
        board.game_in_progress(machine)


def sizes(board: Board) -> None:
    """The smallest and the largest screen: 480x272 and 1920x1080."""
    for hardware in (Hardware(480, 272), Hardware(1920, 1080)):
        board.game_in_progress(board.switch_on(hardware))


def rotate(board: Board) -> None:
    """--rotate 180 turns the picture and the touches."""
    machine = board.switch_on()
    player = board.player(machine, Panel(machine, "gslX680", lambda x, y: (1 - x, 1 - y)))
    player.view = Picture.upside_down
    Process(machine, f"{PLAY} --rotate 180")
    player.opens_game("e5", "a9", "i2")


def console(board: Board) -> None:
    """Where there is a text console, it keeps off the game's picture and comes back afterwards."""
    machine = board.switch_on()
    machine.run("mv /dev/tty0.hidden /dev/tty0; echo 1 >/sys/class/vtconsole/vtcon1/bind")
    player, game = board.game_in_progress(machine)
    machine.run("echo Some text >/dev/tty0")
    time.sleep(0.5)
    player.sees_mock("after text was sent to the console")

    game.stop("TERM")
    machine.run(r"printf '\033[41m\033[2J' >/dev/tty0")

    def is_red() -> bool:
        red, green, blue = machine.screen().rgb[-3:]
        return red > green == blue == 0

    eventually(is_red, "the console did not come back")
