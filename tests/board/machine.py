"""One boot of QEMU: a shell inside it, its screen, and its power switch."""

import json
import socket
import subprocess
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from picture import Picture
from support.checks import PATIENCE, CheckError, check, eventually

END_OF_COMMAND = "@@status "
RECORDING = "sound.wav"
# In QEMU's private network.
GUEST_ADDRESS, HOST_ADDRESS = "10.0.2.15", "10.0.2.100:6818"


@dataclass(frozen=True)
class Hardware:
    """The default is the stock GEC6818."""

    width: int = 800
    height: int = 480
    bits: int = 32
    # Adds QEMU's tablet, and a power button that takes event0.
    tablet: bool = False
    # Adds a USB port for a sound card, and records what that plays.
    sound: bool = False
    ethernet: bool = False
    # Adds a network in which there is only this port of the host's loopback, at HOST_ADDRESS.
    host_port: int = 0

    def qemu_arguments(self) -> list[str]:
        kernel = f"console=ttyAMA0 quiet panic=-1 video={self.width}x{self.height}-{self.bits}"
        # The Bochs driver has no depth but 32 bits.
        bochs = f"bochs-display,xres={self.width},yres={self.height},vgamem=32M"
        devices = ["-device", f"{bochs if self.bits == 32 else 'cirrus-vga'},romfile="]
        if self.tablet:
            devices += ["-device", "virtio-tablet-pci"]
        else:
            kernel += " initcall_blacklist=gpio_keys_init"
        if self.sound:
            recorder = f"wav,id=recorder,path={RECORDING},out.frequency=48000"
            devices += ["-device", "qemu-xhci", "-audiodev", recorder]
        if self.host_port:
            relay = f"qemu-arm root/bin/busybox nc 127.0.0.1 {self.host_port}"
            network = f"user,id=cable,restrict=on,ipv6=off,guestfwd=tcp:{HOST_ADDRESS}-cmd:{relay}"
            devices += ["-netdev", network, "-device", "virtio-net-pci,netdev=cable,romfile="]
        return [*devices, "-append", kernel]


class Channel:
    """A connection to QEMU that carries lines of text."""

    def __init__(self) -> None:
        ours, self.theirs = socket.socketpair()
        ours.settimeout(3 * PATIENCE)
        with ours:
            self._file = ours.makefile("rwb")

    def send(self, line: str) -> None:
        self._file.write(line.encode() + b"\n")
        self._file.flush()

    def receive(self) -> str:
        line = self._file.readline()
        check(line, "QEMU has stopped; see console.log")
        return line.decode(errors="replace")

    def close(self) -> None:
        self._file.close()


class Machine:
    def __init__(self, work: Path, hardware: Hardware, plug: socket.socket | None) -> None:
        """`plug` is this end of the Ethernet cable, if the hardware has a port."""
        self.work = work
        self.hardware = hardware
        self._snapshot = f"snapshots/{'-'.join(map(str, astuple(hardware)))}"
        self._resumed = (work / self._snapshot).exists()
        resume = ["-incoming", f"exec:cat {self._snapshot}"] if self._resumed else []
        self._shell, self._monitor = Channel(), Channel()
        shell, monitor = self._shell.theirs, self._monitor.theirs
        # Killing QEMU loses nothing in the host's cache, so flushing that would only add delays.
        command = f"""
            qemu-system-arm -M virt,highmem=off -cpu cortex-a15 -m 256 -nodefaults -no-reboot
            -display none -serial file:console.log -kernel kernel -initrd initramfs
            -chardev socket,id=monitor,fd={monitor.fileno()} -mon monitor,mode=control
            -chardev socket,id=shell,fd={shell.fileno()}
            -device virtio-serial-pci -device virtserialport,chardev=shell
            -drive id=flash,file=disk,format=raw,if=virtio,cache=unsafe
            -drive id=stick,file=stick,format=raw,if=virtio,cache=unsafe
        """
        descriptors = [shell.fileno(), monitor.fileno()]
        if hardware.ethernet and plug:
            descriptors.append(plug.fileno())
            command += f" -netdev socket,id=cable,fd={plug.fileno()}"
            command += " -device virtio-net-pci,netdev=cable,romfile="
        with shell, monitor:
            self._qemu = subprocess.Popen(
                command.split() + hardware.qemu_arguments() + resume,
                cwd=work,
                stdin=subprocess.DEVNULL,
                pass_fds=descriptors,
            )

    def await_boot(self) -> None:
        """The first boot is kept, from before it mounts the disk, and later ones resume it."""
        self.ask_qemu("qmp_capabilities")
        if self._resumed:
            self._await_status("running")
            return
        self._shell.receive()
        self.ask_qemu("migrate", uri=f"exec:cat >{self._snapshot}")
        self._await_status("postmigrate")
        self.ask_qemu("cont")

    def _await_status(self, status: str) -> None:
        eventually(
            lambda: self.ask_qemu("query-status")["status"] == status, f"QEMU never got to {status}"
        )

    def cut_power(self) -> None:
        self._qemu.kill()
        self._qemu.wait()
        self._shell.close()
        self._monitor.close()

    def attempt(self, script: str) -> tuple[int, str]:
        """Runs shell commands in the guest, for their status and all that they print."""
        self._shell.send(f'(\n{script}\n) </dev/null 2>&1; echo "{END_OF_COMMAND}$?"')
        output = ""
        while END_OF_COMMAND not in output:
            output += self._shell.receive()
        output, _, status = output.rpartition(END_OF_COMMAND)
        return int(status), output.strip()

    def run(self, script: str) -> str:
        status, output = self.attempt(f"set -e\n{script}")
        check(status == 0, f"`{script}` ended with status {status}: {output}")
        return output

    def succeeds(self, script: str) -> bool:
        return self.attempt(script)[0] == 0

    def requires_no_panic(self) -> None:
        """One on a thread of its own need not end the program."""
        if self._qemu.poll() is None:
            _, panics = self.attempt("grep -s -A1 panicked /tmp/process.*/output /tmp/mock.errors")
            check(not panics, panics)

    def ask_qemu(self, command: str, **arguments: object) -> Any:
        self._monitor.send(json.dumps({"execute": command, "arguments": arguments}))
        reply: dict[str, Any] = {}
        # The greeting and notices of events come between the replies.
        while "return" not in reply:
            reply = json.loads(self._monitor.receive())
            if "error" in reply:
                raise CheckError(f"QEMU refused {command}: {reply['error']}")
        return reply["return"]

    def disk_writes(self) -> int:
        """How many the flash has finished."""
        flash = next(it for it in self.ask_qemu("query-blockstats") if it["device"] == "flash")
        return int(flash["stats"]["wr_operations"])

    def screen(self) -> Picture:
        self.ask_qemu("screendump", filename="screen.ppm")
        return Picture.from_ppm((self.work / "screen.ppm").read_bytes())
