"""What a monkey does to a screen. It knows only what the mock's `state` tells it."""

import random
from collections import Counter
from pathlib import Path

from support.mock import Pixel, State

RECORDS = Path(__file__).parents[1] / "data/records"
KEYS = [
    *("left", "right", "up", "down", "home", "end", "escape", "enter", "backspace", "delete"),
    *("space", "ctrl-z", "ctrl-y", "ctrl-c", "ctrl-v", "ctrl-o", "ctrl-s", "a", "B", "1", "0"),
]
TEXTS = [
    *("Sample", "小雨", "xiaoyu", "255", "W" * 70, "e\u0301\u202e🙂", " ", "::1", "127.0.0.1:6818"),
    *(
        "h8 i9 j10 h9",
        "a1 a2 b1 b2 c1 c2 d1 d2 e1",
        "(;GM[4]SZ[9];B[ee](;W[dd]C[x])(;W[ff]))",
        "(;",
    ),
]
# Most presses on a keyboard's keys would teach nothing.
KINDS_OF_KEY = ("key_", "candidate_", "preset_", "face_", "initial_", "sign_")


def tap(at: Pixel) -> str:
    return f"tap {at[0]} {at[1]}"


def taps_for(state: State, point: str) -> list[str]:
    """The second is for a board on which the first only aims."""
    return [tap(state.point(point))] * 2


def kind_of(button: str) -> str:
    return next((kind for kind in KINDS_OF_KEY if button.startswith(kind)), button)


class Monkey:
    def __init__(self, chance: random.Random, resizes: bool) -> None:
        self._chance, self._resizes = chance, resizes
        self.size = (480, 272)
        self.presses: Counter[tuple[str, str]] = Counter()

    def step(self, state: State) -> list[str]:
        """The lines of one step."""
        has_board = state.has_board
        weights = {
            self._press: 50 if state["buttons"] else 0,
            self._play: 45 if has_board else 0,
            self._touch: 10,
            self._fidget: 8,
            self._bring_in: 2,
            self._wait: 2,
            self._settle: 4,
            self._resize: 0.4 if self._resizes else 0,
        }
        return self._chance.choices(list(weights), list(weights.values()))[0](state)

    def _anywhere(self, margin: int = 0) -> Pixel:
        x, y = (self._chance.randrange(-margin, side + margin) for side in self.size)
        return x, y

    def _press(self, state: State) -> list[str]:
        """It prefers what it has pressed least, and so finds its way into corners."""
        buttons, screen = list(state["buttons"]), state["screen"]
        alike = Counter(map(kind_of, buttons))
        weights = [
            1 / alike[kind] / (1 + self.presses[screen, kind]) for kind in map(kind_of, buttons)
        ]
        button = self._chance.choices(buttons, weights)[0]
        self.presses[screen, kind_of(button)] += 1
        return [tap(state.button(button))]

    def _play(self, state: State) -> list[str]:
        """Mostly beside the mover's last stone, since scattered stones would never make five."""
        size, moves, hint = state["size"], state["moves"], state.fields.get("hint")
        column, row = self._chance.randrange(size), self._chance.randrange(size)
        if len(moves) >= 2 and moves[-2] != "pass" and self._chance.random() < 0.8:
            column, row = (ord(moves[-2][0]) - ord("a") + 1) % size, int(moves[-2][1:]) - 1
        point = f"{chr(ord('a') + column)}{row + 1}"
        if hint:
            point = hint if isinstance(hint, str) else hint["point"]
        return taps_for(state, point) + ["settle"] * (self._chance.random() < 0.15)

    def _touch(self, _: State) -> list[str]:
        """Quick or held, perhaps sliding, and perhaps never lifted."""
        lines = ["down {} {}".format(*self._anywhere(20)), f"wait {self._chance.randrange(400)}"]
        if self._chance.random() < 0.3:
            lines += ["move {} {}".format(*self._anywhere(20)), "wait 100"]
        return (
            lines + ["up"] * (self._chance.random() < 0.9) + [f"wait {self._chance.randrange(500)}"]
        )

    def _fidget(self, _: State) -> list[str]:
        """A burst from a mouse and a keyboard, in no sensible order."""
        lines = [f"mouse {change}" for change in ("down", "up", "away")] + [
            "wheel up",
            "wheel down",
        ]
        lines += ["hover {} {}".format(*self._anywhere()) for _ in range(3)]
        lines += [f"key {key}" for key in self._chance.sample(KEYS, 4)]
        return self._chance.sample(lines, self._chance.randint(1, 4))

    def _bring_in(self, _: State) -> list[str]:
        text, file = self._chance.choice(TEXTS), self._chance.choice(sorted(RECORDS.iterdir()))
        return [self._chance.choice([f"type {text}", f"paste {text}", f"drop {file}"])]

    def _wait(self, state: State) -> list[str]:
        """The longer ones run a clock out, and start the screensaver."""
        # Every frame of an animation is drawn, however long it goes on.
        is_still = state["screen"] in ("menu", "play", "settings", "study")
        return [f"wait {self._chance.choice([100, 3000, 65_000, 301_000][: 4 if is_still else 2])}"]

    def _settle(self, _: State) -> list[str]:
        return ["settle"]

    def _resize(self, _: State) -> list[str]:
        """Mostly small, which is cheaper to draw."""
        anything = self._chance.randrange(480, 900), self._chance.randrange(272, 520)
        self.size = self._chance.choice([(480, 272), (480, 272), (800, 480), anything])
        return ["resize {} {}".format(*self.size)]
