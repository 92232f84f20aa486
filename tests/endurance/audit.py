"""Lists where the club's pages, and the stores, differ from the tally."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from support.mock import players
from support.saves import ask_store, damage
from support.teacher import Teacher

from .tally import SCORES, Tally

# In a row of a report's table, after the name.
COLUMNS_OF_SCORES = slice(8, 11)


def differences(where: str, found: Mapping[str, Any], due: Mapping[str, Any]) -> Iterator[str]:
    for key in sorted({*found, *due}):
        if found.get(key) != due.get(key):
            yield f"{where}: {key} has {found.get(key)}, and not {due.get(key)}"


def rows(page: str) -> dict[str, str]:
    """What follows each name in a table."""
    return dict(re.findall(r"<bdi>([^<]+)</bdi>(?:</a>)?</th>(.*?)</tr>", page))


def in_grid(teacher: Teacher, tally: Tally, sheet: str, problems: int) -> Iterator[str]:
    cell = re.compile(r'class="cell (\w+)".*?(?:<sup>(\d+)</sup>)?</a>')
    found = {
        name: [(standing, int(misses or 0)) for standing, misses in cell.findall(row)]
        for name, row in rows(teacher.get(sheet)).items()
    }
    return differences(sheet, found, tally.grid(sheet, problems))


def in_reports(teacher: Teacher, tally: Tally, weeks: range, days: list[str]) -> Iterator[str]:
    found = {}
    term = f"from={days[weeks[0]]}&to={days[weeks[-1]]}"
    for group in {pupil.group for pupil in tally.pupils}:
        for name, row in rows(teacher.get(f"reports?group={group}&{term}")).items():
            figures = re.findall(r'<td class="figure">(.*?)</td>', row)
            found[name] = list(map(int, figures[COLUMNS_OF_SCORES]))
    return differences(f"the report {term}", found, tally.scores(weeks))


def in_standings(teacher: Teacher, tally: Tally) -> Iterator[str]:
    for path, points in tally.points.items():
        shown = rows(teacher.get(f"{path}/standings"))
        found = {name: float(re.findall("<b>(.*?)</b>", row)[0]) for name, row in shown.items()}
        yield from differences(path, found, {it.name: due for it, due in points.items()})


def facts(folder: Path) -> dict[str, str]:
    """Without the guest's, which stay on their board. A board also reviews any game that it hears
    of, so a review can always be newer than the last merge."""
    wanted = "player != 0 AND text NOT LIKE '%game_reviewed%'"
    return dict(ask_store(folder, f"SELECT hex(id), text FROM facts WHERE {wanted}"))


def in_store(binary: Path, tally: Tally, folder: Path, club: Path) -> Iterator[str]:
    found = players([binary], folder)
    scores = {name: [player[score] for score in SCORES] for name, player in found.items()}
    yield from differences(folder.name, scores, tally.scores())
    # The tally has no ratings, and only the club has a grid. So the rest must be as the club's.
    yield from differences(f"{folder.name}, beside the club", found, players([binary], club))
    yield from differences(f"{folder.name}'s facts", facts(folder), facts(club))
    yield from damage(folder)
