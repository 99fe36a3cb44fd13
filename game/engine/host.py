"""What the games need from the machine. `game.host` has the browser and the desktop behind it."""

from pathlib import Path
from typing import NamedTuple, Protocol

import pygame

from game.engine.signals import Signal

BAKED = Path(__file__).parent.parent / "baked"
"""Holds a folder for each pack of baked pictures, fonts and sounds."""

RELEASE_SECONDS = 0.08
"""How long a held voice takes to fade out."""


class Address(NamedTuple):
    """What the player asked to see."""

    fragment: str = ""
    """What follows `#`."""
    seed: str = ""
    """What follows `?seed=`."""


class Voice(NamedTuple):
    """One playing of a baked sound."""

    sound: str
    """`pack/name`."""
    volume: float = 1
    rate: float = 1
    """Speed of playback: 2 is an octave up."""
    pan: float = 0
    """From -1, left, to 1, right."""
    hold_seconds: float = 0
    """Fade out after this long; 0 lets the sound ring to its end."""


class Audio(Protocol):
    """Sound never blocks play: where none can be made, these do nothing."""

    def now_seconds(self) -> float | None:
        """The clock that music is scheduled on, or None until the host may make sound."""

    def play_effect(self, voice: Voice) -> None: ...

    def schedule_note(self, voice: Voice, at_seconds: float) -> None: ...

    def stop_notes(self) -> None:
        """Fades out the notes that are sounding and forgets those to come."""


class Host(Protocol):
    """A window or a page, with its input, sound and frame pacing."""

    @property
    def canvas(self) -> pygame.Surface: ...

    @property
    def audio(self) -> Audio: ...

    def now_seconds(self) -> float: ...

    def address(self) -> Address: ...

    def poll(self) -> list[Signal]:
        """The signals since the last call."""

    def present(self, *, over_widget: bool) -> None:
        """Shows the canvas, with a pointing hand for a cursor if a click would do something."""

    async def next_frame(self) -> None: ...

    def fetch_pack(self, name: str) -> bool:
        """Starts to fetch a pack, if need be. True once it is in `BAKED`."""

    def finish_loading(self) -> None:
        """Takes the loading screen away."""

    def notify(self, message: str) -> None:
        """Tells the player something, without stopping play."""

    def answer(self, content: object) -> None:
        """Replies to the oldest unanswered `Asked`, with anything that JSON can hold."""

    def fail(self, details: str) -> None:
        """Shows that the game has crashed."""
