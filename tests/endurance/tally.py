"""What the pupils did, written down as they do it. Nothing here is read from the product."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

Score = Literal["wins", "draws", "losses"]
SCORES: tuple[Score, ...] = ("wins", "draws", "losses")
# A cell of the teacher's grid: its class, and the wrong tries.
Mark = tuple[str, int]
UNTRIED: Mark = ("untried", 0)


@dataclass(eq=False)
class Pupil:
    name: str
    group: str
    # Among the cards of their group, from 1.
    card: int

    def is_called(self, name: str) -> bool:
        """A board that is cut off has yet to hear that a name has been made longer."""
        return name != "" and self.name.startswith(name)


@dataclass(eq=False)
class Game:
    pupil: Pupil
    score: Score
    # The old release kept only sums, so reports cannot list its games.
    is_listed: bool = True


@dataclass(eq=False)
class Homework:
    pupil: Pupil
    sheet: str
    marks: list[Mark]


Work = Game | Homework


@dataclass
class Tally:
    pupils: list[Pupil]
    # All that has reached the club, with the week in which it did.
    arrived: dict[Work, int] = field(default_factory=dict)
    # The points in each tournament, by its path.
    points: dict[str, dict[Pupil, float]] = field(default_factory=dict)

    def hand_in(self, work: Iterable[Work], week: int) -> None:
        for piece in work:
            self.arrived.setdefault(piece, week)

    def scores(self, weeks: range | None = None) -> dict[str, list[int]]:
        """Each pupil's wins, draws and losses: all of them, or those that a report lists."""
        counts = Counter(
            (game.pupil, game.score)
            for game, week in self.arrived.items()
            if isinstance(game, Game) and (weeks is None or (game.is_listed and week in weeks))
        )
        return {it.name: [counts[it, score] for score in SCORES] for it in self.pupils}

    def grid(self, sheet: str, problems: int) -> dict[str, list[Mark]]:
        done = (it for it in self.arrived if isinstance(it, Homework) and it.sheet == sheet)
        marks = {work.pupil: work.marks for work in done}
        return {
            it.name: (marks.get(it, []) + [UNTRIED] * problems)[:problems] for it in self.pupils
        }
