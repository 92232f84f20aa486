"""A pupil's page, as its socket sees it. tests/browser has the page itself, in Chromium."""

import contextlib
import json
import socket
import struct
import threading
import time
from collections.abc import Callable
from typing import Any, BinaryIO
from urllib.parse import urlsplit

from support.checks import PATIENCE, check

View = dict[str, Any]
TEXT, CLOSE = 0x81, 0x88


def read_frame(stream: BinaryIO) -> tuple[int, bytes]:
    kind, length = struct.unpack("BB", stream.read(2))
    if length >= 126:
        length = int.from_bytes(stream.read(2 if length == 126 else 8))
    return kind, stream.read(length)


def text_frame(text: bytes) -> bytes:
    """A client must mask its frames, and a mask of zeros changes nothing."""
    if len(text) < 126:
        return struct.pack("!BB4x", TEXT, 0x80 | len(text)) + text
    return struct.pack("!BBH4x", TEXT, 0x80 | 126, len(text)) + text


class Phone:
    """Like the page, it answers every view, and calls again after a break."""

    def __init__(self, card: str) -> None:
        self._card = urlsplit(card)
        self._news = threading.Condition()
        self._socket: socket.socket | None = None
        self._is_open = True
        self.view: View = {}
        threading.Thread(target=self._keep_calling, daemon=True).start()

    def _keep_calling(self) -> None:
        while self._is_open:
            with contextlib.suppress(OSError, struct.error, json.JSONDecodeError):
                self._converse()
            with self._news:
                self.view = {}
            time.sleep(0.2)

    def _converse(self) -> None:
        host = self._card.netloc
        request = (
            f"GET {self._card.path}/socket HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        self._socket = socket.create_connection((self._card.hostname, self._card.port or 80))
        with self._socket, self._socket.makefile("rb") as stream:
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            self._socket.sendall(request.encode())
            while stream.readline().strip():
                pass
            self._say(None)
            while self._is_open and (frame := read_frame(stream))[0] != CLOSE:
                with self._news:
                    self.view = json.loads(frame[1])
                    self._say(None)
                    self._news.notify_all()

    def _say(self, command: object) -> None:
        assert self._socket is not None
        seen = self.view.get("revision", 0)
        message = {"version": 1, "lang": "en", "seen": seen, "command": command}
        self._socket.sendall(text_frame(json.dumps(message).encode()))

    def until(self, is_so: Callable[[View], object]) -> View:
        with self._news:
            came = self._news.wait_for(lambda: self.view and is_so(self.view), PATIENCE)
            check(came, f"the page stayed at {self.view}")
            return self.view

    def send(self, offer: Callable[[View], object]) -> None:
        """Waits for a view that offers the command, and then for the view that answers it."""
        with self._news:
            before = self.until(offer)
            self._say(offer(before))
            self.until(lambda view: view["revision"] != before["revision"])

    def play(self, point: str) -> None:
        self.send(lambda view: view["moves"].get(point))
        if "bookmark" in self.view:
            # A problem: for the verdict, and for the stones that show why a move is wrong.
            self.until(lambda view: view["tone"] == "good" or view["any_point"])

    def press(self, button: str) -> None:
        self.send(lambda view: {it["id"]: it["command"] for it in view["buttons"]}.get(button))

    def open_sheet(self, title: str) -> None:
        def offer(view: View) -> object:
            rows = (row for listed in view.get("lists", []) for row in listed["rows"])
            return next((row["command"] for row in rows if row["title"] == title), None)

        self.send(offer)

    def surrender(self) -> None:
        self.press("surrender")

    def awaits_result(self) -> None:
        self.until(lambda view: "done" in (button["id"] for button in view["buttons"]))

    def stones(self) -> set[str] | None:
        view = self.view
        return set(view["stones"]) if view.get("size") else None

    def close(self) -> None:
        self._is_open = False
        if self._socket:
            with contextlib.suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)
