"""From any screen to the menu, by touch alone, as on a board."""

from collections.abc import Callable

from support.checks import CheckError, check
from support.mock import State

from .monkey import tap

WAYS_OUT = ("no", "done", "menu", "back")
# These have no buttons: a touch ends the one, and 20 s of peace the other.
WITHOUT_BUTTONS = {"meteors": "tap 5 5", "calibrate": "wait 21000"}


def way_out(state: State) -> str:
    """The mock's line that leads towards the menu. It fails at a dead end."""
    if state["screen"] in WITHOUT_BUTTONS:
        return WITHOUT_BUTTONS[state["screen"]]
    ways = [way for way in WAYS_OUT if way in state["buttons"]]
    check(ways, f"nothing leads out of {state.fields}")
    # A name's `done` may be refused.
    return tap(state.button("back" if "back" in ways[1:] else ways[0]))


def go_home(do: Callable[..., State], most_steps: int) -> None:
    """`do` gives lines to a mock."""
    for _ in range(most_steps + 1):
        # A button that has just appeared takes no tap.
        state = do("wait 500")
        if state["screen"] == "menu":
            return
        do(way_out(state))
    raise CheckError(f"the menu cannot be reached from {state.fields}")
