"""Saves that an earlier release wrote."""

import shutil
import tempfile
import time
from pathlib import Path

from board import Board
from checks import check, eventually
from machine import Machine
from process import PLAY, SAVES, Process

from .storage import saved_moves, slow_the_disk

VERSION_1 = Path(__file__).parents[2] / "data/saves/v1"
# Seconds after the start. On the slowed disk the upgrade takes longer than the last of them.
CUTS = (0.3, 0.8, 1.3)


def has_upgraded(machine: Machine) -> bool:
    return machine.succeeds(f"grep -q '^version = 2' {SAVES}/game.txt")


def upgrade(board: Board) -> None:
    """Cuts during the upgrade lose nothing, play goes on, and the old file is kept."""
    sample = VERSION_1 / "scores"
    with tempfile.TemporaryDirectory() as contents:
        shutil.copytree(sample, Path(contents) / Path(SAVES).name)
        board.format_disk(Path(contents))

    unfinished = 0
    machine = board.switch_on()
    for delay in CUTS:
        board.player(machine)
        slow_the_disk(machine)
        Process(machine, PLAY)
        time.sleep(delay)
        machine = board.switch_on()
        check(saved_moves(machine) == ["e5", "d4", "c3"], f"a cut after {delay} s lost the game")
        unfinished += not has_upgraded(machine)
    check(unfinished > 0, "no cut came before the end of the upgrade")

    player = board.player(machine)
    player.reference.install(sample)
    game = Process(machine, PLAY)
    player.sees_mock("after the upgrade")
    player.requires(moves=["e5", "d4", "c3"], score=[1, 1])
    player.tap("a9", "e6", "b9", "e7", "c9", "e8", "d9", "e9")
    # The second player opened this game, and so has Black.
    player.requires(score=[1, 2])
    eventually(lambda: machine.succeeds(f"test -s {SAVES}/records/000005.sgf"), "no new record")
    check(not game.output(), f"the game complained: {game.output()}")

    check(has_upgraded(machine), "the save is still in the old format")
    kept = machine.run(f"cat {SAVES}/version-1/game.txt")
    check(kept.split() == (sample / "game.txt").read_text().split(), f"the old file became {kept}")
