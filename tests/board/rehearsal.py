"""Tries steps in the mock first, and keeps what the screen holds after each."""

import functools
import json
import subprocess
import zlib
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
    # The same, with what the mock needs to finish the work that they began.
    script: list[str]
    picture: Picture
    area: Area


class Rehearsal(ExitStack):
    """Begins with a step of no touches, for the start of the game."""

    def __init__(self, work: Path, saves: Path) -> None:
        super().__init__()
        self._work, self._saves = work, saves
        self._mock = Reference(work, Hardware(), saves, OPTIONS)
        self.callback(self._mock.close)
        self.steps: list[Step] = []
        self._touch([])

    def _touch(self, touches: list[str]) -> None:
        is_study = self._mock.do(*touches).fields["screen"] == "study"
        # A study's analysis is slow, and out of the picture. A puzzle's reply comes after its
        # verdict and a pause.
        waits = ["wait 1000"] if is_study else ["settle", "wait 1000"] * 2
        self.state: State = self._mock.do(*waits)
        area = STUDY_HEADER if is_study else WHOLE_SCREEN
        self.steps.append(Step(touches, touches + waits, self._mock.picture(), area))

    def contents_without_last(self, lost: int) -> dict[str, object]:
        """Ends the rehearsal, and gives what was saved before its last `lost` steps."""
        if lost:
            self._mock.install(self._saves)
            self._mock.do(*(line for step in self.steps[:-lost] for line in step.script))
        self._mock.quit()
        return contents(self._work, self._mock.saves)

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
        return solutions(self._work)[self.state.fields["puzzle"]["id"]][::2]


@functools.cache
def solutions(work: Path) -> dict[int, list[str]]:
    command = ["qemu-arm", "root/bin/gomoku", "puzzles", "--json"]
    puzzles = map(json.loads, subprocess.check_output(command, cwd=work).splitlines())
    return {puzzle["id"]: puzzle["line"] for puzzle in puzzles}


def contents(work: Path, saves: Path) -> dict[str, object]:
    """What a user would find after starting the game on a copy of these saves."""
    mock = Reference(work, Hardware(), saves, OPTIONS)
    try:
        first = mock.do()
        found: dict[str, object] = {"first screen": first.fields["screen"], "moves": first.moves}
        if button := WAY_TO_MENU.get(first.fields["screen"]):
            mock.do(f"press {button}")
        players = mock.do("press players").fields
        found |= {"player": players["player"], "players": players["players"]}
        # The rows' words show a record that is there, but empty.
        records = mock.do("press back", "press records").fields
        found["records"] = [records["records"], records["text"]]
        mock.do("press back", "press settings")
        # Only the picture shows which settings are chosen.
        found["settings"] = zlib.crc32(mock.picture().rgb)
        if "resume" in mock.do("press back").fields["buttons"]:
            game = mock.do("press resume").fields
            found["game"] = [game["moves"], game["result"], game["score"]]
            mock.do("press menu")
        if "studies" in mock.do("press study").fields["buttons"]:
            found["studies"] = mock.do("press studies").fields["studies"]
            mock.do("press back")
        if "resume" in mock.do().fields["buttons"]:
            found["study"] = mock.do("press resume").moves
        damaged = [path.name for path in mock.saves.rglob("*.damaged-*")]
        check(not damaged, f"files were damaged: {damaged}")
        return found
    finally:
        mock.close()
