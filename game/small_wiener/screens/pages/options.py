"""The adventure's page of options: the assists, the timer, and how the buttons work."""

from game.engine.input import Button
from game.kit.prompts import name_of
from game.small_wiener.saves.assists import CHOICES
from game.small_wiener.screens.desk import Desk
from game.small_wiener.screens.pages.page import Page
from game.small_wiener.view.controls import Option, Row, Setting, Stepper, Switch
from game.small_wiener.view.props import Props

LOCKS = (
    Option(False, "Hold", "Art is locked on for as long as you hold {r1}."),
    Option(True, "Toggle", "One press of {r1} locks on, and the next lets go."),
)
USUAL_PARRY = "Tap {parry} to parry. Forward with {square} always works, whatever is set here."
CIRCLE_PARRY = "{circle} parries too. With no attack coming, it still dashes and works levers."

ASSISTS = {
    "speed_percent": (
        "Game speed",
        ("Full", "80%", "Two thirds", "Half"),
        "Slows everything alike. Every jump goes just as far, and there is longer to think.",
    ),
    "damage_percent": (
        "Damage taken",
        ("All of it", "Half", "A quarter", "None"),
        "Blows, burns and falls still knock Art about.",
    ),
    "dealt_percent": (
        "Damage dealt",
        ("Usual", "50% more", "Double"),
        "Every fight is shorter. A guard still has to be got round.",
    ),
    "parry_ticks": (
        "Parry window",
        ("Usual", "Wider", "Twice as wide"),
        "How long a parry lasts. The part of it that is perfect grows too.",
    ),
}
NO_SHAME = "Assists cost nothing but the best time: you will see every room and the whole ending."
TIMER = "Shows the clock, and a split at each boss and ability, against your best."


class OptionsPage(Page):
    """They hold for every slot, and can be changed at any time."""

    name = "Options"

    def rows(self) -> list[Row]:
        props, desk = self._props, self._desk
        return [
            *(self._assist(field) for field in ASSISTS),
            Switch(props, saved(desk, "shows_timer", "Speedrun timer", TIMER)),
            *button_rows(props, desk),
        ]

    def _assist(self, field: str) -> Row:
        options, (label, names, hint) = self._desk.options, ASSISTS[field]

        def write(value: int) -> None:
            options.change(lambda old: old._replace(assists=old.assists._replace(**{field: value})))

        setting = Setting(label, lambda: getattr(options.value.assists, field), write)
        choices = zip(CHOICES[field], names, strict=True)
        return Stepper(
            self._props, setting, [Option(*each, f"{hint} {NO_SHAME}") for each in choices]
        )


def button_rows(props: Props, desk: Desk) -> list[Row]:
    return [
        Stepper(props, saved(desk, "lock_toggles", "Lock on"), LOCKS),
        Stepper(props, saved(desk, "circle_parries", "Parry button"), _parry_buttons(props)),
    ]


def _parry_buttons(props: Props) -> list[Option[bool]]:
    """Each is named as it is printed on the device in use."""
    legend = props.prompts.legend
    r2, circle = (
        name_of(printed) if (printed := legend(button)) else button.label
        for button in (Button.R2, Button.CIRCLE)
    )
    if not legend(Button.R2) and not props.is_by_touch:
        return [Option(False, "None", USUAL_PARRY), Option(True, circle, CIRCLE_PARRY)]
    return [Option(False, r2, USUAL_PARRY), Option(True, f"{r2} and {circle}", CIRCLE_PARRY)]


def saved(desk: Desk, field: str, label: str, hint: str = "") -> Setting[bool]:
    def write(value: bool) -> None:
        desk.options.change(lambda old: old._replace(**{field: value}))  # type: ignore[arg-type]

    return Setting(label, lambda: getattr(desk.options.value, field), write, hint)
