"""Getting the game onto the board."""

import os
import shlex
import subprocess
from pathlib import Path

from board import Board
from machine import Machine
from process import OLD_KERNEL, Process
from support.checks import check, eventually

SCRIPTS = Path(__file__).resolve().parents[3] / "scripts"
# Without a line end, which an installer that only appends would trip over.
PROFILE = "export PATH=/bin:/usr/bin\ncd /IOT"

# Records what would have gone to the board, and connects to nothing.
FAKE_SSH = """#!/bin/sh
cd "$(dirname "$0")"
cat >input
printf '%s\\n' "$@" >arguments
for last; do :; done
printf %s "$last" >command
"""


def run_script(script: str, *arguments: str, path: str = "") -> str:
    environment = os.environ | {"PATH": path + os.environ["PATH"]}
    done = subprocess.run(
        [SCRIPTS / script, *arguments], env=environment, capture_output=True, text=True
    )
    check(done.returncode == 0, f"scripts/{script} failed: {done.stderr}")
    return done.stdout.strip()


def switch_on_with(board: Board, files: Path) -> Machine:
    """A board with these files in /data, a vendor's demo, and no game yet."""
    board.format_disk(files)
    machine = board.switch_on()
    machine.run(f"""
        rm /bin/gomoku
        mkdir /IOT
        printf %s {shlex.quote(PROFILE)} >/etc/profile
    """)
    return machine


def log_in(machine: Machine) -> None:
    """Starts a login shell on a terminal, requires it to answer, and leaves it."""
    shell = Process(machine, f"{OLD_KERNEL} board-rig terminal sh -l")
    eventually(lambda: "# " in shell.output(), "the login shell gives no prompt")
    shell.type("echo $((6 * 7))nd answer")
    eventually(lambda: "42nd answer" in shell.output(), "the login shell does not answer")
    shell.type("exit")
    shell.wait()


def games(machine: Machine) -> list[str]:
    return machine.attempt("pidof gomoku")[1].split()


def xmodem(board: Board) -> None:
    """The binary plays, and the package installs, with XMODEM's padding on every file."""
    package = Path(run_script("package", str(board.binary)))
    files = board.folder()
    for file in (package / "gomoku", package / "install.sh", Path(f"{package}.tar.gz")):
        content = file.read_bytes()
        (files / file.name).write_bytes(content + b"\x1a" * (1024 - len(content) % 1024))
    machine = switch_on_with(board, files)

    machine.run(
        "cp /data/gomoku /bin/gomoku; chmod +x /bin/gomoku; mv /data/gomoku /data/install.sh /tmp"
    )
    _, game = board.game_in_progress(machine)
    game.stop("TERM")

    machine.run(f"cd /tmp; tar xzf /data/{package.name}.tar.gz; {OLD_KERNEL} sh install.sh")
    machine.run(f"cd /opt/gomoku; sha256sum -c /tmp/{package.name}/gomoku.sha256")


def installer(board: Board) -> None:
    """Installing twice, over a running game, from a damaged copy; autostart on and off; removal."""
    machine = switch_on_with(board, Path(run_script("package", str(board.binary))))
    install = f"{OLD_KERNEL} sh /data/install.sh"
    player = board.player(machine)

    for damage in ("truncate -s 99999 gomoku", "echo x | dd of=gomoku bs=1 seek=9999 conv=notrunc"):
        machine.run(f"cd /tmp; cp /data/gomoku /data/install.sh .; {damage}")
        status, said = machine.attempt("sh /tmp/install.sh")
        check(status == 1 and "again" in said, f"a damaged binary got status {status}: {said}")
        check(not machine.succeeds("test -e /opt/gomoku"), "a damaged binary was installed")

    said = machine.run(install)
    check("cd /IOT" in said, f"the vendor's demo was not pointed out: {said}")
    check(machine.run("cat /etc/profile") == PROFILE, "autostart came unasked")

    once = machine.run(f"{install} --autostart >/dev/null; cat /etc/profile")
    twice = machine.run(f"{install} --autostart >/dev/null; cat /etc/profile")
    check(once == twice != PROFILE, f"/etc/profile went from {once!r} to {twice!r}")
    check(machine.run("cat /etc/profile.before-gomoku") == PROFILE, "the backup is wrong")

    log_in(machine)
    player.opens_game("e5", "a9")
    first = games(machine)
    check(first, "pidof does not find the game")
    log_in(machine)
    player.tap("d4")
    check(games(machine) == first, "a second login started another game")
    check(not machine.run("cat /tmp/gomoku.log"), "the game complained, or was started again")

    # A longer file stands in for a new version, which must replace the one that is running.
    machine.run(f"""
        cd /tmp; cp /data/gomoku .; echo newer >>gomoku
        size=$(wc -c <gomoku) sum=$(sha256sum gomoku | cut -c -64)
        sed "s/^size=.*/size=$size/; s/^sha256=.*/sha256=$sum/" /data/install.sh >install.sh
        {OLD_KERNEL} sh install.sh
    """)
    player.resumes()
    player.tap("c3")
    machine.run("cmp /tmp/gomoku /proc/$(pidof gomoku)/exe")

    machine.run(f"{install} --no-autostart")
    check(machine.run("cat /etc/profile") == PROFILE, "autostart left something behind")
    player.sees_mock("after autostart was removed")

    machine.run(f"{install} --uninstall")
    check(not games(machine), "the game still runs after its removal")
    machine.run("test ! -e /opt/gomoku/gomoku; test ! -e /usr/bin/gomoku; test -d /opt/gomoku")


def deploy(board: Board) -> None:
    """What scripts/deploy hands to ssh installs the game."""
    files = board.folder()
    (files / "ssh").write_text(FAKE_SSH)
    (files / "ssh").chmod(0o755)
    arguments = ["-p", "2222", "root@board.invalid", "--autostart", f"--binary={board.binary}"]
    run_script("deploy", *arguments, path=f"{files}:")
    given = (files / "arguments").read_text().splitlines()[:3]
    check(given == ["-p", "2222", "root@board.invalid"], f"ssh was given {given}")

    check("/tmp/gomoku-deploy." in (files / "command").read_text(), "the upload has another name")
    machine = switch_on_with(board, files)
    machine.run(f'{OLD_KERNEL} sh -c "$(cat /data/command)" </data/input')
    check(not machine.succeeds("ls /tmp/gomoku-deploy.*"), "the upload was left behind")
    player = board.player(machine)
    log_in(machine)
    player.sees_mock("after a login")
