"""Power cuts in games on two boards."""

import time
from collections import Counter
from functools import partial

from board import Board
from panels import Panel
from player import tap_at
from process import PLAY, SAVES, Process
from support.checks import check, eventually
from support.mock import BLACK_WINS, Pixel

from .cuts import chance_for_cuts, slow_the_disk, surviving_moves
from .two_boards import ACCENT, YES, boot, cable_to_a_neighbour, invite_and_join, taps_when_shown

MOST_CUTS_A_GAME = 5
# The left end of the lower button.
PLAY_AGAIN = (530, 430)
INVITER = 0


def has_stone(colour: bytes) -> bool:
    """Wood is neither this dark nor this pale."""
    return max(colour) < 100 or min(colour) > 180


class Table:
    """Its screens are read by their stones, as no mock can know which moves a cut will spare."""

    def __init__(self, board: Board) -> None:
        self.boards = cable_to_a_neighbour(board)
        self.players = [each.player(boot(each)) for each in self.boards]
        for player in self.players:
            Process(player.machine, PLAY)
        for player in self.players:
            player.sees_mock("at the start")
        invite_and_join(*self.players)
        empty = self.players[INVITER].reference.do("press start")
        self.points: list[Pixel] = [empty.point(point) for point in BLACK_WINS]
        self.games = 0

    def mover(self, ply: int) -> int:
        """The two take turns to open."""
        return (self.games + ply) % 2

    def stones(self, side: int) -> int:
        screen = self.players[side].machine.screen()
        return sum(has_stone(screen.pixel(x + 10, y + 10)) for x, y in self.points)

    def both_show(self, stones: int) -> bool:
        return self.stones(0) == self.stones(1) == stones

    def tap(self, ply: int) -> None:
        self.players[self.mover(ply)].panel.touch("wait 300", *tap_at(self.points[ply]))

    def play(self, ply: int) -> None:
        """A tap is refused while the link is down, and so is one on a stone that is there."""
        tapped_at = 0.0

        def is_on_both() -> bool:
            nonlocal tapped_at
            is_there = self.both_show(ply + 1)
            if not is_there and time.monotonic() > tapped_at + 1:
                self.tap(ply)
                tapped_at = time.monotonic()
            return is_there

        eventually(is_on_both, f"move {ply + 1} never shows on both screens")

    def cut(self, side: int, ply: int, delay: float) -> int:
        """While this move is on its way. Returns how many of the moves so far that disk lacks."""
        board, player = self.boards[side], self.players[side]
        player.machine.requires_no_panic()
        slow_the_disk(player.machine)
        self.tap(ply)
        time.sleep(delay)
        player.machine.cut_power()
        player.machine = boot(board)
        # Nothing is said until what it rests on is saved. An inviter's word rests on all its moves,
        # and a joiner's move on those before it.
        is_seen = self.stones(1 - side) > ply
        is_confirmed = is_seen and self.mover(ply) == side
        if side == INVITER:
            due = ply + is_confirmed
        else:
            due = ply if is_confirmed else max(0, ply - 1 - (self.mover(ply) == side))
        kept = surviving_moves(board, player.machine)
        check(kept == BLACK_WINS[: len(kept)], f"the disk has the moves {kept}")
        check(due <= len(kept) <= ply + 1, f"{len(kept)} moves survived, but {due} were confirmed")
        player.panel = Panel(player.machine, "gslX680")
        Process(player.machine, PLAY)
        # Only a joiner's own stone shows before the inviter has it. Any other needs no second tap.
        if is_confirmed or (is_seen and side != INVITER):
            eventually(partial(self.both_show, ply + 1), f"move {ply + 1} was seen, and is lost")
        return ply + 1 - len(kept)

    def end_game(self) -> None:
        self.games += 1
        for player in self.players:
            count = f"test $(grep -l 'RE.B+' {SAVES}/records/* | wc -l) = {self.games}"
            eventually(partial(player.machine.succeeds, count), "a game is not recorded once")

    def play_again(self) -> None:
        taps_when_shown(self.players[0], PLAY_AGAIN, ACCENT, "Play again")
        taps_when_shown(self.players[1], YES, ACCENT, "the offer of a new game")
        eventually(partial(self.both_show, 0), "no new game begins")


def link_cuts(board: Board) -> None:
    """Either of two linked boards is killed; no move is lost that the other screen has seen."""
    chance, table = chance_for_cuts(board), Table(board)
    outcomes: Counter[tuple[str, int]] = Counter()
    while left := board.options.cuts - outcomes.total():
        if table.games:
            table.play_again()
        # In the first moves, a joiner's disk may still have the game before.
        plies = chance.sample(range(3, len(BLACK_WINS)), min(left, MOST_CUTS_A_GAME))
        for ply in range(len(BLACK_WINS)):
            if ply in plies:
                side = outcomes.total() % 2
                lost = table.cut(side, ply, chance.uniform(0.3, 1.3))
                outcomes["inviter" if side == INVITER else "joiner", lost] += 1
            table.play(ply)
        table.end_game()
    for each in table.boards:
        each.switch_off()
    for (name, lost), cuts in sorted(outcomes.items()):
        print(f"     {name}: cuts after which its disk lacked {lost} of the moves: {cuts}")
