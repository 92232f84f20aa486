"""Power cuts in everything else that is saved: players, puzzles, rated results and studies."""

import itertools
import random
import string
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from board import Board
from machine import Machine
from panels import Panel
from player import PAUSE
from process import PLAY, Process
from rehearsal import OPTIONS, Rehearsal, Step, contents
from support.checks import CheckError, check, eventually

from .cuts import GRACE, chance_for_cuts, cut_soon, fetch_saves, slow_the_disk
from .storage import endless_moves

Activity = Callable[[Rehearsal, random.Random], None]
STUDY_POINTS = [f"{letter}{row}" for letter in "acegikmo" for row in range(1, 16, 2)]


def add_player(mock: Rehearsal, chance: random.Random) -> None:
    mock.press("players")
    taken = {player["name"].lower() for player in mock.state["players"]}
    names = ["".join(pair) for pair in itertools.product(string.ascii_lowercase, repeat=2)]
    name = chance.choice([name for name in names if name not in taken])
    if "add" not in mock.state["buttons"]:
        mock.press("last")
    mock.press("add", f"face_{chance.randint(1, 20)}")
    if mock.state["screen"] == "face":
        mock.press("next")
    mock.press(*(f"key_{letter}" for letter in name), "done")


def solve_puzzles(mock: Rehearsal, chance: random.Random) -> None:
    for way_in in ["puzzles", "next"][: chance.randint(1, 2)]:
        mock.press(way_in)
        for point in mock.solution():
            if mock.state["puzzle"]["status"] == "open":
                mock.play(point)
        check(mock.state["puzzle"]["status"] == "solved", "the solution did not solve it")


def lose_rated_game(mock: Rehearsal, _: random.Random) -> None:
    """Its ending changes the game, the players and the records."""
    mock.press("computer", "start")
    if "yes" in mock.state["buttons"]:
        mock.press("yes")
    mock.play(next(point for point in ("e5", "d4") if point not in mock.state.moves))
    mock.press("surrender", "yes")


def study(mock: Rehearsal, chance: random.Random) -> None:
    mock.press("study")
    mock.play(*chance.sample(STUDY_POINTS, chance.randint(2, 5)))
    if chance.random() < 0.5:
        mock.press("save")


def edit_study(mock: Rehearsal, chance: random.Random) -> None:
    """A variation, and then a comment on it or its deletion."""
    first, second, instead = chance.sample(STUDY_POINTS, 3)
    mock.press("study")
    mock.play(first, second)
    mock.press("previous")
    mock.play(instead)
    if chance.random() < 0.5:
        mock.press("more", "write_comment", f"key_{chance.choice('abc')}", "done")
    else:
        mock.press("delete")


def rename_player(mock: Rehearsal, chance: random.Random) -> None:
    """The guest is given a name in the same way."""
    mock.press("players", "progress", "rename", "next")
    if mock.state["name"]:
        mock.press("erase")
    mock.press(f"key_{chance.choice(string.ascii_lowercase)}", "done")


def delete_player(mock: Rehearsal, chance: random.Random) -> None:
    """This renews the backup too."""
    if not mock.state["player"]["name"]:
        return rename_player(mock, chance)
    return mock.press("players", "progress", "delete", "yes")


def play_moves(mock: Rehearsal, chance: random.Random) -> None:
    mock.press("two_players", "start")
    if "yes" in mock.state["buttons"]:
        mock.press("yes")
    mock.play(*endless_moves(chance, [])[:4])


def change_setting(mock: Rehearsal, _: random.Random) -> None:
    """Twice, so that settings.txt is replaced as well as made."""
    mock.press("settings", "screensaver_15", "screensaver_off")


def await_step(machine: Machine, step: Step) -> None:
    expected = step.picture.cut(step.area)
    try:
        eventually(
            lambda: machine.screen().cut(step.area) == expected,
            f"the screen differs from the mock's after {step.touches}",
        )
    except CheckError:
        step.picture.save_png(machine.work / "expected.png")
        raise


def perform(machine: Machine, steps: list[Step]) -> tuple[Panel, list[float]]:
    """Starts the game, and slows the disk. Returns when each step showed."""
    panel, game = Panel(machine, "gslX680"), Process(machine, f"{PLAY} {OPTIONS}")
    await_step(machine, steps[0])
    check(not game.output(), f"the game complained: {game.output()}")
    shown = [0.0]
    slow_the_disk(machine)
    for step in steps[1:]:
        time.sleep(PAUSE)
        panel.touch(*step.touches)
        await_step(machine, step)
        shown.append(time.monotonic())
    return panel, shown


def steps_lost(board: Board, saves: Path, mock: Rehearsal, ages: list[float]) -> int:
    """The saves must be those of a recent step, in every part."""
    found = contents(board.offline, saves)
    for lost, age in enumerate(reversed(ages)):
        expected = contents(board.offline, mock.saves_without_last(lost))
        if found == expected:
            return lost
        if age > GRACE:
            break
    raise CheckError(f"the disk has {found}, but {age:.1f} s before the cut there was {expected}")


def cut_in_turn(board: Board, activities: list[Activity], count: int) -> None:
    chance = chance_for_cuts(board)
    machine = board.switch_on()
    saves = fetch_saves(machine, board.folder())
    outcomes: Counter[tuple[str, int]] = Counter()

    for number, activity in enumerate(itertools.islice(itertools.cycle(activities), count)):
        # A seed gives other puzzles and moves on 64 bits, so this mock cannot be native.
        with Rehearsal(board.emulated, saves) as mock:
            mock.go_to_menu()
            activity(mock, chance)
            if number < len(activities):
                # Otherwise a game that saved nothing would pass.
                before, after = saves, mock.saves_without_last(0)
                is_new = contents(board.offline, before) != contents(board.offline, after)
                check(is_new, f"{activity.__name__} leaves nothing to lose")
            _, shown = perform(machine, mock.steps)
            ages = cut_soon(machine, shown, number, chance)
            machine = board.switch_on()
            saves = fetch_saves(machine, board.folder())
            outcomes[activity.__name__, steps_lost(board, saves, mock, ages)] += 1

    for (name, lost), cuts in sorted(outcomes.items()):
        print(f"     {name}: cuts that lost the last {lost} steps: {cuts}")


def activity_cuts(board: Board) -> None:
    """QEMU is killed as a player, a puzzle, a result or a study is saved; all of them survive."""
    cut_in_turn(board, [add_player, solve_puzzles, lose_rated_game, study], board.options.cuts)


def edit_cuts(board: Board) -> None:
    """The same, as a study is edited, and as a player is renamed or deleted."""
    activities: list[Activity] = [edit_study, rename_player, edit_study, delete_player]
    cut_in_turn(board, activities, board.options.cuts)


def fat_cuts(board: Board) -> None:
    """With the data folder on FAT, settings, results, games and studies survive cuts too."""
    board.format_disk(fat=True)
    activities: list[Activity] = [lose_rated_game, change_setting, play_moves, study]
    cut_in_turn(board, activities, (board.options.cuts + 1) // 2)
