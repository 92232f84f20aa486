"""Sound through the kernel's /dev/dsp, to a sound card whose output QEMU records."""

import time

from board import Board
from machine import RECORDING, Hardware, Machine
from player import tap_at
from process import GOMOKU, PLAY, SAVES, Process
from recording import Recording
from reference import mock_in_guest
from support.checks import CheckError, check, eventually

# In hertz, as in src/device/sound/synth.rs.
TUNES = {
    "stone": [700],
    "refusal": [311, 262],
    "win": [523, 587, 659, 784, 1047],
    "solved": [880, 1319],
    "low_time": [1480],
}
PITCHES = {pitch for tune in TUNES.values() for pitch in tune}


class Listener:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._recording = Recording(machine.work / RECORDING)
        self._last_note: list[int] = []

    def hears(self, game: Process, *names: str) -> int:
        """Requires just these sounds, and the device let go. Returns the loudest sample."""
        expected = [pitch for name in names for pitch in TUNES[name]]

        def heard() -> list[int]:
            notes = self._recording.latest().notes(PITCHES)
            # QEMU buffers its file, so the end of the last sound can come with this one.
            is_leftover = notes[:1] == self._last_note != expected[:1]
            return notes[1:] if is_leftover and expected else notes

        def holds_device() -> bool:
            return self._machine.succeeds(f"ls -l /proc/{game.pid}/fd | grep /dev/dsp")

        if not names:
            time.sleep(1)
        try:
            eventually(lambda: heard() == expected and not holds_device(), "")
        except CheckError:
            raise CheckError(f"heard {heard()} for {names}; held: {holds_device()}") from None
        self._recording.await_rest()
        peak = self._recording.latest().peak
        self._recording.forget()
        self._last_note = expected[-1:] or self._last_note
        return peak


def plug_in_card(machine: Machine) -> None:
    """It plays the board's format. A second's buffer rides out a busy host."""
    machine.ask_qemu("device_add", driver="usb-audio", audiodev="recorder", buffer=192_000)
    machine.run("for module in $(cat /modules/sound); do insmod /modules/$module; done")
    eventually(lambda: machine.succeeds("test -c /dev/dsp"), "the card has no /dev/dsp")


def doctor_says(machine: Machine, *words: str) -> None:
    report = machine.run(f"{GOMOKU} doctor --lang en --data-dir {SAVES}")
    check(all(word in report for word in words), f"the report lacks {words}:\n{report}")


def sound(board: Board) -> None:
    """Each sound reaches the card; a missing or busy device is silence, which doctor explains."""
    machine = board.switch_on(Hardware(sound=True))
    player, game = board.game_in_progress(machine)
    doctor_says(machine, "there is no /dev/dsp")

    plug_in_card(machine)
    doctor_says(machine, "/dev/dsp works")
    listener = Listener(machine)
    player.tap("b9")
    quiet = listener.hears(game, "stone")
    player.tap("b9")
    listener.hears(game, "refusal")

    rival = Process(machine, "sleep 1000 3>/dev/dsp")
    doctor_says(machine, "another program is using /dev/dsp", f"process {rival.pid}")
    player.tap("a1", "c9")
    listener.hears(game)
    rival.stop("TERM")

    player.press("menu", "settings", "sound_off", "back", "resume")
    player.tap("c1")
    listener.hears(game)
    player.press("menu", "settings", "sound_loud", "back", "resume")
    listener.hears(game, "solved")
    player.tap("d9")
    loud = listener.hears(game, "stone")
    print(f"     a stone's loudest sample: {quiet} quiet, {loud} loud")
    check(4 * quiet < loud, "loud is not much louder than quiet")
    player.tap("e1")
    listener.hears(game, "stone")
    player.tap("e9")
    listener.hears(game, "stone", "win")
    game.stop("TERM")

    # The mock runs White's minute down to 12 s. After a restart the clock waits for a touch.
    opening = ["press menu", "press two_players", "press clock", "press start", "play e5"]
    mock_in_guest(machine, f"--data-dir {SAVES}", *opening, "wait 47000", "settle")
    game = Process(machine, PLAY)
    eventually(lambda: not machine.screen().is_black(), "the game does not start")
    player.panel.touch(*tap_at((5, 5)))
    listener.hears(game, "low_time")
