"""One board of the classroom: a mock with its own store and cable, used only through its screen."""

import shutil
from pathlib import Path

from support.checks import check
from support.mock import Mock, State
from support.program import Command
from support.switch import Host
from support.teacher import Teacher

from .tally import Pupil, Work
from .way_home import go_home

# Every copy of the vendor's image has the same one.
CLONED_ADDRESS = "192.168.1.10"


def on_day(day: str) -> list[str]:
    """What goes before a program, for its clock to say this."""
    library = "/usr/$LIB/faketime/libfaketimeMT.so.1"
    return ["env", f"LD_PRELOAD={library}", f"FAKETIME=@{day} 15:00:00", "DONT_FAKE_MONOTONIC=1"]


class Desk(Host):
    def __init__(self, name: str, image: Path, folder: Path, program: Command) -> None:
        super().__init__(name, CLONED_ADDRESS)
        self.saves, self.stick = folder / name, folder / "stick"
        shutil.copytree(image, self.saves)
        self.program = program
        self.is_in_club = False
        self.has_cable = True
        # What has been done here, or has come by stick.
        self.work: set[Work] = set()
        self.records = len(list(self.saves.glob("records/*.sgf")))
        self.switch_on()
        self.callback(lambda: self.mock.kill())

    @property
    def is_online(self) -> bool:
        return self.is_in_club and self.has_cable

    def set_cable(self, is_in: bool) -> None:
        super().set_cable(is_in)
        self.has_cable = is_in

    def switch_on(self) -> None:
        before = [*self.inside.split(), "env", f"GOMOKU_USB={self.stick}"]
        # The smallest screen is the cheapest to draw.
        options: Command = ["--data-dir", self.saves, "--lang", "en", "--screen", "480x272"]
        self.mock = Mock([*before, *self.program], options)

    def pull_the_plug(self) -> None:
        """Once the disk has what the screen shows. tests/board cuts the power before that."""
        self.mock.do("settle")
        self.mock.kill()

    def press(self, *buttons: str) -> State:
        # A button that has just appeared takes no tap.
        return self.mock.do("wait 500", *(f"press {button}" for button in buttons))

    def go_home(self) -> None:
        go_home(self.mock.do, most_steps=10)

    def join(self, teacher: Teacher) -> None:
        self.go_home()
        self._choose_table(is_club=True)
        teacher.admit(self.mock.until(lambda state: state.fields.get("code"))["code"])
        self.is_in_club = True

    def _choose_table(self, is_club: bool) -> None:
        def row(state: State) -> int:
            rows = enumerate(state["tables"], 1)
            return next((row for row, table in rows if ("club" in table) == is_club), 0)

        self.press("join")
        self.press(f"table_{row(self.mock.until(row))}")

    def invite(self, joiner: "Desk") -> None:
        self.press("two_players", "invite")
        joiner._choose_table(is_club=False)
        self.mock.until(lambda state: state["asking"])
        self.press("yes")

    def awaits_merge(self) -> None:
        self.mock.until(lambda state: state.standing == "merged")

    def merge_with_stick(self) -> None:
        self.go_home()
        self.press("players", "usb", "import")
        if self.mock.do("settle").says("Join the club?"):
            self.press("yes")
        state = self.mock.do("settle")
        check(state.says("Merged with the club's stick"), f"{self.name} says {state['text']}")

    def _find(self, pupil: Pupil) -> State:
        return self.press(f"group_{ord(pupil.group) - ord('A') + 1}", f"player_{pupil.card}")

    def seat(self, pupil: Pupil) -> None:
        self.go_home()
        self.press("players")
        shown = self._find(pupil)["player"]["name"]
        check(pupil.is_called(shown), f"{pupil.name}'s card is {shown}'s")
        self.press("back")

    def start_game_with(self, other: Pupil) -> None:
        self.press("two_players", "seat_2")
        self._find(other)
        self.press("start")

    def whose_turn(self) -> str:
        """The name on the card that says so."""
        words = self.mock.do()["text"]
        return str(words[words.index("Your turn") - 1])

    def open_sheet(self, title: str) -> None:
        if (state := self.press("homework"))["screen"] == "sheets":
            titles = [text for text in state["text"] if text.startswith("Week")]
            self.press(f"sheet_{titles.index(title) + 1}")

    def play(self, point: str) -> None:
        if self.mock.do("wait 500", f"play {point}")["screen"] == "puzzle":
            # For the verdict, and for the stones that show why a move is wrong.
            self.mock.do("settle", "wait 3000")

    def surrender(self) -> None:
        self.press("surrender", "yes")

    def awaits_result(self) -> None:
        self.mock.until(lambda state: state["result"])

    def stones(self) -> set[str] | None:
        """Of a game on two screens, while its link is up."""
        state = self.mock.do("sleep 1")
        return set(state.moves) if state.fields.get("link") == "connected" else None
