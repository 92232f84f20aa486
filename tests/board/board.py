"""What a scenario is given: an empty disk and stick, and a mock that has saved nothing."""

import argparse
import shutil
import socket
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from fat import MOUNT_FAT, FatDisk, blank
from machine import Hardware, Machine
from panels import Panel, Touchable
from player import Player
from process import PLAY, SAVES, Process
from reference import Reference
from support.program import Command

STOCK = Hardware()


class Board(ExitStack):
    """Ends whatever it started when its `with` block ends."""

    def __init__(self, options: argparse.Namespace) -> None:
        super().__init__()
        self.options = options
        self.work: Path = options.work
        self.binary = self.work / "root/bin/gomoku"
        # What runs the mock. A native build of the same source is several times as quick.
        self.emulated: Command = ["qemu-arm", self.binary]
        self.on_host: Command = [options.host_binary] if options.host_binary else self.emulated
        # A copy of a board's saves has its keys, so it must not reach that board's club.
        self.offline: Command = ["unshare", "--map-root-user", "--net", *self.on_host]
        self.machine: Machine | None = None
        self.plug: socket.socket | None = None
        self.stick = FatDisk(self.work / "stick")
        self.stick.format()
        self.format_disk()

    def folder(self) -> Path:
        """An empty one on the host."""
        return Path(self.enter_context(tempfile.TemporaryDirectory()))

    def format_disk(self, contents: Path | None = None, fat: bool = False) -> None:
        self.switch_off()
        disk = self.work / "disk"
        self._mount = MOUNT_FAT if fat else "mount -t ext4"
        if fat:
            FatDisk(disk).format(contents)
        else:
            blank(disk)
            filling = ["-d", str(contents)] if contents else []
            subprocess.check_call(["mke2fs", "-q", "-t", "ext4", "-m", "0", *filling, disk])

    def install_saves(self, saves: Path, fat: bool = False) -> None:
        """A new disk, whose data folder is a copy of this one."""
        contents = self.folder()
        shutil.copytree(saves, contents / Path(SAVES).name)
        self.format_disk(contents, fat)

    def switch_off(self) -> None:
        """It first asks the guest for panics, so a cut that is timed needs `Machine.cut_power`."""
        if self.machine:
            self.machine.requires_no_panic()
            self.machine.cut_power()

    def switch_on(self, hardware: Hardware = STOCK) -> Machine:
        self.switch_off()
        self.machine = Machine(self.work, hardware, self.plug)
        self.callback(self.machine.cut_power)
        self.machine.await_boot()
        self.machine.run(f"{self._mount} /dev/vda /data")
        return self.machine

    def player(self, machine: Machine, panel: Touchable | None = None) -> Player:
        """A player with a new mock, and by default a newly plugged in stock panel."""
        reference = Reference(self.on_host, machine.hardware)
        self.callback(reference.close)
        return Player(machine, reference, panel or Panel(machine, "gslX680"))

    def game_in_progress(
        self, machine: Machine, panel: Touchable | None = None, command: str = PLAY
    ) -> tuple[Player, Process]:
        """Starts the game with nothing saved, and plays three moves."""
        machine.run(f"rm -rf {SAVES}")
        player, game = self.player(machine, panel), Process(machine, command)
        player.opens_game("e5", "a9", "i1")
        return player, game
