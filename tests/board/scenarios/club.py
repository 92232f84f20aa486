"""A board in a club, whose teacher's program runs on the host."""

import time

from board import Board
from machine import GUEST_ADDRESS, HOST_ADDRESS, Hardware
from player import tap_at
from process import PLAY, Process
from support.checks import check, eventually
from support.teacher import Teacher, enrol

from .two_boards import ACCENT

# On the club's screen, which has no mock to match: Back, and the left end of Find my name.
BACK, FIND_NAME = (720, 430), (530, 358)
SOLVED = r'<a class="cell solved"'


def open_club(board: Board) -> tuple[Teacher, Hardware]:
    """With two pupils, whose names are samples. The hardware has a cable that leads to it."""
    binary, folder = board.options.teacher, board.folder()
    enrol(binary, folder, [("王芳", "A"), ("李明", "A")])
    teacher = Teacher(["env", "GOMOKU_NET=loopback", binary], folder)
    board.callback(teacher.kill)
    return teacher, Hardware(host_port=int(teacher.address().removeprefix("127.0.0.1:")))


def club(board: Board) -> None:
    """The board joins a club, does homework with the cable out, and hands it in."""
    teacher, hardware = open_club(board)
    grid = teacher.set_homework("Sample", [("a5 b5 c5 d5", "a1 c2 e1 g2")], ["A"])
    machine = board.switch_on(hardware)
    machine.run(f"ip address add {GUEST_ADDRESS}/24 dev eth0")
    player, game = board.player(machine), Process(machine, f"{PLAY} --join {HOST_ADDRESS}")

    # The mock gets the club by stick, so whatever the teacher sees has come from the board.
    teacher.post("devices/stick", folder=player.reference.stick)
    player.reference.do("press players", "press usb", "press import", "settle", "press yes")
    player.reference.do("settle", "press back", "press back")

    teacher.admit()
    eventually(lambda: machine.screen().pixel(*FIND_NAME) == ACCENT, "no pupils have come")
    player.panel.touch("wait 400", *tap_at(BACK))
    player.sees_mock("after joining")
    player.press("players", "player_2", "back")
    teacher.finds("devices", "<bdi>李明</bdi>")

    machine.run("sync")
    writes = machine.disk_writes()
    machine.ask_qemu("set_link", name="cable", up=False)
    teacher.finds("devices", "Last seen")
    time.sleep(1)
    machine.run("sync")
    check(machine.disk_writes() == writes, "the flash is written although nothing has changed")

    player.press("homework")
    player.tap("e5")
    check(player.state["puzzle"]["status"] == "solved", "the problem is not solved")
    check(SOLVED not in teacher.get(grid), "the work came in with the cable out")
    machine.ask_qemu("set_link", name="cable", up=True)
    teacher.finds(grid, SOLVED)
    player.sees_mock("after handing in")

    print(f"     peak resident memory: {game.peak_memory() / 1e6:.1f} MB")
    check(game.peak_memory() <= 32e6, "the game takes more than 32 MB")
