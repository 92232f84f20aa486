"""The Lianliankan solver plays our own game, which runs as another process."""

import json
import shlex
from functools import partial

from board import Board
from machine import Machine
from player import Player, tap_at
from process import GOMOKU, PLAY, Process
from support.checks import check, eventually

PAIRS = 32
# On a 32-bit machine, no order clears the first deal of this seed without going round the outside.
# About one seed in 6,000 is like it.
DEAD_END = 14290
READ = f"{GOMOKU} linkup --fb /dev/fb0"


def clear_the_mock(player: Player) -> None:
    """The mock has a deal of its own, but games that had the same help end alike."""
    state = player.state.fields
    grid = "\n".join(" ".join(map(str, row)) for row in state["grid"])
    answer = player.machine.run(f"echo {shlex.quote(grid)} | {GOMOKU} linkup - --json")
    x, y, pitch = (state["board"][name] for name in ("x", "y", "pitch"))
    cells = [cell for pair in json.loads(answer)["pairs"] for cell in pair]
    player.reference.do(*(f"tap {x + col * pitch} {y + row * pitch}" for row, col in cells))
    player.requires(pairs_left=0)


def deal_by(player: Player, button: str) -> None:
    """Presses a button that deals, after which the board and the mock show different tiles."""
    tap = tap_at(player.state.button(button))
    player.reference.do(*tap, "wait 1000")
    player.panel.touch(*tap)
    eventually(lambda: player.machine.succeeds(READ), "the field was not read")


def play(machine: Machine, options: str) -> tuple[int, str]:
    """The solver's status and output. A whole game takes longer than one wait allows."""
    solver = Process(machine, f"{READ} --play {options}")

    def is_past(pairs: int) -> bool:
        return solver.output().count("\n(") > pairs or solver.has_ended()

    for pairs in range(0, PAIRS, 4):
        eventually(partial(is_past, pairs), f"the solver stalled after {pairs} pairs")
    return solver.wait(), solver.output()


def clear_by_reshuffling(player: Player) -> None:
    """Plays into a dead end, and then out of it by the game's own button."""
    status, output = play(player.machine, "--inside-only")
    check(
        status == 1 and "--reshuffle X,Y" in output,
        f"the deal of seed {DEAD_END} should leave no pair; status {status}: {output}",
    )
    left = PAIRS - output.count("\n(")

    x, y = player.state.button("reshuffle")
    status, output = play(player.machine, f"--inside-only --reshuffle {x},{y}")
    reshuffles = output.splitlines().count("reshuffle")
    check(
        status == 0 and reshuffles > 0 and f"solved: {left} pairs" in output,
        f"with --reshuffle, status {status}: {output}",
    )
    # The game's last words count the reshuffles, so they show that it saw each tap once.
    player.reference.do(*["press reshuffle"] * reshuffles)
    clear_the_mock(player)
    player.sees_mock("when the reshuffled field is clear")


def linkup(board: Board) -> None:
    """`linkup --fb --play` reads the screen, and clears our game by writing to the panel."""
    machine = board.switch_on()
    player, game = board.player(machine), Process(machine, f"{PLAY} --seed {DEAD_END}")
    player.sees_mock("at the start")
    player.press("extras")
    deal_by(player, "linkup")
    clear_by_reshuffling(player)

    deal_by(player, "again")
    status, output = play(machine, "")
    check(status == 0 and f"solved: {PAIRS} pairs" in output, f"status {status}: {output}")
    clear_the_mock(player)
    player.sees_mock("when the field is clear")

    status, output = machine.attempt(f"{READ} --play 2>&1")
    check(status == 1 and "no grid" in output, f"on an empty field, status {status}: {output}")
    check(not game.has_ended(), "the game has ended")
