"""Writes the hanzi that unihan.py lists as polygons, in the format that src/ui/gfx/hanzi.rs reads.

Usage: trace-hanzi.py NotoSansCJK-Regular.ttc OUTPUT. `scripts/cut-font --all` runs it.
"""

import math
import struct
import sys
from collections.abc import Iterator
from pathlib import Path

import unihan
from fontTools.pens.recordingPen import RecordingPen  # type: ignore[import-not-found]
from fontTools.ttLib import TTFont  # type: ignore[import-not-found]

SIMPLIFIED_CHINESE = 2
BLOCKS = (range(0x4E00, 0xA000), range(0x3400, 0x4DC0), range(0x20000, 0x2CEB0))
GRID = 64
FONT_UNITS = 1000
# How far a polygon may stray from its curve, in font units: a fifth of a pixel in a list row.
TOLERANCE = 11
PIECES_PER_CURVE = 6

Point = tuple[float, float]


def along_curve(controls: list[Point]) -> Iterator[Point]:
    for piece in range(1, PIECES_PER_CURVE + 1):
        t = piece / PIECES_PER_CURVE
        weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3]
        x = sum(weight * point[0] for weight, point in zip(weights, controls, strict=True))
        y = sum(weight * point[1] for weight, point in zip(weights, controls, strict=True))
        yield x, y


def flatten(strokes: list[tuple[str, list[Point]]]) -> list[list[Point]]:
    """Each contour as a path of straight lines that ends where it began."""
    contours: list[list[Point]] = []
    for verb, points in strokes:
        if verb == "moveTo":
            contours.append([points[0]])
        elif verb == "lineTo":
            contours[-1].append(points[0])
        elif verb == "curveTo":
            contours[-1].extend(along_curve([contours[-1][-1], *points]))
        else:
            contours[-1].append(contours[-1][0])
    return contours


def distance_from_line(point: Point, start: Point, end: Point) -> float:
    if start == end:
        return math.dist(point, start)
    across, up = end[0] - start[0], end[1] - start[1]
    return abs(across * (point[1] - start[1]) - up * (point[0] - start[0])) / math.dist(start, end)


def simplify(path: list[Point]) -> list[Point]:
    """Ramer-Douglas-Peucker."""
    distances = [distance_from_line(point, path[0], path[-1]) for point in path]
    if max(distances) < TOLERANCE:
        return [path[0], path[-1]]
    farthest = distances.index(max(distances))
    return simplify(path[: farthest + 1])[:-1] + simplify(path[farthest:])


def encode(contours: list[list[Point]]) -> bytes:
    steps = b""
    for contour in contours:
        pen = (0, 0)
        for index, (x, y) in enumerate(simplify(contour)[:-1]):
            corner = (round(x * GRID / FONT_UNITS), round(y * GRID / FONT_UNITS))
            if index == 0 or corner != pen:
                steps += struct.pack("bb", corner[0] - pen[0], corner[1] - pen[1])
            pen = corner
        steps += b"\0\0"
    return steps


def main(source: str, output: str) -> None:
    font = TTFont(source, fontNumber=SIMPLIFIED_CHINESE, lazy=True)
    names, shapes = font.getBestCmap(), font.getGlyphSet()
    glyphs = {code: b"" for block in BLOCKS for code in block}
    entries = unihan.read()
    for code in map(ord, {*unihan.simplified(entries), *unihan.traditional_and_japanese(entries)}):
        assert code in glyphs, f"{chr(code)} is in no block"
        pen = RecordingPen()
        shapes[names[code]].draw(pen)
        glyphs[code] = encode(flatten(pen.value))
    step_counts = bytes(len(steps) // 2 for steps in glyphs.values())
    steps = b"".join(glyphs.values())
    Path(output).write_bytes(step_counts + steps[0::2] + steps[1::2])


if __name__ == "__main__":
    main(*sys.argv[1:])
