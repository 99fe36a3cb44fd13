"""Each thing that the player can set. Turning on shake, flashes or rumble gives a sample."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from game.arcade.venue import Venue

SAMPLE_SHAKE_PIXELS = 10
SAMPLE_RUMBLE_STRENGTH = 0.7
SAMPLE_RUMBLE_SECONDS = 0.25

Value = TypeVar("Value")


class Option(NamedTuple, Generic[Value]):
    """It is read afresh each time, since another tab or an import may set it."""

    label: str
    hint: str
    read: Callable[[], Value]
    write: Callable[[Value], None]


def music(venue: Venue) -> Option[int]:
    def write(notch: int) -> None:
        venue.settings.change(lambda old: old._replace(music=notch))

    return Option("Music", "How loud the tunes are.", lambda: venue.settings.value.music, write)


def effects(venue: Venue) -> Option[int]:
    def write(notch: int) -> None:
        venue.settings.change(lambda old: old._replace(effects=notch))

    hint = "How loud everything else is."
    return Option("Effects", hint, lambda: venue.settings.value.effects, write)


def mute(venue: Venue) -> Option[bool]:
    def write(on: bool) -> None:
        venue.settings.change(lambda old: old._replace(muted=on))

    hint = "Silences both, and keeps their levels."
    return Option("Mute", hint, lambda: venue.settings.value.muted, write)


def fullscreen(venue: Venue) -> Option[bool]:
    def write(on: bool) -> None:
        venue.host.set_fullscreen(wanted=on)

    return Option("Fullscreen", "Fills the whole display.", venue.host.is_fullscreen, write)


def shake(venue: Venue) -> Option[bool]:
    def write(on: bool) -> None:
        venue.settings.change(lambda old: old._replace(shake=on))
        venue.feedback.shake(SAMPLE_SHAKE_PIXELS)

    hint = "The picture jolts on a heavy blow."
    return Option("Shake", hint, lambda: venue.feedback.may_shake, write)


def flashes(venue: Venue) -> Option[bool]:
    def write(on: bool) -> None:
        venue.settings.change(lambda old: old._replace(flashes=on))
        venue.feedback.flash()

    hint = "Bright flashes and blinking lights."
    return Option("Flashes", hint, lambda: venue.feedback.may_flash, write)


def rumble(venue: Venue) -> Option[bool]:
    def write(on: bool) -> None:
        venue.settings.change(lambda old: old._replace(rumble=on))
        pads = venue.devices.pads.seated
        player = next((n for n, pad in enumerate(pads) if pad is venue.devices.in_use), 0)
        venue.feedback.rumble(SAMPLE_RUMBLE_STRENGTH, SAMPLE_RUMBLE_SECONDS, player)

    hint = "On pads and phones that have a motor."
    return Option("Rumble", hint, lambda: venue.settings.value.rumble, write)


def circle_confirms(venue: Venue) -> Option[bool]:
    def write(on: bool) -> None:
        venue.controls.change(lambda old: old._replace(circle_confirms=on))

    hint = "Swaps a pad's Cross and Circle, in menus only."
    return Option("Circle confirms", hint, lambda: venue.controls.value.circle_confirms, write)
