"""Disks that fail, and power that does."""

import random
import time
from collections import Counter

from board import Board
from machine import Machine
from panels import Panel
from picture import Picture
from player import Player, tap_at
from process import PLAY, SAVES, Process
from reference import mock_in_guest, picture_in_guest
from support.checks import check, eventually

from .cuts import GRACE, chance_for_cuts, cut_soon, slow_the_disk, surviving_moves

MOVES_BEFORE_A_CUT = (9, 13)


def saved_moves(machine: Machine) -> list[str]:
    """From a copy, which may be torn, as the game is running."""
    machine.run(f"rm -rf /tmp/copy; cp -r {SAVES} /tmp/copy")
    return mock_in_guest(machine, "--data-dir /tmp/copy").moves


def plays_unsaved(player: Player, point: str) -> None:
    """The move must appear, under the warning that the mock gives on the same failing disk."""
    machine, twin = player.machine, "--data-dir /data/twin"
    state = mock_in_guest(machine, f"{twin} --lang en", f"play {point}", "settle")
    check(state.says("Not being saved"), f"there is no warning in {state['text']}")
    player.panel.touch(*tap_at(player.state.point(point)))
    player.sees(picture_in_guest(machine, twin, f"play {point}"), "on a failing disk")
    player.reference.do(f"play {point}")


def bad_disk(board: Board) -> None:
    """On a full or read-only disk play goes on, with a warning; saving resumes when it can."""
    machine = board.switch_on()
    player, game = board.game_in_progress(machine)

    def make_twin() -> None:
        eventually(lambda: saved_moves(machine) == player.state.moves, "the game is not saved")
        machine.run(f"rm -rf /data/twin; cp -r {SAVES} /data/twin")

    make_twin()
    # While the journal keeps its blocks, a move needs no new ones.
    machine.run(f"rm {SAVES}/gomoku.db-journal /data/twin/gomoku.db-journal")
    # A large write is refused while there is still room for small files.
    machine.attempt("""
        mkdir /data/filler; cd /data/filler; cat /dev/zero >large; sync
        while echo >"$((count += 1))"; do sync; done
    """)
    plays_unsaved(player, "d4")
    machine.run("rm -r /data/filler; sync")
    player.tap("c3")

    make_twin()
    game.stop("TERM")
    machine.run("mount -o remount,ro /data")
    Process(machine, PLAY)
    player.sees(picture_in_guest(machine, "--data-dir /data/twin"), "on a read-only disk")
    plays_unsaved(player, "b2")


def endless_moves(chance: random.Random, opening: list[str]) -> list[str]:
    """Goes on from an opening that leaves White to move, in a pattern that never makes five."""
    sides: tuple[list[str], list[str]] = ([], [])
    for column, letter in enumerate("abcdefghi"):
        for row in range(1, 10):
            if f"{letter}{row}" not in opening:
                sides[(column // 2 + row) % 2].append(f"{letter}{row}")
    for side in sides:
        chance.shuffle(side)
    return opening + [point for pair in zip(*sides, strict=False) for point in pair]


def await_stone(machine: Machine, before: Picture, x: int, y: int) -> None:
    """Looks at one pixel beside the lines, as a whole picture from the mock is slow to make."""
    x, y = x + 10, y + 10
    eventually(lambda: machine.screen().pixel(x, y) != before.pixel(x, y), "no stone appears")


def play_on_a_slow_disk(player: Player, points: list[str]) -> list[float]:
    """Returns when each stone showed."""
    machine, state = player.machine, player.state
    before = machine.screen()
    slow_the_disk(machine)
    appeared = []
    for point in points:
        x, y = state.point(point)
        # The game takes a touch right after a lift for a bounce.
        player.panel.touch("wait 100", *tap_at((x, y)))
        await_stone(machine, before, x, y)
        appeared.append(time.monotonic())
    return appeared


def power_cuts(board: Board) -> None:
    """QEMU is killed in play; each next start is straight back in a recent state of the game."""
    chance = chance_for_cuts(board)
    machine = board.switch_on()
    player, game = board.game_in_progress(machine)
    plan = endless_moves(chance, player.state.moves)
    losses: Counter[int] = Counter()

    for number in range(board.options.cuts):
        if len(plan) - len(player.state.moves) < MOVES_BEFORE_A_CUT[1]:
            game.stop("TERM")
            player, game = board.game_in_progress(player.machine, player.panel)
        start = len(player.state.moves)
        end = start + chance.randint(*MOVES_BEFORE_A_CUT)
        ages = cut_soon(machine, play_on_a_slow_disk(player, plan[start:end]), number, chance)

        player.machine = machine = board.switch_on()
        player.panel = Panel(machine, "gslX680")
        kept = surviving_moves(board, machine)
        check(kept == plan[:end][: len(kept)], f"{kept} is not how {plan[:end]} began")
        due = start + sum(age > GRACE for age in ages)
        check(len(kept) >= due, f"{len(kept)} moves survived, but {due} were over {GRACE} s old")
        losses[end - len(kept)] += 1

        player.reference.do(*(f"play {point}" for point in kept[start:]))
        game = Process(machine, PLAY)
        player.resumes()
        check(not game.output(), f"the game complained: {game.output()}")

    for lost, cuts in sorted(losses.items()):
        print(f"     cuts that lost {lost} of the stones on the screen: {cuts}")
