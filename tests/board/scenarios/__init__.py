"""Every scenario, by the name that it has on the command line."""

from collections.abc import Callable

from board import Board

from . import (
    activities,
    calibration,
    club,
    devices,
    doctor,
    installer,
    link_cuts,
    linkup,
    merge_cuts,
    mouse,
    play,
    screen,
    signals,
    sound,
    sticks,
    storage,
    sync_order,
    touch,
    two_boards,
    upgrade,
)

SCENARIOS: dict[str, Callable[[Board], None]] = {
    scenario.__name__.replace("_", "-"): scenario
    for scenario in (
        play.old_kernel,
        play.match,
        play.idle,
        devices.bad_devices,
        devices.second_game,
        touch.dialects,
        touch.tablet,
        touch.overflow,
        touch.unplug,
        mouse.mouse,
        calibration.calibrate,
        calibration.pointercal,
        screen.page_offset,
        screen.depths,
        screen.sizes,
        screen.rotate,
        screen.console,
        signals.signals,
        signals.lost_terminal,
        sound.sound,
        storage.bad_disk,
        storage.power_cuts,
        activities.activity_cuts,
        activities.edit_cuts,
        activities.fat_cuts,
        sticks.stick_records,
        sticks.stick_players,
        sticks.stick_faults,
        sync_order.sync_order,
        upgrade.upgrade,
        two_boards.two_boards,
        link_cuts.link_cuts,
        club.club,
        merge_cuts.merge_cuts,
        doctor.doctor,
        linkup.linkup,
        installer.xmodem,
        installer.installer,
        installer.deploy,
    )
}
