"""The touch devices that a scenario can put a finger on. Positions are in screen pixels."""

import time
from collections.abc import Callable
from typing import Protocol

from machine import Machine
from process import Process
from support.checks import eventually

DIALECTS = ("gslX680", "gslX680-mt", "ft5x0x", "ft5x0x-mt")

# From a place on the screen to a place on the panel, both as fractions of the width and height.
Wiring = Callable[[float, float], tuple[float, float]]


class Touchable(Protocol):
    def touch(self, *lines: str) -> None:
        """Acts out the `down`, `move`, `up` and `wait` lines of a mock script."""


def to_raw(machine: Machine, x: str, y: str, wiring: Wiring, top: tuple[int, int]) -> list[int]:
    screen = machine.hardware
    place = wiring(int(x) / (screen.width - 1), int(y) / (screen.height - 1))
    return [round(fraction * limit) for fraction, limit in zip(place, top, strict=True)]


def straight(x: float, y: float) -> tuple[float, float]:
    return x, y


class Panel:
    """One of the board's panels, made inside the guest so that the host cannot upset its timing."""

    def __init__(self, machine: Machine, dialect: str, wiring: Wiring = straight) -> None:
        self._machine = machine
        self._wiring = wiring
        self._process = Process(machine, f"board-rig panel {dialect}")
        eventually(self._process.output, f"the {dialect} panel did not appear")
        self.path, right, bottom = self._process.output().split()
        self.top = int(right), int(bottom)

    def touch(self, *lines: str) -> None:
        self._process.type(*map(self._in_raw_units, lines))

    def _in_raw_units(self, line: str) -> str:
        match line.split():
            case [verb, x, y]:
                raw_x, raw_y = to_raw(self._machine, x, y, self._wiring, self.top)
                return f"{verb} {raw_x} {raw_y}"
        return line

    def finish(self) -> None:
        """Waits until the kernel has had every touch so far."""
        word = str(time.monotonic_ns())
        self._process.type(f"say {word}")
        eventually(lambda: word in self._process.output(), "the panel is stuck")

    def unplug(self) -> None:
        self._process.stop("TERM")


class Tablet:
    """QEMU's absolute pointer, which has BTN_LEFT and no BTN_TOUCH."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def touch(self, *lines: str) -> None:
        for line in lines:
            verb, *numbers = line.split()
            events: list[object] = []
            if verb == "wait":
                time.sleep(int(numbers[0]) / 1000)
                continue
            if numbers:
                raw = to_raw(self._machine, numbers[0], numbers[1], straight, (32767, 32767))
                for axis, value in zip("xy", raw, strict=True):
                    events.append({"type": "abs", "data": {"axis": axis, "value": value}})
            events.append({"type": "btn", "data": {"button": "left", "down": verb != "up"}})
            self._machine.ask_qemu("input-send-event", events=events)


class Mouse:
    """A mouse inside the guest. It acts out a script's `hover` and `click` lines."""

    def __init__(self, machine: Machine, pointer: tuple[int, int]) -> None:
        """`pointer` is where the game has its pointer, since a mouse says only how far it moves."""
        self.pointer = pointer
        self._process = Process(machine, "board-rig mouse")
        eventually(self._process.output, "the mouse did not appear")
        self.path = self._process.output()

    def touch(self, *lines: str) -> None:
        for line in lines:
            match line.split():
                case ["hover", x, y]:
                    self._process.type(self._move_to(int(x), int(y)))
                case ["click", x, y]:
                    self._process.type(self._move_to(int(x), int(y)), "down", "up")
                case _:
                    raise ValueError(f"a mouse cannot act out `{line}`")

    def _move_to(self, x: int, y: int) -> str:
        line = f"by {x - self.pointer[0]} {y - self.pointer[1]}"
        self.pointer = x, y
        return line

    def unplug(self) -> None:
        self._process.stop("TERM")
