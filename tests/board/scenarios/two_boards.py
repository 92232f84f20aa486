"""Two boards and a cable."""

import argparse
import random
import socket

from board import Board
from machine import Hardware, Machine
from panels import Panel
from player import PAUSE, Player, tap_at
from process import PLAY, Process
from support.checks import check, eventually

NETWORKED = Hardware(ethernet=True)
# Below the list's first row, and at the left ends of that row and of the upper button.
BELOW_TABLE, FIRST_TABLE, YES = (310, 284), (24, 50), (530, 358)
CREAM, ACCENT = b"\xf8\xe9\xc8", b"\xa4\x2d\x00"


def neighbour(board: Board) -> Board:
    """Another, with its own disks and the same image."""
    work = board.folder()
    for name in ("kernel", "initramfs", "root", "snapshots"):
        (work / name).symlink_to(board.work / name)
    return board.enter_context(Board(argparse.Namespace(**vars(board.options) | {"work": work})))


def boot(board: Board) -> Machine:
    """As in a cloned classroom: one IPv4 address for all, a new MAC at each boot, and eth0 down."""
    machine = board.switch_on(NETWORKED)
    mac = ":".join(f"{byte:02x}" for byte in b"\x02" + random.randbytes(5))
    machine.run(f"ip link set eth0 address {mac}; ip address add 192.168.1.10/24 dev eth0")
    return machine


def sockets(machine: Machine) -> int:
    """Those that a program holds. The kernel keeps closed ones for a while, with no inode."""
    return int(machine.run("awk 'FNR > 1 && $10 != 0' /proc/net/tcp* /proc/net/udp* | wc -l"))


def taps_when_shown(player: Player, pixel: tuple[int, int], colour: bytes, what: str) -> None:
    eventually(lambda: player.machine.screen().pixel(*pixel) == colour, f"{what} does not show")
    player.panel.touch(f"wait {int(PAUSE * 1000)}", *tap_at(pixel))


def both_see(players: list[Player], moves: list[str]) -> None:
    for player in players:
        player.awaits(link="connected", moves=moves)
        player.reference.do("wait 1000")
    for player in players:
        player.sees_mock(f"with the link up, after {moves}")


def cable_to_a_neighbour(board: Board) -> list[Board]:
    boards = [board, neighbour(board)]
    for each, plug in zip(boards, socket.socketpair(type=socket.SOCK_DGRAM), strict=True):
        each.plug = board.enter_context(plug)
    return boards


def invite_and_join(inviter: Player, joiner: Player) -> None:
    """Addresses and codes differ from the mocks', so these screens are known by a pixel."""
    inviter.press("two_players")
    inviter.panel.touch(*tap_at(inviter.state.button("invite")))
    joiner.panel.touch(*tap_at(joiner.state.button("join")))
    eventually(lambda: joiner.machine.screen().pixel(*BELOW_TABLE) != CREAM, "the menu stays")
    taps_when_shown(joiner, FIRST_TABLE, CREAM, "the table")
    taps_when_shown(inviter, YES, ACCENT, "the question")


def two_boards(board: Board) -> None:
    """Two boards with one IPv4 address find each other, and play through a power cut on each."""
    boards = cable_to_a_neighbour(board)
    players = inviter, joiner = [each.player(boot(each)) for each in boards]
    games = [Process(player.machine, PLAY) for player in players]
    for player in players:
        player.sees_mock("at the start")
        check(sockets(player.machine) == 0, "a socket is open before anybody has asked")

    invite_and_join(inviter, joiner)
    address = inviter.reference.do("press invite")["address"]
    joiner.reference.do("press join", "press address", f"type {address}", "press done")
    inviter.awaits(asking="访客")
    inviter.reference.do("wait 1000", "press yes")
    both_see(players, [])

    moves: list[str] = []

    def play(*points: str) -> None:
        for point in points:
            players[len(moves) % 2].tap(point)
            moves.append(point)
            both_see(players, moves)

    play("a1", "a2", "b1")
    for cut, points in ((0, ("b2", "c1", "c2")), (1, ("d1", "d2", "e1"))):
        off, other = players[cut], players[1 - cut]
        boards[cut].switch_off()
        off.reference.quit()
        other.awaits(link="waiting")
        other.sees_mock("while the other board is off")
        off.machine = boot(boards[cut])
        off.panel = Panel(off.machine, "gslX680")
        games[cut] = Process(off.machine, PLAY)
        off.reference.restart()
        both_see(players, moves)
        play(*points)
    joiner.requires(result={"winner": "black", "by": "five"}, seat="white")

    check(
        inviter.machine.succeeds("ip link set lo up; wget -qO- 127.0.0.1:6818/page.js"), "no page"
    )
    peak = max(game.peak_memory() for game in games)
    print(f"     peak resident memory: {peak / 1e6:.1f} MB")
    check(peak <= 32e6, "the game takes more than 32 MB")
    inviter.panel.touch(*tap_at(inviter.state.button("menu")))
    # The menu looks through the game for mistakes.
    inviter.reference.do("press menu", "settle")
    inviter.sees_mock("on the menu")
    eventually(lambda: not any(sockets(it.machine) for it in players), "a socket outlives the game")
    for player in players:
        player.machine.run("grep -q 'RE.B+' /data/gomoku/records/000001.sgf")
        player.machine.requires_no_panic()
