"""Saves that an earlier release wrote."""

import random
from pathlib import Path

from board import Board
from machine import Machine
from panels import Panel
from player import Player
from process import PLAY, SAVES, Process
from rehearsal import contents
from support.checks import check, eventually

from .cuts import chance_for_cuts, fetch_saves, slow_the_disk

SAMPLES = Path(__file__).parents[2] / "data/saves"


def start_upgrade(board: Board, sample: Path) -> tuple[Machine, int]:
    """A board that has yet to see these saves, and the writes that mounting its disk took."""
    board.install_saves(sample)
    machine = board.switch_on()
    return machine, machine.disk_writes()


def count_writes(board: Board, sample: Path) -> int:
    """Those of an upgrade that nothing stops."""
    machine, before = start_upgrade(board, sample)
    Panel(machine, "gslX680")
    Process(machine, PLAY)
    # The first backup is its last step.
    eventually(lambda: machine.succeeds(f"test -s {SAVES}/gomoku.db.backup"), "it never ends")
    return machine.disk_writes() - before


def cut_upgrade(board: Board, sample: Path, writes: int) -> Machine:
    machine, before = start_upgrade(board, sample)
    Panel(machine, "gslX680")
    slow_the_disk(machine)
    Process(machine, PLAY)
    eventually(lambda: machine.disk_writes() - before >= writes, f"there is no write {writes}")
    machine.cut_power()
    return board.switch_on()


def survives_cuts(board: Board, version: int, name: str, chance: random.Random) -> Player:
    """Leaves the game running on the disk of the last cut."""
    cuts, sample = (board.options.cuts + 1) // 2, SAMPLES / f"v{version}" / name
    whole, writes = contents(board.offline, sample), count_writes(board, sample)
    # One in each part of the upgrade, and the earliest last.
    moments = [1 + int((part + chance.random()) / cuts * (writes - 1)) for part in range(cuts)]
    print(f"     version {version}: cuts after {moments} of {writes} writes")
    for moment in reversed(moments):
        machine = cut_upgrade(board, sample, moment)
        found = contents(board.offline, fetch_saves(machine, board.folder()))
        check(found == whole, f"a cut after {moment} writes left {found}, and not {whole}")

    player = board.player(machine)
    player.reference.install(sample)
    player.reference.do("settle")
    game = Process(machine, PLAY)
    player.sees_mock("after the upgrade")
    check(not game.output(), f"the game complained: {game.output()}")
    kept = machine.run(f"cat {SAVES}/version-{version}/game.txt")
    check(kept.split() == (sample / "game.txt").read_text().split(), f"the old file became {kept}")
    return player


def upgrade(board: Board) -> None:
    """Cuts while each release's saves are upgraded lose nothing, and the old files are kept."""
    chance = chance_for_cuts(board)

    player = survives_cuts(board, 1, "scores", chance)
    player.requires(moves=["e5", "d4", "c3"], score=[1, 1])
    player.press("surrender", "yes")
    # The second player opened this game, and so has Black.
    player.requires(score=[1, 2])
    player.press("menu", "records")
    player.requires(records=5)

    player = survives_cuts(board, 2, "pending-results", chance)
    player.tap("d4")
    player.requires(moves=["e5", "d4"], score=[1, 1])
    player.press("menu", "players")
    ratings = {it["name"]: it["rating"] for it in player.state["players"]}
    check(ratings == {"": 600, "Mum": 566, "Dad": 634}, f"the ratings are {ratings}")
