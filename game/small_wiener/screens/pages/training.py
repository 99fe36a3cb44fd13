"""The training menu's pages of settings: the room's, and Art's."""

from functools import partial
from typing import Any

from game.small_wiener.content.actions import Ability
from game.small_wiener.content.dummies import DUMMIES
from game.small_wiener.rules.setup import Supply
from game.small_wiener.screens.desk import Desk, Pace
from game.small_wiener.screens.pages.options import button_rows, saved
from game.small_wiener.screens.pages.page import Page
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.controls import Option, Row, Setting, Stepper, Switch

MODES = [Option(kind.name, kind.label, kind.habit) for kind in DUMMIES.values()]
SUPPLIES = (
    Option(Supply.EARNED, "Earned", "Hits, parries and barks fill the Time meter."),
    Option(Supply.REFILLS, "Refills", "The Time meter refills whenever you pause for breath."),
    Option(Supply.ENDLESS, "Endless", "The Time meter is always full."),
)
PACES = (
    Option(Pace.FULL, "Full", "Sixty ticks a second. In play, {l2} freezes the room and steps it."),
    Option(Pace.HALF, "Half", "Slow motion. Every window lasts twice as long."),
    Option(Pace.QUARTER, "Quarter", "Slow motion. Every window lasts four times as long."),
    Option(Pace.STEP, "Single steps", "{l2} or {select} moves one tick, and {start} runs on."),
)
READ_OUTS = {
    "shows_hitboxes": (
        "Hitboxes",
        "A crossed box hurts. A plain one can be hurt, though a thin one only by a spiked ball.",
    ),
    "shows_inputs": (
        "Input display",
        "What you held, newest first, and for how many ticks of 1/60 s.",
    ),
    "shows_frame_meter": (
        "Frame meter",
        "One cell a tick, which is 1/60 s: green for the wind-up, red for the strike, blue for "
        "recovery, amber for stun and white for a parry. Advantage is how much sooner you can act "
        "than the dummy.",
    ),
}
ABILITY_HINTS = {
    Ability.AIR_PARRY: "Parry in the air, and bounce off what you parry.",
    Ability.REFLECTOR_BLADE: "A swing sends a dart back, instead of cutting it down.",
    Ability.THRUST_BOOTS: "Dash in the air with {circle}, or with a double tap.",
    Ability.MAGNETIC_BOOTS: "{down}{square} in the air slams down, and a dash snaps to a ledge.",
    Ability.GRAPPLING_HOOK: "{triangle} pulls you to a lit anchor.",
    Ability.DOUBLE_JUMP: "{cross} jumps once more in the air.",
}


class TrainingPage(Page):
    """`trial` is the one being played, if any."""

    def __init__(self, routes: Routes, trial: str) -> None:
        super().__init__(routes)
        self._trial = trial


class RoomPage(TrainingPage):
    """During a trial, its own rows take the place of the dummy's."""

    name = "Room"

    def rows(self) -> list[Row]:
        routes, props, desk, trial = self._routes, self._props, self._desk, self._trial
        pace = Setting("Speed", lambda: desk.pace, partial(setattr, desk, "pace"))
        always: list[Row] = [
            Stepper(props, pace, PACES),
            *(Switch(props, saved(desk, name, *words)) for name, words in READ_OUTS.items()),
        ]
        if trial:
            again, watch = partial(routes.play, trial), partial(routes.watch, trial)
            return [
                Row(props, "Try again", again, "Puts you and the dummy back."),
                Row(props, "Watch the solution", watch, "At the speed set below."),
                Row(props, "Leave the trial", routes.play, "Back to free training."),
                *always,
            ]
        return [
            Stepper(props, _of_room(desk, "dummy", "Dummy"), MODES),
            Stepper(props, _of_room(desk, "meter", "Meter"), SUPPLIES),
            *always,
            Row(
                props,
                "Reset the room",
                routes.play,
                "Puts you and the dummy on your marks in the hall.",
            ),
        ]


class AbilitiesPage(TrainingPage):
    """A trial allows no abilities but its own."""

    name = "Abilities"

    def rows(self) -> list[Row]:
        props, desk, abilities = self._props, self._desk, () if self._trial else Ability
        return [
            *(Switch(props, _ability(desk, ability)) for ability in abilities),
            *button_rows(props, desk),
        ]


def _of_room(desk: Desk, field: str, label: str) -> Setting[Any]:
    def write(value: Any) -> None:  # noqa: ANN401
        desk.chosen = desk.chosen._replace(**{field: value})

    return Setting(label, lambda: getattr(desk.chosen, field), write)


def _ability(desk: Desk, ability: Ability) -> Setting[bool]:
    def switch(_is_on: bool) -> None:
        desk.chosen = desk.chosen._replace(abilities=desk.chosen.abilities ^ {ability})

    return Setting(
        ability.label, lambda: ability in desk.chosen.abilities, switch, ABILITY_HINTS[ability]
    )
