"""Tries steps in the mock first, and keeps what the screen holds after each."""

import functools
import json
import zlib
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from machine import Hardware
from picture import Area, Picture
from player import tap_at
from reference import Reference
from support.mock import State
from support.program import Command, output_of
from support.saves import requires_no_damage

# The board's game gets the same, so that both choose the same puzzles and moves.
OPTIONS = "--seed 1 --lang en"
# The rest of the analysis board changes while it thinks.
STUDY_HEADER = Area(500, 8, 300, 26)
WHOLE_SCREEN = Area(0, 0, 800, 480)
# The button that leads out of each screen that a start can go straight into.
WAY_TO_MENU = {"play": "menu", "study": "back"}


@dataclass(frozen=True)
class Step:
    touches: list[str]
    # The same, with what the mock needs to finish the work that they began.
    script: list[str]
    picture: Picture
    area: Area


class Rehearsal(ExitStack):
    """Begins with a step of no touches, for the start of the game."""

    def __init__(self, program: Command, saves: Path) -> None:
        super().__init__()
        self._program, self._saves = program, saves
        self._mock = Reference(program, Hardware(), saves, OPTIONS)
        self.callback(self._mock.close)
        self.stick = self._mock.stick
        self.steps: list[Step] = []
        self._touch([])

    def _touch(self, touches: list[str]) -> None:
        is_study = self._mock.do(*touches)["screen"] == "study"
        # A study's analysis is slow, and out of the picture. A puzzle's reply comes after its
        # verdict and a pause.
        waits = ["wait 1000"] if is_study else ["settle", "wait 1000"] * 2
        self.state: State = self._mock.do(*waits)
        area = STUDY_HEADER if is_study else WHOLE_SCREEN
        self.steps.append(Step(touches, touches + waits, self._mock.picture(), area))

    def saves_without_last(self, lost: int) -> Path:
        """Ends the rehearsal, and gives what was saved before its last `lost` steps."""
        if lost:
            self._mock.install(self._saves)
            self._mock.do(*(line for step in self.steps[:-lost] for line in step.script))
        self._mock.quit()
        return self._mock.saves

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self._touch(tap_at(self.state.button(button)))

    def play(self, *points: str) -> None:
        for point in points:
            tap = tap_at(self.state.point(point))
            # On a larger board the first tap only aims.
            self._touch(tap if self.state["size"] == 9 else [*tap, "wait 400", *tap])

    def go_to_menu(self) -> None:
        if button := WAY_TO_MENU.get(self.state["screen"]):
            self.press(button)

    def solution(self) -> list[str]:
        """The solver's moves in the puzzle on the screen."""
        return solutions(tuple(self._program))[self.state["puzzle"]["id"]][::2]


@functools.cache
def solutions(program: Command) -> dict[int, list[str]]:
    lines = output_of([*program, "puzzles", "--json"]).splitlines()
    puzzles = map(json.loads, lines)
    return {puzzle["id"]: puzzle["line"] for puzzle in puzzles}


def contents(program: Command, saves: Path) -> dict[str, object]:
    """What a user would find after starting the game on a copy of these saves."""
    mock = Reference(program, Hardware(), saves, OPTIONS)
    try:
        first = mock.do()
        found: dict[str, object] = {"first screen": first["screen"], "moves": first.moves}
        if button := WAY_TO_MENU.get(first["screen"]):
            mock.do(f"press {button}")
        players = mock.do("press players").fields
        found |= {"player": players["player"], "players": players["players"]}
        # The rows' words show a record that is there, but empty.
        records = mock.do("press back", "press records").fields
        found["records"] = [records["records"], records["text"]]
        mock.do("press back", "press settings")
        # Only the picture shows which settings are chosen.
        found["settings"] = zlib.crc32(mock.picture().rgb)
        if "resume" in mock.do("press back")["buttons"]:
            game = mock.do("press resume").fields
            found["game"] = [game["moves"], game["result"], game["score"]]
            mock.do("press menu")
        if "studies" in mock.do("press study")["buttons"]:
            found["studies"] = mock.do("press studies")["studies"]
            mock.do("press back")
        if "resume" in mock.do()["buttons"]:
            found["study"] = mock.do("press resume").moves
            found["its edits"] = mock.do("press more", "press copy_sgf")["clipboard"]
        requires_no_damage(mock.saves)
        return found
    finally:
        mock.close()
