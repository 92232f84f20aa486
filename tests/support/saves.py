"""Looks into a data folder from outside the game."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from .checks import check


def ask_store(folder: Path, query: str) -> list[Any]:
    with closing(sqlite3.connect(f"file:{folder}/gomoku.db?mode=ro", uri=True)) as database:
        return database.execute(query).fetchall()


def damage(folder: Path) -> Iterator[str]:
    """After a start, which rolls back an unfinished save and sets aside what it cannot read."""
    yield from (f"{file} was set aside" for file in folder.rglob("*.damaged-*"))
    has_store = (folder / "gomoku.db").exists()
    if has_store and (soundness := ask_store(folder, "PRAGMA integrity_check")) != [("ok",)]:
        yield f"{folder.name}: {soundness}"


def requires_no_damage(folder: Path) -> None:
    found = list(damage(folder))
    check(not found, "\n".join(found))
