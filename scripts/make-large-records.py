#!/usr/bin/env python3
"""Writes the made-up files behind the figures of docs/figures.md into the folder that is named."""

import random
import sys
from pathlib import Path

SIZE = 15
CENTRE = 7 * SIZE + 7
PLAYERS = 8000

RENLIB_HEADER = b"\xffRenLib\xff\x03\x00" + b"\xff" * 10
HAS_SIBLING, IS_LEAF, HAS_COMMENT = 0x80, 0x40, 0x08
COMMENT = "黑棋在此有四三胜而白棋难以防守".encode("gbk") + b"\0\0"


def subtree(line: list[int], nodes: int, has_sibling: bool) -> bytes:
    """RenLib's bytes for so many nodes from the end of `line` on, a fifth with a comment."""
    has_comment = random.randrange(5) == 0
    flags = HAS_SIBLING * has_sibling + IS_LEAF * (nodes == 1) + HAS_COMMENT * has_comment
    row, column = divmod(line[-1], SIZE)
    pieces = [bytes([16 * row + column + 1, flags]), COMMENT * has_comment]
    below = nodes - 1
    children = min(below, random.choice([1, 2, 2, 3, 4]))
    empty = [cell for cell in range(SIZE * SIZE) if cell not in line]
    for index, cell in enumerate(random.sample(empty, children)):
        share = below // children + (index < below % children)
        pieces.append(subtree([*line, cell], share, index < children - 1))
    return b"".join(pieces)


def points_of(colour: int) -> list[str]:
    """Any four in a line have two of each colour, so no game on these has a five or a foul."""
    cells = [(column, row) for column in range(SIZE) for row in range(SIZE)]
    return [
        f"{chr(ord('a') + column)}{row + 1}"
        for column, row in cells
        if (column // 2 + row) % 2 == colour
    ]


def write_database(path: Path, games: int) -> None:
    black, white = points_of(0), points_of(1)
    with path.open("w") as file:
        file.write(
            '<?xml version="1.0"?>\n<database><rules><rule id="1" name="RIF"/></rules><players>\n'
        )
        for number in range(PLAYERS):
            file.write(f'<player id="{number}" name="Player" surname="{number}"/>\n')
        file.write("</players><games>\n")
        for number in range(games):
            pairs = zip(random.sample(black, 30), random.sample(white, 30), strict=True)
            moves = " ".join(f"{first} {second}" for first, second in pairs)
            players = f'black="{random.randrange(PLAYERS)}" white="{random.randrange(PLAYERS)}"'
            file.write(f'<game id="{number}" rule="1" {players} bresult="1">\n')
            file.write(f"<move>{moves}</move>\n</game>\n")
        file.write("</games></database>\n")


def records_in(data_folder: Path) -> Path:
    records = data_folder / "records"
    records.mkdir(parents=True)
    return records


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(f"usage: {sys.argv[0]} NEW_FOLDER")
    folder = Path(sys.argv[1])
    random.seed(1)
    library = RENLIB_HEADER + subtree([CENTRE], 100_000, has_sibling=False)
    (records_in(folder / "library") / "openings.lib").write_bytes(library)
    twelve = records_in(folder / "twelve")
    for number in range(12):
        (twelve / f"club-{number:02}.sgf").write_text("(;GM[4];B[hh])" * 50_000)
    for games in [20_000, 200_000]:
        write_database(folder / f"{games}.rif", games)


main()
