"""Being told to stop, and losing the terminal."""

from board import Board
from process import PLAY, Process
from support.checks import check


def signals(board: Board) -> None:
    """SIGTERM and SIGINT clear the screen, and the next start goes straight back into the game."""
    machine = board.switch_on()
    player, game = board.game_in_progress(machine)
    for signal, point in (("TERM", "d4"), ("INT", "c3")):
        check(game.stop(signal) == 0, f"SIG{signal} gave an error")
        player.sees_black()
        game = Process(machine, PLAY)
        player.resumes()
        player.tap(point)


def lost_terminal(board: Board) -> None:
    """The game outlives its terminal, even while it is logging to it."""
    machine = board.switch_on()
    command = f"env RUST_LOG=trace board-rig terminal {PLAY}"
    player, terminal = board.game_in_progress(machine, command=command)
    check(terminal.output(), "the game logs nothing, so it would not notice a dead terminal")
    terminal.stop("KILL")
    player.tap("d4")
    machine.run("kill -HUP $(pidof gomoku)")
    player.tap("c3")
