"""The club's laptop, its boards and its stick, and what the tally knows of each."""

import argparse
import datetime
import random
import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from support.checks import eventually
from support.mock import Mock, players
from support.switch import run
from support.teacher import Teacher, enrol

from . import audit
from .desk import Desk, on_day
from .tally import Homework, Pupil, Tally, Work

FIRST_DAY = datetime.date(2031, 9, 1)
PUPILS_A_GROUP = 10
PROBLEMS_A_SHEET = 3


def requires_none(differences: Callable[[], Iterable[str]]) -> None:
    """Work may still be on its way."""
    eventually(lambda: not list(differences()), lambda: "\n".join(list(differences())[:20]))


def make_image(binary: Path, image: Path) -> None:
    """The data folder that the boards are cloned from, after its maker has tried a game."""
    mock = Mock([binary], ["--data-dir", image])
    mock.do("press two_players", "press start", "play e5", "press surrender", "press yes")
    mock.quit()


class School(ExitStack):
    def __init__(self, options: argparse.Namespace) -> None:
        super().__init__()
        self.binary: Path = options.binary
        self.folder: Path = options.folder
        self.club, self.stick = self.folder / "club", self.folder / "stick"
        self.chance = random.Random(options.seed)
        self.days = [
            str(FIRST_DAY + datetime.timedelta(weeks=it)) for it in range(options.weeks + 1)
        ]
        self.week = 0
        self.desks: list[Desk] = []
        # The path of each sheet's grid, a week at a time.
        self.sheets: list[str] = []
        self.on_stick: set[Work] = set()
        self.events: Counter[str] = Counter()

        places = (divmod(index, PUPILS_A_GROUP) for index in range(2 * options.boards))
        pupils = [
            Pupil(f"Sample {group + 1}{card}", chr(ord("A") + group), card + 1)
            for group, card in places
        ]
        self.tally = Tally(pupils)
        enrol(self.binary, self.club, [(pupil.name, pupil.group) for pupil in pupils])
        ids = players([self.binary], self.club)
        self.ids = {pupil: ids[pupil.name]["id"] for pupil in pupils}
        self.stick.mkdir()
        # A program that is killed leaves libfaketime's files there.
        run("mount -t tmpfs clocks /dev/shm")
        run("ip address add 192.168.1.2/24 dev switch")
        self.start_club()
        self.callback(lambda: self.teacher.kill())
        printed = self.teacher.get("pupils/cards")
        cards = dict(re.findall(r'<h2><bdi>(.*?)</bdi>.*?class="address">(.*?)<', printed))
        self.cards = {pupil: cards[pupil.name] for pupil in pupils}

    def start_club(self) -> None:
        self.teacher = Teacher([*on_day(self.days[self.week]), self.binary], self.club)

    def online(self) -> list[Desk]:
        return [desk for desk in self.desks if desk.is_online]

    def hand_in(self, work: Iterable[Work]) -> None:
        self.tally.hand_in(work, self.week)

    def awaits_online_work(self) -> None:
        """Until the teacher's pages show all that the boards with a cable have."""
        for desk in self.online():
            self.hand_in(desk.work)
        # Homework can come in late, but only a sheet that has news is read again.
        news = (work for work, week in self.tally.arrived.items() if week == self.week)
        for sheet in {work.sheet for work in news if isinstance(work, Homework)}:
            requires_none(partial(audit.in_grid, self.teacher, self.tally, sheet, PROBLEMS_A_SHEET))
        this_week = range(self.week, self.week + 1)
        requires_none(partial(audit.in_reports, self.teacher, self.tally, this_week, self.days))

    def stick_to_club(self) -> None:
        self.teacher.post("devices/stick", folder=self.stick)
        self.hand_in(self.on_stick)

    def stick_to(self, desk: Desk) -> None:
        desk.merge_with_stick()
        self.on_stick |= desk.work
        desk.work |= self.on_stick
        self.events["merges of a board with the stick"] += 1
