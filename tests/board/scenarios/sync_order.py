"""What Linux 3.4's FAT needs of a program, read from its system calls."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from board import Board
from support.checks import check
from support.program import output_of

from .upgrade import SAMPLES

# The mock prints a `state` wherever a cut, or pulling the stick, must lose nothing.
SCRIPT = """
    settle; state
    press again; play a1 a2 b1 b2 c1 c2 d1 d2 e1; settle; state
    press menu; press settings; press sound_off; settle; press sound_loud; settle; state
    press back; press records; press export; settle; state
    press back; press players; press usb; press export; settle; state
"""
CALLS = "write,pwrite64,copy_file_range,sendfile,fsync,fdatasync,/^rename,/^unlink"
# SQLite builds this index again after a cut.
NEVER_SYNCED = "-shm"


def faults(trace: list[str], root: Path) -> Iterator[str]:
    """Follows the files under `root` through strace's lines."""
    # Files with bytes or a name that may not be on the disk yet, and the folders of the latter.
    written: set[Path] = set()
    renamed: set[Path] = set()
    folders: set[Path] = set()
    for line in [*trace, "0 write(1<the end>"]:
        call = line.split()[1].partition("(")[0]
        paths = [Path(path) for path in re.findall(rf'[<"]({re.escape(str(root))}[^>"]*)', line)]
        if " write(1<" in line:
            yield from (f"{path} is left unsynced" for path in written | renamed | folders)
            written, renamed, folders = set(), set(), set()
        elif not paths or paths[0].name.endswith(NEVER_SYNCED):
            continue
        elif call.startswith("rename"):
            old, new = paths
            if old in written:
                yield f"{old} is renamed before it is synced"
            written.discard(old)
            renamed = renamed - {old} | {new}
            folders.add(new.parent)
        elif call.startswith("unlink") or call.endswith("sync"):
            early = (path for path in renamed if path.parent == paths[0])
            yield from (f"{path} is not synced between its rename and its folder" for path in early)
            for unsynced in (written, renamed, folders):
                unsynced.discard(paths[0])
        else:
            # This call alone names its source first.
            written.add(paths[-1] if call == "copy_file_range" else paths[0])


def sync_order(board: Board) -> None:
    """Every file is synced before its rename and after it, and then its folder."""
    root, log = board.folder().resolve(), board.folder() / "trace"
    shutil.copytree(SAMPLES / "v2/school", root / "saves")
    shutil.copytree(SAMPLES / "v2/stick", root / "stick")
    strace = f"strace -f -y -qq --successful-only --signal=none -s 0 -e trace={CALLS}".split()
    mock = ["qemu-arm", "root/bin/gomoku", "mock", "-", "--data-dir", str(root / "saves")]
    output_of(
        [*strace, "-o", log, "-E", f"GOMOKU_USB={root / 'stick'}", *mock],
        cwd=board.work,
        typed=SCRIPT.replace(";", "\n"),
    )

    trace = log.read_text().splitlines()
    for place in ("saves/records/", "saves/settings.txt", "gomoku-records/", "gomoku-players/"):
        check(any("rename" in line and place in line for line in trace), f"{place} is not written")
    for call in (" write(1<", f"<{root}/saves/gomoku.db>"):
        check(any(call in line for line in trace), f"strace no longer prints `{call}`")
    found = sorted(set(faults(trace, root)))
    check(not found, "\n".join(found))
