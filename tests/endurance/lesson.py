"""An ordinary week: a sheet of homework, and then games."""

from collections.abc import Sequence
from contextlib import closing

from support.checks import eventually
from support.mock import BLACK_WINS
from support.teacher import Problem

from .desk import Desk
from .phone import Phone
from .school import PROBLEMS_A_SHEET, School
from .tally import Game, Homework, Mark, Pupil

# Each board searches every position of a game for mistakes, which would be most of the year's time.
# So in most games the side to move soon gives up.
SHARE_PLAYED_OUT = 0.1
SHEETS_OPEN = 3
RIGHT, WRONG = "f3", "i6"
# Ways to go at a problem, each with the cell that the teacher must then see.
APPROACHES: dict[tuple[str, ...], Mark] = {
    (RIGHT,): ("solved", 0),
    (WRONG, "retry", RIGHT): ("solved", 1),
    ("hint", RIGHT): ("helped", 0),
    (WRONG,): ("failed", 1),
}


def problem(number: int) -> Problem:
    """RIGHT makes five, or else White does. No two are alike, as help would count for both."""
    files = "abcdefghi"
    stones = (f"{files[number // 9**place % 9]}{row}" for place, row in enumerate((1, 5, 9)))
    return "b3 c3 d3 e3", " ".join(["a3 a7 b7 c7 d7", *stones])


def title(school: School) -> str:
    return f"Week {school.week + 1}"


def set_homework(school: School) -> None:
    first = PROBLEMS_A_SHEET * school.week
    problems = [problem(first + index) for index in range(PROBLEMS_A_SHEET)]
    groups = sorted({pupil.group for pupil in school.tally.pupils})
    school.sheets.append(school.teacher.set_homework(title(school), problems, groups))
    if len(school.sheets) > SHEETS_OPEN:
        school.teacher.post(f"{school.sheets[-1 - SHEETS_OPEN]}/close")


def do_homework(school: School, pupil: Pupil, screen: Desk | Phone) -> Homework:
    """Some stop early, and a pupil who fails gives up."""
    screen.open_sheet(title(school))
    marks: list[Mark] = []
    for index in range(school.chance.choice([1, 2, *[PROBLEMS_A_SHEET] * 4])):
        if index:
            screen.press("next")
        approach = school.chance.choices(list(APPROACHES), [6, 1, 2, 1])[0]
        for step in approach:
            if step in (RIGHT, WRONG):
                screen.play(step)
            else:
                screen.press(step)
        marks.append(APPROACHES[approach])
        if approach[-1] == WRONG:
            break
    school.events[f"problems on a {'board' if isinstance(screen, Desk) else 'phone'}"] += len(marks)
    return Homework(pupil, school.sheets[-1], marks)


def homework_on_a_phone(school: School, pupil: Pupil) -> None:
    with closing(Phone(school.cards[pupil])) as phone:
        school.hand_in([do_homework(school, pupil, phone)])


def some_moves(school: School, least: int) -> list[str]:
    """Whoever makes the last one wins."""
    if school.chance.random() < SHARE_PLAYED_OUT:
        return BLACK_WINS
    return BLACK_WINS[: least + school.chance.randrange(2)]


def lose(screen: Desk | Phone, moves: list[str]) -> None:
    if moves != BLACK_WINS:
        screen.surrender()


def game_on_one_board(school: School, desk: Desk, one: Pupil, other: Pupil) -> None:
    """`one` is seated."""
    desk.go_home()
    desk.start_game_with(other)
    # Two who meet again take turns to open.
    black, white = (one, other) if one.is_called(desk.whose_turn()) else (other, one)
    moves = some_moves(school, 1)
    desk.mock.do("play " + " ".join(moves))
    lose(desk, moves)
    if school.chance.random() < 0.2:
        desk.press("undo", "draw", "yes")
        desk.work |= {Game(one, "draws"), Game(other, "draws")}
        school.events["wins undone, and then drawn"] += 1
    else:
        winner, loser = (black, white) if len(moves) % 2 else (white, black)
        desk.work |= {Game(winner, "wins"), Game(loser, "losses")}
    desk.records += 1
    school.events["games on one board"] += 1


def game_against_the_computer(school: School, desk: Desk, pupil: Pupil) -> None:
    desk.go_home()
    desk.press("computer", "level_1", "black", "start")
    desk.mock.do("play e5", "settle")
    desk.surrender()
    desk.work.add(Game(pupil, "losses"))
    desk.records += 1
    school.events["games against the computer"] += 1


def awaits_stones(screen: Desk | Phone, moves: list[str]) -> None:
    eventually(lambda: screen.stones() == set(moves), lambda: f"{screen.stones()} is not {moves}")


def make_last_move(screen: Desk | Phone, moves: list[str]) -> None:
    """A tap is lost if the link has just broken, and then a pupil taps again."""

    def is_made() -> bool:
        if screen.stones() == set(moves[:-1]):
            screen.play(moves[-1])
        return screen.stones() == set(moves)

    eventually(is_made, lambda: f"{screen.stones()} does not become {moves}")


def end_on_two_screens(
    screens: Sequence[Desk | Phone], pupils: list[Pupil], moves: list[str]
) -> list[Game]:
    """Black's screen, pupil and result come first."""
    loser = len(moves) % 2
    awaits_stones(screens[loser], moves)
    lose(screens[loser], moves)
    for screen in screens:
        screen.awaits_result()
    return [Game(pupils[side], "losses" if side == loser else "wins") for side in (0, 1)]


def game_on_two_boards(school: School) -> None:
    desks, pupils = (
        school.chance.sample(school.online(), 2),
        school.chance.sample(school.tally.pupils, 2),
    )
    for desk, pupil in zip(desks, pupils, strict=True):
        desk.seat(pupil)
    desks[0].invite(desks[1])
    moves = some_moves(school, 1)
    for ply in range(len(moves)):
        make_last_move(desks[ply % 2], moves[: ply + 1])
    games = end_on_two_screens(desks, pupils, moves)
    for desk, game in zip(desks, games, strict=True):
        desk.work.add(game)
    for desk in desks:
        desk.records += 1
        desk.go_home()
    school.events["games on two boards"] += 1


def sitting(school: School, desk: Desk, pair: list[Pupil], has_sheet: bool) -> None:
    for pupil in pair:
        desk.seat(pupil)
        if has_sheet and school.chance.random() < 0.8:
            desk.work.add(do_homework(school, pupil, desk))
        elif school.chance.random() < 0.8:
            homework_on_a_phone(school, pupil)
        if school.chance.random() < 0.1:
            game_against_the_computer(school, desk, pupil)
        if school.chance.random() < 0.05:
            desk.pull_the_plug()
            desk.switch_on()
            school.events["kills of a board"] += 1
    game_on_one_board(school, desk, pair[1], pair[0])


def lesson(school: School) -> None:
    """Pupils sit anywhere, so their work is spread over boards that have yet to merge."""
    chance = school.chance
    with_sheet = school.online()
    school.stick_to_club()
    for desk in school.desks:
        if not desk.is_online and (school.week == 0 or chance.random() < 0.6):
            school.stick_to(desk)
            with_sheet.append(desk)
    game_on_two_boards(school)

    # One cable comes out with work on its way, and is back by the end of the lesson.
    loose, *others = chance.sample(school.online(), len(school.online()))
    # Another comes out before any work, and may stay out for weeks.
    if len(others) > 2:
        school.awaits_online_work()
        others[0].set_cable(False)
        school.events["cables out for a lesson or more"] += 1

    pupils = chance.sample(school.tally.pupils, len(school.tally.pupils))
    desks = [loose, *(desk for desk in school.desks if desk is not loose)]
    for index in range(len(pupils) // 2):
        desk = desks[index % len(desks)]
        sitting(school, desk, pupils[2 * index : 2 * index + 2], desk in with_sheet)
        if index == 0:
            loose.set_cable(False)
    loose.set_cable(True)
    school.events["cables out within a lesson"] += 1
