"""Random steps over every screen, with kills: no panic, no dead end, and flat memory."""

import argparse
import random
import re
import shutil
import sqlite3
import statistics
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

from support.checks import check
from support.mock import Mock, State
from support.saves import requires_no_damage
from support.teacher import Teacher, enrol

from .monkey import RECORDS, Monkey, tap, taps_for
from .way_home import go_home, way_out

SOURCE = Path(__file__).parents[2] / "src/screens"
# Only `gomoku doctor --pattern` opens it.
NOT_IN_THE_GAME = {"pattern"}
# These share the names `play` and `puzzle`, but are counted apart so that each must be reached.
LINKED, LESSON, SECOND_CHANCE = "linked play", "lesson", "second chance"
SECOND_CHANCE_TITLES = ("From your game", "来自刚才的对局")
STEPS_A_TURN = (10, 120)
# Of the heap and the stacks. The program's own pages depend on the build.
MOST_MEMORY_MB, MOST_GROWTH_MB = 32, 2
# The caches of sprites and glyphs are still filling in a shorter run.
STEPS_TO_SHOW_GROWTH = 20_000

# From the menu, to what chance alone finds too seldom. A word that has a digit is a point, unless
# a button has that name. The monkey may have left anything behind, so what is not there is skipped.
ERRANDS = {
    "address": "join address",
    "album": "path album",
    "calibrate": "settings calibrate",
    "choose_puzzles": "puzzles choose",
    "clock": "two_players more minutes",
    "club": "players club",
    "drill": "study h8 i9 first more drill",
    "explorer_filter": "study explore settle filter",
    "explorer_games": "study explore settle games",
    "explorer_skipped": "study explore settle skipped",
    "invite": "two_players invite yes",
    "linkup": "extras linkup",
    "meteors": "extras meteors",
    "my_mistakes": "players group_1 player_7 back my_mistakes",
    "name": "players group_2 add next",
    "progress": "players progress",
    "review": "resume surrender yes review",
    "sheets": "players group_1 player_1 back homework",
    "strict_game": "two_players more strict back start yes e5 menu study",
    "studies": "study h8 studies",
    "usb": "players usb",
    LESSON: "path start",
    SECOND_CHANCE: "computer black start yes a1 settle a5 settle e1 settle surrender yes learn",
}


def every_screen() -> set[str]:
    """From the source, so that a new screen must be reached too."""
    source = "".join(file.read_text() for file in SOURCE.rglob("*.rs"))
    bodies = re.findall(r"fn name\(&self\) -> &'static str \{\n(.*?)\n    \}", source, re.DOTALL)
    names = set(re.findall(r'"(\w+)"', "".join(bodies)))
    names |= {LINKED, LESSON, SECOND_CHANCE}
    check(names >= NOT_IN_THE_GAME | set(ERRANDS), f"the source names only {names}")
    return names - NOT_IN_THE_GAME


def counted_as(state: State) -> str:
    if state.fields.get("link") == "connected":
        return LINKED
    if state["screen"] == "puzzle" and state.fields.get("path"):
        return LESSON
    if state["screen"] == "puzzle" and any(map(state.says, SECOND_CHANCE_TITLES)):
        return SECOND_CHANCE
    return str(state["screen"])


class Victim(ExitStack):
    """A game with a monkey at it. All that it is sent goes into a script, to replay a failure."""

    def __init__(self, options: argparse.Namespace, name: str, seen: Counter[str]) -> None:
        super().__init__()
        self._options, self._seen = options, seen
        self._chance = random.Random(f"{options.seed} {name}")
        self.monkey = Monkey(self._chance, resizes=name == "killed")
        self._saves = options.folder / name
        shutil.copytree(RECORDS, self._saves / "records")
        self._script = self.enter_context((options.folder / f"{name}.txt").open("w"))
        self.starts = 0
        self.start()
        self.callback(lambda: self.mock.kill())

    def start(self) -> None:
        options = ["--screen", "{}x{}".format(*self.monkey.size), "--data-dir", self._saves]
        options += ["--seed", str(self._chance.randrange(1000))]
        print("# start", *options, file=self._script)
        environment = ["env", "GOMOKU_NET=loopback", f"GOMOKU_USB={self._options.folder}/stick"]
        self.mock = Mock([*environment, self._options.binary], options)
        self.starts += 1
        self.do()
        requires_no_damage(self._saves)

    def do(self, *lines: str) -> State:
        print(*lines, "state", sep="\n", file=self._script)
        self.state = self.mock.do(*lines)
        self._seen[counted_as(self.state)] += 1
        if self.state["screen"] != "menu":
            # For its check: every screen must have one.
            way_out(self.state)
        return self.state

    def step(self) -> None:
        lines = self.monkey.step(self.state)
        if self.state["screen"] == "exit":
            # Yes is tried by `restart`.
            lines = [tap(self.state.button("no"))]
        # A build with debug assertions compares each shot with a full redraw.
        self.do(*lines, *["shot /dev/null"] * (self._chance.random() < 0.03))

    def follow(self, errand: str) -> None:
        for word in errand.split():
            if word in self.state["buttons"]:
                self.do(tap(self.state.button(word)))
            elif word == "settle":
                self.do(word)
            elif re.fullmatch(r"[a-z]\d+", word) and self.state.has_board:
                self.do(*taps_for(self.state, word))

    def type_address(self, address: str) -> None:
        self.follow("join address")
        if self.state["screen"] == "address":
            self.do(f"type {address}", "key enter", "sleep 100")

    def go_home(self) -> None:
        self.do("up", "mouse up", "mouse away")
        go_home(self.do, most_steps=60)

    def restart(self) -> None:
        if self._chance.random() < 0.1:
            self.go_home()
            self.do("wait 500", "press exit")
            self.mock.send("press yes")
            self.mock.awaits_end()
        else:
            self.mock.send(*self.monkey.step(self.state))
            time.sleep(self._chance.uniform(0, 0.01))
            self.mock.kill()
        self.start()

    def fill_store(self) -> None:
        """So that the first backup fills SQLite's 2 MB cache. A slow fill looks like a leak."""
        self.mock.quit()
        with closing(sqlite3.connect(self._saves / "gomoku.db")) as db, db:
            db.execute("CREATE TABLE ballast (filler)")
            db.executemany("INSERT INTO ballast VALUES (?)", [[bytes(200)]] * 12_000)
        self.start()

    def finish(self) -> None:
        self.go_home()
        self.mock.quit()
        # Only a start notices damage.
        self.start()
        self.mock.quit()


def memory_mb(mock: Mock, field: str) -> float:
    status = Path(f"/proc/{mock.pid}/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) / 1000


def requires_flat(memory: list[float], steps: int) -> None:
    """The first quarter is for warming up, and medians pass over a search that is winding down."""
    quarter = max(1, len(memory) // 4)
    early, late = map(statistics.median, (memory[quarter : 2 * quarter], memory[-quarter:]))
    print(f"heap on the menu: {early:.1f} MB in the second quarter, {late:.1f} MB in the last")
    check(late <= MOST_MEMORY_MB, f"that is over {MOST_MEMORY_MB} MB")
    if steps >= STEPS_TO_SHOW_GROWTH:
        check(late - early <= MOST_GROWTH_MB, f"it has grown by over {MOST_GROWTH_MB} MB")


def open_club(options: argparse.Namespace) -> Teacher:
    """Over twelve pupils are listed by group, and two sheets have a list."""
    enrol(options.binary, options.folder / "club", [(f"Sample {n}", "A") for n in range(10, 23)])
    teacher = Teacher(["env", "GOMOKU_NET=loopback", options.binary], options.folder / "club")
    for row in "35":
        problem = f"a{row} b{row} c{row} d{row}", "a1 c2 e1 g2"
        teacher.set_homework(f"Sample {row}", [problem], ["A"])
    return teacher


def join_club(victim: Victim, teacher: Teacher) -> None:
    """The monkey leaves it now and then."""
    if victim.state.standing is None:
        victim.type_address(teacher.address())
    if victim.state.standing == "asking":
        teacher.admit()
        victim.do("sleep 100")
    victim.go_home()


def link(inviter: Victim, joiner: Victim) -> None:
    """If both are free for it."""
    inviter.go_home()
    joiner.go_home()
    inviter.follow("two_players invite yes")
    if inviter.state["screen"] == "invite" and inviter.state["address"]:
        joiner.type_address(inviter.state["address"])
        inviter.do("wait 500")
        inviter.follow("yes")


def run(options: argparse.Namespace) -> None:
    chance, wanted = random.Random(options.seed), every_screen()
    seen: Counter[str] = Counter()
    memory: list[float] = []
    steps = 0
    (options.folder / "stick").mkdir()
    with ExitStack() as stack:
        teacher = open_club(options)
        stack.callback(teacher.kill)
        # A kill would hide a leak, and so would a resize, which empties the painter's caches.
        # So only one of the two gets those.
        victims = [stack.enter_context(Victim(options, it, seen)) for it in ("steady", "killed")]
        steady, killed = victims
        steady.fill_store()

        while (missing := sorted(wanted - set(seen))) or steps < options.steps:
            check(steps < options.steps + 10_000, f"these screens were never reached: {missing}")
            victim = chance.choice(victims)
            at_work, count = [victim], chance.randint(*STEPS_A_TURN)
            if steps >= options.steps:
                count = STEPS_A_TURN[0]
            victim.go_home()
            if victim is steady:
                memory.append(memory_mb(steady.mock, "RssAnon"))
            if chance.random() < 0.3:
                join_club(victim, teacher)
            if chance.random() < (0.3 if LINKED in missing else 0.1):
                link(*chance.sample(victims, 2))
                at_work = victims
            elif missing or chance.random() < 0.4:
                errands = [it for it in missing if it in ERRANDS] or list(ERRANDS)
                victim.follow(ERRANDS[chance.choice(errands)])
            for _ in range(count):
                victim = chance.choice(at_work)
                victim.step()
                steps += 1
                if victim is killed and chance.random() < 0.01:
                    killed.restart()
                if steps % 10_000 == 0:
                    print(f"{steps} steps; {memory[-1]:.1f} MB")

        peak = memory_mb(steady.mock, "VmHWM")
        restarts = killed.starts - 1
        for victim in victims:
            victim.finish()
        teacher.quit()
        requires_no_damage(teacher.folder)
    buttons = {button for victim in victims for button in victim.monkey.presses}
    print(f"{steps} steps with seed {options.seed}, and {restarts} kills and exits")
    print(f"{len(buttons)} kinds of button were pressed")
    print("states seen on each screen:", ", ".join(f"{it} {n}" for it, n in seen.most_common()))
    print(f"peak resident: {peak:.1f} MB")
    requires_flat(memory, steps)
