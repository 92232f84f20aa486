"""What a scenario is given: a board with an empty disk, and a mock that has saved nothing."""

import argparse
import subprocess
from contextlib import ExitStack
from pathlib import Path

from machine import Hardware, Machine
from panels import Panel, Touchable
from player import Player
from process import PLAY, SAVES, Process
from reference import Reference

STOCK = Hardware()


class Board(ExitStack):
    """Ends whatever it started when its `with` block ends."""

    def __init__(self, options: argparse.Namespace) -> None:
        super().__init__()
        self.options = options
        self.work: Path = options.work
        self.machine: Machine | None = None
        self.format_disk()

    def format_disk(self, contents: Path | None = None) -> None:
        disk = self.work / "disk"
        disk.write_bytes(b"")
        filling = ["-d", str(contents)] if contents else []
        subprocess.check_call(["mke2fs", "-q", "-t", "ext4", "-m", "0", *filling, disk, "16M"])

    def switch_on(self, hardware: Hardware = STOCK) -> Machine:
        if self.machine:
            self.machine.cut_power()
        self.machine = Machine(self.work, hardware)
        self.callback(self.machine.cut_power)
        self.machine.await_boot()
        self.machine.run("mount -t ext4 /dev/vda /data")
        return self.machine

    def player(self, machine: Machine, panel: Touchable | None = None) -> Player:
        """A player with a new mock, and by default a newly plugged in stock panel."""
        reference = Reference(self.work, machine.hardware)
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
