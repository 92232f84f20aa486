"""The main job: two people play on the stock board."""

from board import Board
from player import tap_at
from process import OLD_KERNEL, PLAY, Process
from support.checks import check, eventually


def old_kernel(board: Board) -> None:
    """The filter hides the system calls that are newer than Linux 3.4, and no others."""
    machine = board.switch_on()
    for launcher, newer in (("", "present"), (OLD_KERNEL, "missing")):
        found = machine.run(f"{launcher} board-rig probe").splitlines()
        expected = ["process_vm_writev present", f"getrandom {newer}", f"statx {newer}"]
        check(found == expected, f"expected {expected}, found {found}")


def match(board: Board) -> None:
    """A win, a draw and a surrender, on 9x9 and 15x15, to the exit screen."""
    machine = board.switch_on()
    player, game = board.player(machine), Process(machine, PLAY)
    # Points in one row or column make the panel leave an axis out of its report.
    player.opens_game("c5", "a9", "d5", "i9", "e5", "i1", "e4")
    check(machine.succeeds(f"grep 'Seccomp:.2' /proc/{game.pid}/status"), "the filter is off")
    player.press("undo")
    player.tap("e5", "f5")
    player.requires(moves=["c5", "a9", "d5", "i9", "e5", "i1", "f5"])
    player.slide("c3", "a1")
    player.tap("g5")
    player.requires(result={"winner": "black", "by": "five"}, score=[1, 0])
    machine.screen().save_png(board.work / "match.png")

    player.press("again")
    player.tap("e5")
    player.press("draw", "yes")
    player.requires(result={"winner": None, "by": "agreement"}, score=[1, 0])

    player.press("menu", "two_players", "size_15", "start")
    player.tap("o15", "o15")
    player.requires(moves=["o15"])
    player.press("surrender", "yes")
    player.requires(result={"winner": "black", "by": "surrender"})

    player.press("menu", "exit")
    player.panel.touch(*tap_at(player.state.button("yes")))
    check(game.wait() == 0, "the game ended with an error")
    player.sees_black()


def idle(board: Board) -> None:
    """Waiting for a touch takes no wake-ups, and the game stays within 32 MB."""
    machine = board.switch_on()
    player, game = board.game_in_progress(machine)

    # The last save may still be under way at first.
    eventually(game.sleeps_soundly, "the game never sleeps for five seconds on end")
    asleep = game.wake_ups()
    player.tap("d4")
    check(game.wake_ups() > asleep, "the count does not notice wake-ups")

    peak = game.peak_memory()
    print(f"     peak resident memory: {peak / 1e6:.1f} MB")
    check(peak <= 32e6, "the game takes more than 32 MB")
