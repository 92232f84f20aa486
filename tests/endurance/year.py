"""A school year on cloned boards and phones, after which every store must agree with a tally."""

import argparse
import shutil
from collections.abc import Iterator
from pathlib import Path

from support.checks import check
from support.mock import Mock, players
from support.program import Command, output_of

from . import audit
from .desk import Desk, on_day
from .lesson import lesson, set_homework
from .school import PROBLEMS_A_SHEET, School, make_image
from .tally import Game, Homework, Score
from .tournament import tournament

# Release 2145935 wrote this folder. Its players have sample names, and these results.
OLD_SAVES = Path(__file__).parents[1] / "data/saves/v2/school"
OLD_RESULTS: dict[str, list[Score]] = {
    "Dad": ["wins", "draws", "losses", "losses"],
    "Mum": ["wins", "wins", "draws", "losses"],
}
BOARDS_FOR_EACH_WITHOUT_A_CABLE = 6


def set_up(school: School, boards: int) -> None:
    """All but the old board."""
    make_image(school.binary, image := school.folder / "image")
    for number in range(1, boards):
        program: Command = [*(on_day("2015-01-01") if number == 1 else []), school.binary]
        school.desks.append(
            school.enter_context(Desk(f"board{number}", image, school.folder, program))
        )
    for desk in school.desks[: -(boards // BOARDS_FOR_EACH_WITHOUT_A_CABLE)]:
        desk.join(school.teacher)


def play_on_old_board(release: Path, saves: Path, results: dict[str, list[Score]]) -> None:
    mock = Mock([release], ["--data-dir", saves, "--lang", "en"])
    state = mock.do("press again", "play e5", "press surrender", "press yes", "settle")
    mock.quit()
    for name, scores in results.items():
        scores.append("wins" if state.says(f"{name} wins") else "losses")


def upgrade(school: School, saves: Path, results: dict[str, list[Score]]) -> None:
    """The old board's two players turn out to be pupils, and the teacher merges their entries."""
    desk = school.enter_context(Desk("upgraded", saves, school.folder, [school.binary]))
    desk.go_home()
    desk.press("players", "usb", "export")
    desk.mock.do("settle")
    ids = {name: it["id"] for name, it in players([school.binary], desk.saves).items()}
    school.teacher.post("devices/stick", folder=school.stick, asked="", pupil=list(ids.values()))
    school.hand_in(school.on_stick)
    for (name, scores), pupil in zip(results.items(), school.tally.pupils, strict=False):
        school.teacher.post(f"pupils/{school.ids[pupil]}/merge", other=ids[name])
        school.hand_in(Game(pupil, score, is_listed=False) for score in scores)
    desk.join(school.teacher)
    school.desks.append(desk)


def rename_a_pupil(school: School) -> None:
    pupil = school.tally.pupils[-1]
    pupil.name += "b"
    school.teacher.post(f"pupils/{school.ids[pupil]}/save", name=pupil.name, group=pupil.group)


def begin_week(school: School, cables_back: float) -> None:
    school.week += 1
    school.start_club()
    for desk in school.desks:
        if school.chance.random() < cables_back:
            desk.set_cable(True)


def switch_on(school: School) -> None:
    for desk in school.desks:
        desk.switch_on()
    for desk in school.online():
        desk.awaits_merge()


def end_week(school: School) -> None:
    school.awaits_online_work()
    # A board has no way to shut down but its switch, and a laptop's is sometimes used too.
    for desk in school.desks:
        desk.pull_the_plug()
    if school.week % 3 == 1:
        school.teacher.kill()
        school.events["kills of the club"] += 1
    else:
        school.teacher.quit()


def bring_all_in(school: School) -> None:
    """Once round to gather, and once round to spread."""
    switch_on(school)
    by_stick = [desk for desk in school.desks if not desk.is_online]
    for desk in by_stick:
        school.stick_to(desk)
    school.awaits_online_work()
    school.stick_to_club()
    for desk in by_stick:
        school.stick_to(desk)
    # A board takes everybody's work when it connects, and otherwise only every 30 s.
    for desk in school.desks:
        desk.mock.quit()
    switch_on(school)
    for desk in school.desks:
        desk.mock.quit()


def read_stick(school: School) -> Path:
    """The stick is a store too. Returns the folder of a new board that has taken it in."""
    folder = school.folder / "reader"
    output_of([school.binary, "sync", school.stick, "--data-dir", folder])
    return folder


def differences(school: School) -> Iterator[str]:
    teacher, tally = school.teacher, school.tally
    for sheet in school.sheets:
        yield from audit.in_grid(teacher, tally, sheet, PROBLEMS_A_SHEET)
    # Work must be in the term in which it came, whatever a board's clock says.
    weeks = range(len(school.days))
    for term in (weeks[: len(weeks) // 2], weeks[len(weeks) // 2 :]):
        yield from audit.in_reports(teacher, tally, term, school.days)
    yield from audit.in_standings(teacher, tally)
    for folder in [school.club, read_stick(school), *(desk.saves for desk in school.desks)]:
        yield from audit.in_store(school.binary, tally, folder, school.club)
    records = {desk.name: len(list(desk.saves.glob("records/*.sgf"))) for desk in school.desks}
    yield from audit.differences("records", records, {it.name: it.records for it in school.desks})


def requires_audit_to_notice(school: School, stale: Path) -> None:
    """A store that has missed a merge, and each kind of work that the club lacks."""
    tally = school.tally
    check(any(audit.in_store(school.binary, tally, stale, school.club)), "an old store passes")
    pupil, sheet, path = tally.pupils[0], school.sheets[0], next(iter(tally.points))
    school.hand_in([Game(pupil, "draws"), Homework(pupil, sheet, [("solved", 9)])])
    tally.points[path][pupil] += 0.5
    found = "\n".join(differences(school))
    for place in (sheet, "the report", path, "club:", *(f"{it.name}:" for it in school.desks)):
        check(place in found, f"a wrong tally passes in {place}")


def run(options: argparse.Namespace) -> None:
    weeks, rounds = options.weeks, 2 if options.boards < 10 else 5
    old_saves, stale = options.folder / "old", options.folder / "stale"
    shutil.copytree(OLD_SAVES, old_saves)
    old_results = {name: list(scores) for name, scores in OLD_RESULTS.items()}
    with School(options) as school:
        set_homework(school)
        set_up(school, options.boards)
        for week in range(weeks):
            if week > 0:
                begin_week(school, cables_back=0.5)
                set_homework(school)
                switch_on(school)
            if week < weeks // 2 and options.release:
                play_on_old_board(options.release, old_saves, old_results)
            if week == weeks // 2:
                upgrade(school, old_saves, old_results)
                rename_a_pupil(school)
            for desk in school.online():
                desk.awaits_merge()
            if week in (weeks // 2 - 1, weeks - 1):
                tournament(school, rounds)
            lesson(school)
            end_week(school)
            print(f"week {week + 1}: {len(school.tally.arrived)} pieces of work are in")

        shutil.copytree(school.desks[0].saves, stale)
        begin_week(school, cables_back=1)
        bring_all_in(school)
        found = list(differences(school))
        check(not found, "\n".join([f"{len(found)} differences from the tally:", *found[:20]]))
        requires_audit_to_notice(school, stale)
        print(f"{len(school.tally.pupils)} pupils, {len(school.desks)} boards, seed {options.seed}")
        print(*(f"{count} {event}" for event, count in sorted(school.events.items())), sep="\n")
        print(f"every store agrees with the tally, on {len(audit.facts(school.club))} facts")
