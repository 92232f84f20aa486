"""A switch and its hosts, in network namespaces. Nothing reaches the machine's own network."""

import os
import subprocess
import sys
from contextlib import ExitStack

INSIDE = "GOMOKU_TEST_NAMESPACE"


def run(command: str) -> str:
    return subprocess.check_output(command.split(), text=True)


def enter_own_network() -> None:
    """Starts this script again in a namespace that has only a loopback and the switch."""
    if os.environ.get(INSIDE) != str(os.getpid()):
        os.environ[INSIDE] = str(os.getpid())
        as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
        os.execvp("unshare", ["unshare", *as_root, "--net", "--mount", *sys.argv])
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    os.environ.pop("GOMOKU_NET", None)
    run("mount -t tmpfs namespaces /run")
    run("ip link set lo up")
    run("ip link add switch up type bridge")


class Host(ExitStack):
    """A namespace whose eth0 is down, and plugged into the switch."""

    def __init__(self, name: str, ipv4: str | None) -> None:
        super().__init__()
        self.name = name
        self.inside = f"ip netns exec {name}"
        run(f"ip netns add {name}")
        self.callback(run, f"ip netns delete {name}")
        run(f"ip link add {name} up master switch type veth peer name eth0 netns {name}")
        self.callback(run, f"ip link delete {name}")
        if ipv4:
            self.run(f"ip address add {ipv4}/24 dev eth0")

    def run(self, command: str) -> str:
        return run(f"{self.inside} {command}")

    def set_cable(self, is_in: bool) -> None:
        run(f"ip link set {self.name} {'up' if is_in else 'down'}")
