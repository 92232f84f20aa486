"""The teacher's program on the host's loopback, and as much of a browser as its forms need."""

import os
import re
import subprocess
import urllib.parse
import urllib.request
from pathlib import Path

from checks import CheckError, check, eventually


class Teacher:
    def __init__(self, binary: Path, folder: Path, pupils: str) -> None:
        options: list[str | Path] = ["--data-dir", folder]
        enrol: list[str | Path] = [binary, "players", "import", "-", "--group", "A", *options]
        subprocess.run(enrol, input=pupils.encode(), stdout=subprocess.DEVNULL, check=True)
        self._program = subprocess.Popen(
            [binary, "club", "--no-open", "--lang", "en", *options],
            env=os.environ | {"GOMOKU_NET": "loopback"},
            stdout=subprocess.PIPE,
            text=True,
        )
        assert self._program.stdout is not None
        self._address = self._program.stdout.readline().strip()
        check(self._address, "the club did not start")
        self._browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def get(self, path: str) -> str:
        with self._browser.open(self._address + path) as answer:
            return str(answer.read().decode())

    def post(self, path: str, **fields: object) -> str:
        """Returns the path that it leads to."""
        body = urllib.parse.urlencode(fields).encode()
        with self._browser.open(self._address + path, body) as answer:
            return str(answer.url).removeprefix(self._address)

    def finds(self, path: str, pattern: str) -> str:
        """Waits until the page has it, and returns its last group."""
        eventually(lambda: re.search(pattern, self.get(path)), f"{path} never has {pattern}")
        if not (found := re.search(pattern, self.get(path))):
            raise CheckError(f"{path} no longer has {pattern}")
        return found[found.lastindex or 0]

    def close(self) -> None:
        self._program.kill()
        self._program.communicate()
