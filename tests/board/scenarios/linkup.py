"""The Lianliankan solver plays our own game, which runs as another process."""

import json
import shlex
from functools import partial

from board import Board
from checks import check, eventually
from player import Player, tap_at
from process import GOMOKU, PLAY, Process

PAIRS = 32
READ = f"{GOMOKU} linkup --fb /dev/fb0"


def clear_the_mock(player: Player) -> None:
    """The mock has a deal of its own, but every game that is cleared unaided ends alike."""
    state = player.state.fields
    grid = "\n".join(" ".join(map(str, row)) for row in state["grid"])
    answer = player.machine.run(f"echo {shlex.quote(grid)} | {GOMOKU} linkup - --json")
    x, y, pitch = (state["board"][name] for name in ("x", "y", "pitch"))
    cells = [cell for pair in json.loads(answer)["pairs"] for cell in pair]
    player.reference.do(*(f"tap {x + col * pitch} {y + row * pitch}" for row, col in cells))
    player.requires(pairs_left=0)


def linkup(board: Board) -> None:
    """`linkup --fb --play` reads the screen, and clears our game by writing to the panel."""
    machine = board.switch_on()
    player, game = board.player(machine), Process(machine, PLAY)
    player.sees_mock("at the start")
    player.press("extras")
    button = tap_at(player.state.button("linkup"))
    player.reference.do(*button, "wait 1000")
    player.panel.touch(*button)
    eventually(lambda: machine.succeeds(READ), "the field was not read")

    solver = Process(machine, f"{READ} --play")

    def is_past(pairs: int) -> bool:
        return solver.output().count("\n(") > pairs or solver.has_ended()

    for pairs in range(0, PAIRS, 8):
        eventually(partial(is_past, pairs), f"the solver stalled after {pairs} pairs")
    status, output = solver.wait(), solver.output()
    check(status == 0 and f"solved: {PAIRS} pairs" in output, f"status {status}: {output}")
    clear_the_mock(player)
    player.sees_mock("when the field is clear")

    status, output = machine.attempt(f"{READ} --play 2>&1")
    check(status == 1 and "no grid" in output, f"on an empty field, status {status}: {output}")
    check(not game.has_ended(), "the game has ended")
