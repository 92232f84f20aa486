"""A board in a club, whose teacher's program runs on the host."""

import contextlib
import time
import urllib.error

from board import Board
from checks import check, eventually
from machine import GUEST_ADDRESS, HOST_ADDRESS, Hardware
from player import tap_at
from process import PLAY, Process
from teacher import Teacher

# On the club's screen, which has no mock to match: Back, and the left end of Find my name.
BACK, FIND_NAME = (720, 430), (530, 358)
ACCENT = b"\xa4\x2d\x00"
SOLVED = r'<a class="cell solved"'


def sets_homework(teacher: Teacher) -> str:
    """One problem, which e5 solves. Returns the path of its grid."""
    sheet = teacher.post("homework", title="Sample")
    stones = {"black": "a5 b5 c5 d5", "white": "a1 c2 e1 g2", "to_move": "black"}
    teacher.post(f"{sheet}/position", size=9, rule="freestyle", **stones)

    def is_set() -> bool:
        # It is refused until the solver has checked it.
        with contextlib.suppress(urllib.error.HTTPError):
            return bool(teacher.post(f"{sheet}/set", title="Sample", group="A"))
        return False

    eventually(is_set, "the homework cannot be set")
    return sheet


def club(board: Board) -> None:
    """The board joins a club, does homework with the cable out, and hands it in."""
    teacher = Teacher(board.options.host_binary, board.folder(), "王芳\n李明\n")
    board.callback(teacher.close)
    grid = sets_homework(teacher)
    port = int(teacher.finds("devices", r'id="address">127\.0\.0\.1:(\d+)'))
    machine = board.switch_on(Hardware(host_port=port))
    machine.run(f"ip address add {GUEST_ADDRESS}/24 dev eth0")
    player, game = board.player(machine), Process(machine, f"{PLAY} --join {HOST_ADDRESS}")

    # The mock gets the club by stick, so whatever the teacher sees has come from the board.
    teacher.post("devices/stick", folder=player.reference.stick)
    player.reference.do("press players", "press usb", "press import", "settle", "press yes")
    player.reference.do("settle", "press back", "press back")

    teacher.post("devices/admit", asker=teacher.finds("devices", r'name="asker" value="([^"]+)"'))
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
    check(player.state.fields["puzzle"]["status"] == "solved", "the problem is not solved")
    check(SOLVED not in teacher.get(grid), "the work came in with the cable out")
    machine.ask_qemu("set_link", name="cable", up=True)
    teacher.finds(grid, SOLVED)
    player.sees_mock("after handing in")

    print(f"     peak resident memory: {game.peak_memory() / 1e6:.1f} MB")
    check(game.peak_memory() <= 32e6, "the game takes more than 32 MB")
