"""The rows on the training menu's pages of settings and trials."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.small_wiener.content.actions import Ability
from game.small_wiener.content.enemies import DUMMIES
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.rules.setup import Supply
from game.small_wiener.screens.desk import Desk, Pace
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.controls import Medalled, Option, Row, Setting, Stepper, Switch
from game.small_wiener.view.trial_card import trial_heading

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
LOCKS = (
    Option(False, "Hold", "Art is locked on for as long as you hold {r1}."),
    Option(True, "Toggle", "One press of {r1} locks on, and the next lets go."),
)
PARRY_BUTTONS = (
    Option(False, "R2", "Forward and {square} together always parries. So does {r2}, by itself."),
    Option(
        True,
        "R2 and Circle",
        "For a pad with no R2: {circle} parries too. With no attack coming, it still dashes and "
        "works levers.",
    ),
)
READ_OUTS = {
    "shows_hitboxes": (
        "Hitboxes",
        "A crossed box hurts. A plain one can be hurt, unless it is thin.",
    ),
    "shows_inputs": ("Input display", "What you held, newest first, and for how many ticks."),
    "shows_frame_meter": (
        "Frame meter",
        "One cell a tick: green for startup, red for hitbox, blue for recovery, amber for stun and "
        "white for a parry. Advantage is how much sooner you can act than the dummy.",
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


def room_rows(routes: Routes, trial: str) -> list[Row]:
    props, desk = routes.props, routes.desk
    pace = Setting("Speed", lambda: desk.pace, partial(setattr, desk, "pace"))
    always: list[Row] = [
        Stepper(props, pace, PACES),
        *(Switch(props, _saved(desk, name, *words)) for name, words in READ_OUTS.items()),
    ]
    if trial:
        return [
            Row(props, "Try again", partial(routes.play, trial), "Puts you and the dummy back."),
            Row(
                props, "Watch the solution", partial(routes.watch, trial), "At the speed set below."
            ),
            Row(props, "Leave the trial", routes.play, "Back to free training."),
            *always,
        ]
    return [
        Stepper(props, _of_room(desk, "dummy", "Dummy"), MODES),
        Stepper(props, _of_room(desk, "meter", "Meter"), SUPPLIES),
        *always,
        Row(props, "Reset the room", routes.play, "Puts you and the dummy on your marks."),
    ]


def art_rows(routes: Routes, trial: str) -> list[Row]:
    """A trial allows no abilities but its own."""
    props, desk = routes.props, routes.desk
    return [
        *(Switch(props, _ability(desk, ability)) for ability in (() if trial else Ability)),
        Stepper(props, _saved(desk, "lock_toggles", "Lock on"), LOCKS),
        Stepper(props, _saved(desk, "circle_parries", "Parry button"), PARRY_BUTTONS),
    ]


def trial_rows(routes: Routes, _trial: str) -> list[Row]:
    return [
        Medalled(
            routes.props,
            trial_heading(trial),
            partial(routes.play, name),
            trial.advice,
            is_won=name in routes.desk.cleared,
        )
        for name, trial in TRIALS.items()
    ]


ROWS: dict[str, Callable[[Routes, str], list[Row]]] = {
    "Room": room_rows,
    "Abilities": art_rows,
    "Trials": trial_rows,
}


def _saved(desk: Desk, field: str, label: str, hint: str = "") -> Setting[bool]:
    def write(value: bool) -> None:
        desk.options.change(lambda old: old._replace(**{field: value}))

    return Setting(label, lambda: getattr(desk.options.value, field), write, hint)


def _of_room(desk: Desk, field: str, label: str) -> Setting[Any]:
    def write(value: Any) -> None:  # noqa: ANN401
        desk.room = desk.room._replace(**{field: value})

    return Setting(label, lambda: getattr(desk.room, field), write)


def _ability(desk: Desk, ability: Ability) -> Setting[bool]:
    def switch(_is_on: bool) -> None:
        desk.room = desk.room._replace(abilities=desk.room.abilities ^ {ability})

    return Setting(
        ability.label, lambda: ability in desk.room.abilities, switch, ABILITY_HINTS[ability]
    )
