"""Runs the scenarios. Start it with scripts/emulated-board."""

import argparse
import contextlib
import random
import shutil
import sqlite3
import subprocess
import sys
import time
import traceback
from pathlib import Path

from board import Board
from scenarios import SCENARIOS
from support.checks import CheckError

NEED_A_TEACHER = {"club", "merge-cuts"}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/emulated-board")
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help="by default, all of them")
    parser.add_argument("--list", action="store_true", help="describe the scenarios")
    parser.add_argument("--cuts", type=int, default=4, help="for each scenario of cuts")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="for the same")
    parser.add_argument("--debug", action="store_true", help="build in the quicker dev profile")
    parser.add_argument("--binary", type=Path, help="test this ARM binary, such as a release's")
    parser.add_argument(
        "--host-binary", type=Path, help="a native build, for the mocks and the club"
    )
    parser.add_argument("--skip", nargs="+", default=[], metavar="SCENARIO", help="all but these")
    parser.add_argument("--work", type=Path, required=True, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if unknown := [name for name in options.names + options.skip if name not in SCENARIOS]:
        parser.error(f"no scenario is called {', '.join(unknown)}; see --list")
    if options.cuts < 1:
        parser.error("--cuts must be 1 or more")
    return options


def keep_evidence(board: Board, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if board.machine:
        # The machine may be what failed.
        with contextlib.suppress(CheckError, OSError, ValueError):
            board.machine.screen().save_png(folder / "screen.png")
            print(
                board.machine.attempt("grep -H '' /tmp/process.*/output /tmp/process.*/status")[1]
            )
    for name in ("expected.png", "console.log"):
        with contextlib.suppress(FileNotFoundError):
            (board.work / name).rename(folder / name)
    print(f"The screen and the kernel's log are in {folder}")


def passes(name: str, options: argparse.Namespace) -> bool:
    began = time.monotonic()
    with Board(options) as board:
        try:
            SCENARIOS[name](board)
            board.switch_off()
        except (CheckError, OSError, sqlite3.Error, subprocess.SubprocessError):
            print(f"FAIL {name}")
            traceback.print_exc(file=sys.stdout)
            keep_evidence(board, board.work / "failed" / name)
            return False
    print(f"ok   {name} ({time.monotonic() - began:.0f} s)")
    return True


def main() -> int:
    options = parse_options()
    if options.list:
        for name, scenario in SCENARIOS.items():
            print(f"{name:16}{scenario.__doc__}")
        return 0
    build = [Path(__file__).with_name("build-image"), options.work]
    build += ["--debug"] * options.debug + ([options.binary.resolve()] if options.binary else [])
    if subprocess.call(build) != 0:
        return 1
    shutil.rmtree(options.work / "failed", ignore_errors=True)
    names = [name for name in options.names or SCENARIOS if name not in options.skip]
    options.teacher = options.host_binary
    if NEED_A_TEACHER.intersection(names) and not options.teacher:
        if subprocess.call(["cargo", "build", "--locked"]) != 0:
            return 1
        options.teacher = options.work.parent / "debug/gomoku"
    failed = [name for name in names if not passes(name, options)]
    print(f"{len(names) - len(failed)} of {len(names)} scenarios passed.")
    if failed:
        print("Failed:", *failed)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
