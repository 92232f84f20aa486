"""A FAT stick that is pulled the moment the screen says that it may be."""

import shutil
from pathlib import Path

from board import Board
from fat import DISK_BYTES, MOUNT_FAT
from machine import Machine
from player import Player, tap_at
from process import PLAY, SAVES, Process
from reference import mock_in_guest
from support.checks import check
from support.mock import State

from .upgrade import SAMPLES

STICK = "/mnt/udisk"
IN_ENGLISH = f"--data-dir {SAVES} --lang en"


def game_of(black: str) -> bytes:
    return f"(;GM[4]CA[UTF-8]SZ[9]PB[{black}]PW[White];B[ee])".encode()


def write_files(folder: Path, files: dict[str, bytes]) -> Path:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def switch_on_with_stick(board: Board, saves: Path) -> Machine:
    board.install_saves(saves)
    machine = board.switch_on()
    machine.run(f"{MOUNT_FAT} /dev/vdb {STICK}")
    return machine


def start_game(board: Board, saves: Path) -> Player:
    machine = switch_on_with_stick(board, saves)
    player = board.player(machine)
    player.reference.install(saves)
    Process(machine, PLAY)
    player.sees_mock("at the start")
    return player


def copy_and_pull(player: Player) -> None:
    tap = tap_at(player.state.button("export"))
    done = player.reference.do(*tap, "settle", "wait 1000")
    check(done.says("可以拔出"), f"the mock does not say that it is safe: {done['text']}")
    picture = player.reference.picture()
    player.panel.touch(*tap)
    player.sees(picture, "after the copy", pause=0)
    player.machine.cut_power()


def requires_words(state: State, *words: str) -> None:
    check(all(map(state.says, words)), f"expected {words} in {state['text']}")


def stick_records(board: Board) -> None:
    """Records of any name and size are whole on a pulled stick, beside an earlier copy."""
    earlier = {"gomoku-records/000001.sgf": game_of("Earlier")}
    board.stick.format(write_files(board.folder(), earlier))
    # Each record, with its name here and its name on the stick.
    records = [
        (game_of("Ours"), "000001.sgf", "2-000001.sgf"),
        (game_of("Upper"), "Final 10_30.sgf", "Final 10_30.sgf"),
        (game_of("Colon"), "final 10:30.sgf", "2-final 10_30.sgf"),
        (game_of("Homework"), "作业.sgf", "Zuo Ye.sgf"),
        (bytes(range(256)) * (17 << 12), "large.lib", "large.lib"),
    ]
    saves = write_files(board.folder(), {f"records/{name}": text for text, name, _ in records})
    player = start_game(board, saves)
    player.press("records")
    copy_and_pull(player)

    found = board.stick.files()
    expected = earlier | {f"gomoku-records/{name}": text for text, _, name in records}
    sizes = {name: len(content) for name, content in found.items()}
    check(found == expected, f"a PC finds files of these sizes: {sizes}")

    other = switch_on_with_stick(board, board.folder())
    other.run(f"mkdir {SAVES}/records; cp {STICK}/gomoku-records/*.sgf {SAVES}/records")
    listed = mock_in_guest(other, IN_ENGLISH, "press records")
    requires_words(listed, "Earlier", "Ours", "Upper", "Colon", "Homework")


def results(state: State) -> list[tuple[str, int]]:
    return sorted((player["name"], player["games"]) for player in state["players"])


def stick_players(board: Board) -> None:
    """Players are whole on a pulled stick, over an earlier copy; another board takes them in."""
    # It has the players as they were at home, and the school has played on since.
    board.stick.format(SAMPLES / "v2/stick")
    player = start_game(board, SAMPLES / "v2/school")
    shutil.copytree(SAMPLES / "v2/stick", player.reference.stick, dirs_exist_ok=True)
    player.reference.do("settle")
    player.press("menu", "players", "usb")
    copy_and_pull(player)

    empty = [name for name, content in board.stick.files().items() if not content]
    check(not empty, f"a PC finds these files empty: {empty}")

    other = switch_on_with_stick(board, board.folder())
    take_in = ["press players", "press usb", "press import", "settle", "press yes", "settle"]
    found = results(mock_in_guest(other, IN_ENGLISH, *take_in, "press back"))
    check(
        found == [("", 0), ("Dad", 4), ("Grandpa", 0), ("Mum", 4)], f"the other board has {found}"
    )


def stick_faults(board: Board) -> None:
    """A PC's files whose names look alike, and a record with no room, are named on the screen."""
    on_stick = {
        "records/作业.sgf": game_of("First"),
        "records/棋谱.sgf": game_of("Second"),
        "records/第三题.sgf": game_of("Third"),
        "filler": bytes(DISK_BYTES - (2 << 20)),
    }
    board.stick.format(write_files(board.folder(), on_stick))
    records = {"records/large.lib": bytes(2 << 20), "records/small.sgf": game_of("Small")}
    machine = switch_on_with_stick(board, write_files(board.folder(), records))

    copied = mock_in_guest(machine, IN_ENGLISH, "press records", "press export", "settle")
    requires_words(copied, "Copied: 1. Not copied: 1", "Not copied: the stick is full")

    from_stick = f"--data-dir {STICK} --lang en"
    delete_second = ["press records", "press delete_2", "press yes", "settle"]
    listed = mock_in_guest(machine, from_stick, *delete_second)
    requires_words(listed, "Third", "two files have this name")
    check(not listed.says("First"), "one file is shown in place of another")
    status, said = machine.attempt(f"gomoku record '{STICK}/records/??.sgf'")
    check(status == 1 and "utf8" in said, f"`gomoku record` ended with status {status}: {said}")

    machine.run(f"umount {STICK}")
    found = board.stick.files()
    check(on_stick.items() <= found.items(), "a file that the PC wrote has changed")
    copies = [name for name in found if name.startswith("gomoku-records/")]
    check(copies == ["gomoku-records/small.sgf"], f"the copy left {copies}")
