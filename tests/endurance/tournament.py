"""A Swiss tournament on boards, phones and wood, with a mishap in the middle of each round."""

import re
from contextlib import ExitStack, closing

from support.checks import check
from support.mock import BLACK_WINS

from . import audit
from .desk import Desk
from .lesson import end_on_two_screens, make_last_move, some_moves
from .phone import Phone
from .school import School, requires_none
from .tally import Pupil

Screens = dict[Pupil, Desk | Phone]
MISHAP_AT_PLY = 1
# A choice in a form is sent as its place in the list, and the sizes begin at 5.
NINE_BY_NINE = 4


def pulled_cable(school: School, desk: Desk) -> None:
    desk.set_cable(False)
    desk.mock.until(lambda state: state["link"] == "waiting")
    desk.set_cable(True)


def killed_board(school: School, desk: Desk) -> None:
    desk.mock.kill()
    desk.switch_on()


def killed_club(school: School, _: Desk) -> None:
    school.teacher.kill()
    school.start_club()


MISHAPS = [killed_club, pulled_cable, killed_board]


def pair_round(school: School, path: str, number: int) -> dict[str, list[Pupil]]:
    """Black and White, by the path of their game."""
    school.teacher.post(f"{path}/pair", rounds=number)
    by_name = {pupil.name: pupil for pupil in school.tally.pupils}
    tables = re.findall(r'<tr id="game-(\w+)">(.*?)</tr>', school.teacher.get(path))
    check(len(tables) == len(by_name) // 2, f"{len(tables)} tables were paired")
    return {
        f"{path}/games/{game}": [by_name[name] for name in re.findall("<bdi[^>]*>(.*?)</bdi>", row)]
        for game, row in tables
    }


def play_round(school: School, path: str, number: int, screens: Screens) -> None:
    points = school.tally.points[path]
    games: list[tuple[list[Pupil], list[str]]] = []
    for game, pair in pair_round(school, path, number).items():
        if all(pupil in screens for pupil in pair):
            games.append((pair, some_moves(school, MISHAP_AT_PLY + 2)))
        else:
            result, first = school.chance.choice([("1-0", 1), ("1/2-1/2", 0.5), ("0-1", 0)])
            school.teacher.post(game, result=result)
            points[pair[0]] += first
            points[pair[1]] += 1 - first
            school.events["tournament games on wood"] += 1

    playing = [screens[pupil] for pair, _ in games for pupil in pair]
    for ply in range(len(BLACK_WINS)):
        if ply == MISHAP_AT_PLY:
            mishap = MISHAPS[school.events["tournament rounds"] % len(MISHAPS)]
            mishap(school, next(screen for screen in playing if isinstance(screen, Desk)))
        for pair, moves in games:
            if ply < len(moves):
                make_last_move(screens[pair[ply % 2]], moves[: ply + 1])

    for pair, moves in games:
        results = end_on_two_screens([screens[pupil] for pupil in pair], pair, moves)
        school.hand_in(results)
        for played in results:
            points[played.pupil] += played.score == "wins"
        school.events["tournament games on screens"] += 1
    for screen in playing:
        if isinstance(screen, Desk):
            screen.records += 1
    school.events["tournament rounds"] += 1
    requires_none(lambda: audit.in_standings(school.teacher, school.tally))


def tournament(school: School, rounds: int) -> None:
    pupils = school.chance.sample(school.tally.pupils, len(school.tally.pupils))
    form = {"system": 0, "scoring": 0, "rule": 0, "opening": 0, "size": NINE_BY_NINE}
    ids = list(school.ids.values())
    path = school.teacher.post("tournaments/new", title="Sample", rounds=rounds, pupil=ids, **form)
    school.tally.points[path] = dict.fromkeys(pupils, 0)
    with ExitStack() as phones:
        screens: Screens = {}
        for desk in school.online():
            desk.seat(pupil := pupils.pop())
            screens[pupil] = desk
        # A quarter of the others have no phone.
        for pupil in pupils[len(pupils) // 4 :]:
            screens[pupil] = phones.enter_context(closing(Phone(school.cards[pupil])))
        for number in range(rounds):
            play_round(school, path, number, screens)
        for screen in screens.values():
            if isinstance(screen, Phone) and screen.view["size"]:
                screen.press("done")
