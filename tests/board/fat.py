"""FAT disks, as a PC makes and reads them."""

import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from support.checks import check

# The vendor's kernel has these as its defaults, and Debian's has UTF-8.
MOUNT_FAT = "mount -t vfat -o iocharset=iso8859-1,utf8=0"
# About the least that FAT32 allows.
DISK_BYTES = 40 << 20


def blank(image: Path) -> None:
    """Every disk has one size, as a resumed machine remembers what it was."""
    image.write_bytes(b"")
    os.truncate(image, DISK_BYTES)


@dataclass(frozen=True)
class FatDisk:
    image: Path

    def format(self, contents: Path | None = None) -> None:
        blank(self.image)
        subprocess.check_output(["mkfs.fat", "-F", "32", self.image])
        for entry in sorted(contents.iterdir()) if contents else []:
            self._mtools("mcopy", "-s", entry, "::")

    def copy_to(self, folder: Path) -> None:
        self._mtools("mcopy", "-s", "::*", folder)

    def files(self) -> dict[str, bytes]:
        """Each file's bytes, by its path."""
        with tempfile.TemporaryDirectory() as copy:
            self.copy_to(Path(copy))
            found = (path for path in Path(copy).rglob("*") if path.is_file())
            return {str(path.relative_to(copy)): path.read_bytes() for path in found}

    def _mtools(self, command: str, *arguments: str | Path) -> None:
        environment = os.environ | {"LC_ALL": "C.UTF-8"}
        status = subprocess.call([command, "-i", self.image, *arguments], env=environment)
        check(status == 0, f"a PC cannot use {self.image}")
