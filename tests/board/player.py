"""Touches the board and the mock alike, and requires the same picture from both."""

import time
from collections.abc import Callable

from machine import Machine
from panels import Touchable
from picture import Picture
from reference import Reference
from support.checks import CheckError, check, eventually
from support.mock import Pixel, State

# The game ignores touches for 0.3 s after it shows a new screen, a question or a result.
PAUSE = 0.35


def tap_at(pixel: Pixel) -> list[str]:
    return [f"down {pixel[0]} {pixel[1]}", "wait 50", "up"]


class Player:
    def __init__(self, machine: Machine, reference: Reference, panel: Touchable) -> None:
        self.machine = machine
        self.reference = reference
        self.panel = panel
        # Turns the mock's picture into what this display should show.
        self.view: Callable[[Picture], Picture] = lambda picture: picture

    @property
    def state(self) -> State:
        return self.reference.do()

    def _reduced(self, picture: Picture) -> Picture:
        return picture.in_16_bits() if self.machine.hardware.bits == 16 else picture

    def sees(self, picture: Picture, when: str, pause: float = PAUSE) -> None:
        """Waits until every pixel of the display is as in one of the mock's pictures."""
        expected = self._reduced(self.view(picture))
        try:
            eventually(
                lambda: self._reduced(self.machine.screen()) == expected,
                f"the screen differs from the mock's {when}",
            )
        except CheckError:
            expected.save_png(self.machine.work / "expected.png")
            raise
        time.sleep(pause)

    def sees_mock(self, when: str) -> None:
        self.sees(self.reference.picture(), when)

    def sees_black(self) -> None:
        eventually(lambda: self.machine.screen().is_black(), "the screen was not cleared")

    def touch(self, *lines: str) -> None:
        before = self.reference.picture()
        self.reference.do(*lines, "wait 1000")
        # Otherwise a game that ignored the touch would pass.
        check(self.reference.picture() != before, f"{lines} changes nothing in the mock")
        self.panel.touch(*lines)
        self.sees_mock(f"after {lines}")

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self.touch(*tap_at(self.state.button(button)))

    def tap(self, *points: str) -> None:
        for point in points:
            self.touch(*tap_at(self.state.point(point)))

    def slide(self, start: str, end: str) -> None:
        """Holds a finger on one point, and lifts it on another."""
        self.touch("down {} {}".format(*self.state.point(start)))
        self.touch("move {} {}".format(*self.state.point(end)))
        self.touch("up")
        check(self.state.moves[-1] == end, "the stone is not where the held finger rested")

    def opens_game(self, *points: str) -> None:
        """From the menu of a program that has just started, to these first moves on 9x9."""
        self.sees_mock("at the start")
        self.press("two_players", "start")
        self.tap(*points)
        self.requires(moves=list(points))

    def resumes(self) -> None:
        """Requires a program that was started again to be back in the game, untouched."""
        moves = self.state.moves
        self.reference.restart()
        self.requires(screen="play", moves=moves)
        self.sees_mock("after a restart")

    def awaits(self, **fields: object) -> None:
        """Until the mock has heard from the other screen."""
        eventually(
            lambda: fields.items() <= self.state.fields.items(), f"the mock never has {fields}"
        )

    def requires(self, **fields: object) -> None:
        state = self.state.fields
        found = {name: state.get(name, "no such field") for name in fields}
        check(found == fields, f"expected {fields}, but the game has {found}")
