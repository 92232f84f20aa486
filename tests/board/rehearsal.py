"""Tries steps in the mock first, and keeps what the screen and the disk hold after each."""

import json
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from checks import check
from machine import Hardware
from picture import Area, Picture
from player import tap_at
from reference import Reference, State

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
    picture: Picture
    area: Area
    saves: Path


class Rehearsal(ExitStack):
    """Begins with a step of no touches, for the start of the game."""

    def __init__(self, work: Path, saves: Path) -> None:
        super().__init__()
        self._work = work
        self._copies = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self._mock = Reference(work, Hardware(), saves, OPTIONS)
        self.callback(self._mock.close)
        self.steps: list[Step] = []
        self._touch([])

    def _touch(self, touches: list[str]) -> None:
        # A puzzle's reply comes after its verdict and a pause.
        self.state: State = self._mock.do(*touches, *["settle", "wait 1000"] * 2)
        area = STUDY_HEADER if self.state.fields["screen"] == "study" else WHOLE_SCREEN
        saves = self._copies / str(len(self.steps))
        shutil.copytree(self._mock.saves, saves)
        self.steps.append(Step(touches, self._mock.picture(), area, saves))

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self._touch(tap_at(self.state.button(button)))

    def play(self, *points: str) -> None:
        for point in points:
            tap = tap_at(self.state.point(point))
            # On a larger board the first tap only aims.
            self._touch(tap if self.state.fields["size"] == 9 else [*tap, "wait 400", *tap])

    def go_to_menu(self) -> None:
        if button := WAY_TO_MENU.get(self.state.fields["screen"]):
            self.press(button)

    def solution(self) -> list[str]:
        """The solver's moves in the puzzle on the screen."""
        command = ["qemu-arm", "root/bin/gomoku", "puzzles", "--json"]
        puzzles = subprocess.check_output(command, cwd=self._work).splitlines()
        return list(json.loads(puzzles[self.state.fields["puzzle"]["id"] - 1])["line"][::2])


def contents(work: Path, saves: Path) -> dict[str, object]:
    """What a user would find after starting the game on a copy of these saves."""
    mock = Reference(work, Hardware(), saves, OPTIONS)
    try:
        first = mock.do().fields
        found: dict[str, object] = {"first screen": first["screen"], "moves": first.get("moves")}
        if button := WAY_TO_MENU.get(first["screen"]):
            mock.do(f"press {button}")
        players = mock.do("press players").fields
        found |= {"player": players["player"], "players": players["players"]}
        found["records"] = mock.do("press back", "press records").fields["records"]
        if "resume" in mock.do("press back").fields["buttons"]:
            game = mock.do("press resume").fields
            found["game"] = [game["moves"], game["result"], game["score"]]
            mock.do("press menu")
        if "resume" in mock.do("press study").fields["buttons"]:
            found["study"] = mock.do("press resume").moves
        damaged = [path.name for path in mock.saves.rglob("*.damaged-*")]
        check(not damaged, f"files were damaged: {damaged}")
        return found
    finally:
        mock.close()
