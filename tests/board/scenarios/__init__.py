"""Every scenario, by the name that it has on the command line."""

from collections.abc import Callable

from board import Board

from . import devices, play

SCENARIOS: dict[str, Callable[[Board], None]] = {
    scenario.__name__.replace("_", "-"): scenario
    for scenario in (
        play.old_kernel,
        play.match,
        devices.bad_devices,
    )
}
