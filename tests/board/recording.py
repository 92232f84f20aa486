"""What QEMU's sound card has played, and the notes in it."""

import array
import cmath
import itertools
import math
import time
from dataclasses import dataclass
from pathlib import Path

RATE = 48_000
HEADER_BYTES = 44
FRAME_BYTES = 4
# Long enough to tell neighbouring notes apart, and shorter than the quickest beat.
WINDOW = RATE // 25
# Below this a window is silence, or a note's tail.
FAINTEST = 150


@dataclass(frozen=True)
class Clip:
    """The left channel."""

    samples: list[int]

    @property
    def peak(self) -> int:
        return max(map(abs, self.samples), default=0)

    def notes(self, pitches: set[int]) -> list[int]:
        """Which of these pitches are heard, in order. A repeated one counts once."""
        starts = range(0, len(self.samples) - WINDOW, WINDOW // 2)
        heard = (_pitch_of(self.samples[start : start + WINDOW], pitches) for start in starts)
        return [pitch for pitch, _ in itertools.groupby(filter(None, heard))]


def _pitch_of(window: list[int], pitches: set[int]) -> int | None:
    """The strongest, if it has a fair share of the energy. Noise has none such."""
    energy = sum(sample * sample for sample in window)
    if energy < FAINTEST**2 * len(window):
        return None

    def share(pitch: int) -> float:
        turn = -2j * math.pi * pitch / RATE
        amplitude = abs(sum(sample * cmath.exp(turn * at) for at, sample in enumerate(window)))
        return 2 * amplitude**2 / len(window) / energy

    largest, pitch = max((share(pitch), pitch) for pitch in pitches)
    return pitch if largest > 0.2 else None


class Recording:
    """QEMU's file grows only while the card plays."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._taken = HEADER_BYTES

    def latest(self) -> Clip:
        """Since the last `forget`."""
        data = self._path.read_bytes()[self._taken :]
        samples = array.array("h", data[: len(data) - len(data) % FRAME_BYTES])
        return Clip(list(samples[::2]))

    def await_rest(self) -> None:
        """The card plays on from its buffer after the game has closed the device."""
        size = -1
        while size != (size := self._path.stat().st_size):
            time.sleep(0.5)

    def forget(self) -> None:
        self._taken += FRAME_BYTES * len(self.latest().samples)
