"""All that can be found. Each name is also that of a picture, and is what a save remembers."""

from enum import Enum, auto
from typing import NamedTuple

from game.small_wiener.content.actions import Ability


class Sort(Enum):
    """What having it does."""

    ABILITY = auto()
    PART = auto()
    """Of the clock. A boss has it."""
    SAUSAGE = auto()
    """One more link of health."""
    KEEPSAKE = auto()
    """A lump of EXP."""


class Prize(NamedTuple):
    """In its words, a button's name in braces is shown as its prompt."""

    name: str
    sort: Sort
    label: str
    words: str

    @property
    def picture(self) -> str:
        return "sausage" if self.sort is Sort.SAUSAGE else self.name

    @property
    def is_secret(self) -> bool:
        return self.sort in {Sort.SAUSAGE, Sort.KEEPSAKE} or self.name == Ability.DOUBLE_JUMP


KEEPSAKE_EXP = 50

_ABILITIES = {
    Ability.THRUST_BOOTS: "Press {circle} in the air to dash. A winding key gives the dash back.",
    Ability.MAGNETIC_BOOTS: (
        "Dash toward a metal ledge to snap to it. "
        "In the air, {down} and {square} breaks a cracked floor."
    ),
    Ability.REFLECTOR_BLADE: "Swing {square} at a dart to send it back. That trips a switch.",
    Ability.AIR_PARRY: "In the air, tap {parry} to parry a spiked ball and bounce off it.",
    Ability.GRAPPLING_HOOK: "Press {triangle} near a ring to fly to it.",
    Ability.DOUBLE_JUMP: "Press {cross} in the air. Nobody has explained to Art why he cannot.",
}
_PARTS = {
    "mainspring": ("The Mainspring", "A third of a clock. It was in the dust bag."),
    "pendulum": ("The Pendulum", "A third of a clock. It was being used as a plug."),
    "bell-hammer": ("The Bell Hammer", "A third of a clock. Insufficient postage."),
}
_KEEPSAKES = {
    "stick": ("The Good Stick", "There are other sticks. They are wrong."),
    "slipper": ("A Left Slipper", "The right one knows what it did."),
    "bone": ("A Soup Bone", "Buried by someone with no system."),
    "sock": ("One Sock", "So this is where they go."),
    "ball": ("A Ball, Damp", "Someone pretended to throw this, once. Art remembers."),
    "squeaker": ("A Squeaker", "All that remains of a much-loved pheasant."),
    "newspaper": ("Yesterday's Paper", "Also today's, given the clock."),
    "biscuit": ("A Biscuit", "Art has decided that it does not count as dinner."),
}

PRIZES = {
    prize.name: prize
    for prize in (
        *(Prize(name, Sort.ABILITY, name.label, words) for name, words in _ABILITIES.items()),
        *(Prize(name, Sort.PART, *told) for name, told in _PARTS.items()),
        *(
            Prize(
                f"{area}-sausage",
                Sort.SAUSAGE,
                "A Sausage",
                "One more link of health. No relation.",
            )
            for area in ("kitchen", "baths", "rookery")
        ),
        *(Prize(name, Sort.KEEPSAKE, *told) for name, told in _KEEPSAKES.items()),
    )
}

CLOCK_PARTS = tuple(_PARTS)
