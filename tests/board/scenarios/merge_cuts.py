"""Power cuts while a board merges with its club, by cable and by stick."""

import shutil
import time
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path

from board import Board
from fat import MOUNT_FAT
from machine import GUEST_ADDRESS, HOST_ADDRESS, Hardware, Machine
from panels import Panel
from player import PAUSE
from process import PLAY, SAVES, Process
from reference import Reference, mock_in_guest
from rehearsal import Rehearsal
from support.checks import check, eventually
from support.mock import Mock, players
from support.program import output_of
from support.saves import requires_no_damage

from .activities import await_step, perform
from .club import open_club
from .cuts import chance_for_cuts, fetch_saves
from .sticks import STICK

SEAT_BOTH = ["players", "player_2", "back", "two_players", "seat_2", "player_3", "start"]
SHORT_GAME = ["play e5", "press surrender", "press yes"]
ANOTHER_GAME = ["press again", *SHORT_GAME]
PLUG_IN = f"ip address add {GUEST_ADDRESS}/24 dev eth0"
# On the slowed disk, about as long as a merge takes.
LONGEST_DELAY = 1.5


class Club:
    """Its two pupils play each other on the board, and also elsewhere."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.played = 1
        self.teacher, self.hardware = open_club(board)
        self.elsewhere, self.stick = board.folder(), board.folder()
        self.teacher.post("devices/stick", folder=self.stick)
        self.play_elsewhere(*(f"press {button}" for button in SEAT_BOTH), *SHORT_GAME)
        board.install_saves(self.elsewhere)
        self.machine = board.switch_on(self.hardware)
        self.machine.run(PLUG_IN)
        Panel(self.machine, "gslX680")
        game = Process(self.machine, f"{PLAY} --join {HOST_ADDRESS}")
        self.teacher.admit()
        self.teacher.finds("devices", "<bdi>王芳</bdi>")
        game.stop("TERM")
        self.restart()

    def _sync(self, stick: Path, saves: Path) -> None:
        output_of([*self.board.offline, "sync", stick, "--data-dir", saves])

    def play_elsewhere(self, *lines: str) -> None:
        """The games reach the club, and its stick."""
        self._sync(self.stick, self.elsewhere)
        mock = Mock(self.board.offline, ["--data-dir", self.elsewhere])
        mock.do(*lines)
        mock.quit()
        self._sync(self.stick, self.elsewhere)
        self.teacher.post("devices/stick", folder=self.stick)

    def restart(self) -> None:
        """A cut. The board has no address afterwards, so it cannot reach the club."""
        self.machine.cut_power()
        self.machine = self.board.switch_on(self.hardware)

    def games(self, saves: Path) -> list[int]:
        """Each pupil's."""
        found = players(self.board.on_host, saves).values()
        return [pupil["wins"] + pupil["losses"] for pupil in found]

    def games_on_the_boards_stick(self) -> list[int]:
        """As a new board finds them."""
        stick, reader = self.board.folder(), self.board.folder()
        self.board.stick.copy_to(stick)
        self._sync(stick, reader)
        return self.games(reader)

    def requires_games(self, where: str, found: list[int], is_merged: bool, had: list[int]) -> None:
        due = [self.played] * 2 if is_merged else had
        is_sound = all(
            least <= count <= self.played for least, count in zip(due, found, strict=True)
        )
        check(
            is_sound, f"{where} has {found} games; {due} were confirmed, and {self.played} played"
        )

    def saves(self) -> Path:
        return fetch_saves(self.machine, self.board.folder())


def games(board: Board, saves: Path) -> list[int]:
    """Each pupil's, once the game has started on a copy of these saves."""
    with closing(Reference(board.offline, Hardware(), saves)) as mock:
        listed = mock.do("press menu", "press players")["players"]
        requires_no_damage(mock.saves)
        return [player["games"] for player in listed[1:]]


def await_a_write(machine: Machine) -> None:
    before = machine.disk_writes()
    eventually(lambda: machine.disk_writes() > before, "the merge writes nothing")


def cut_by_cable(club: Club, delay: float) -> bool:
    with Rehearsal(club.board.offline, club.saves()) as mock:
        perform(club.machine, mock.steps)
    club.machine.requires_no_panic()
    club.machine.run(PLUG_IN)
    await_a_write(club.machine)
    time.sleep(delay)
    club.restart()
    return False


def cut_by_stick(club: Club, delay: float) -> bool:
    """Returns whether the screen had said that all was merged."""
    club.board.stick.format(club.stick)
    had = club.games_on_the_boards_stick()
    club.machine.run(f"{MOUNT_FAT} /dev/vdb {STICK}")
    with Rehearsal(club.board.offline, club.saves()) as mock:
        shutil.copytree(club.stick, mock.stick, dirs_exist_ok=True)
        mock.press("menu", "players", "usb", "import")
        check(mock.state.says("Merged with"), f"the mock says {mock.state['text']}")
    *before, merge = mock.steps
    panel, _ = perform(club.machine, before)
    time.sleep(PAUSE)
    panel.touch(*merge.touches)
    if delay > LONGEST_DELAY * 2 / 3:
        # The moment at which a cut would hurt most.
        await_step(club.machine, merge)
        # Asking delays the cut, so only half of these do.
        if delay > LONGEST_DELAY * 5 / 6:
            club.machine.requires_no_panic()
    else:
        await_a_write(club.machine)
        time.sleep(delay)
    is_confirmed = club.machine.screen() == merge.picture
    club.restart()
    # The merge writes to the stick too.
    left = club.games_on_the_boards_stick()
    club.requires_games("the stick", left, is_confirmed, had)
    return is_confirmed


def merge_cuts(board: Board) -> None:
    """QEMU is killed as it merges with a club or a stick; no game is lost, or counted twice."""
    chance, club = chance_for_cuts(board), Club(board)
    kept = [1, 1]
    outcomes: Counter[tuple[str, str]] = Counter()
    for number in range(board.options.cuts):
        club.play_elsewhere(*ANOTHER_GAME * 3)
        mock_in_guest(club.machine, f"--data-dir {SAVES}", *ANOTHER_GAME, "press menu", "settle")
        club.played += 4
        before = [count + 1 for count in kept]
        cut = (cut_by_stick, cut_by_cable)[number % 2]
        is_confirmed = cut(club, chance.uniform(0, LONGEST_DELAY))
        kept = games(board, club.saves())
        club.requires_games("the board", kept, is_confirmed, before)
        share = "none" if kept == before else "all" if kept == [club.played] * 2 else "some"
        outcomes[cut.__name__, "all, and said so" if is_confirmed else share] += 1

    # No cut may have left anything that keeps a merge from finishing, on either side.
    played = club.played
    club.machine.run(PLUG_IN)
    Panel(club.machine, "gslX680")
    Process(club.machine, PLAY)
    count = f"gomoku players --data-dir {SAVES} | awk 'NR > 2 {{ print $3 + $5 }}'"
    whole = f"{played}\n{played}"
    eventually(lambda: club.machine.run(count) == whole, f"the board never has {played} games")
    at_club = partial(club.games, club.teacher.folder)
    eventually(lambda: at_club() == [played] * 2, f"the club never has {played} games")
    requires_no_damage(club.teacher.folder)
    for (name, share), cuts in sorted(outcomes.items()):
        print(f"     {name}: cuts by which the board had taken in {share}: {cuts}")
