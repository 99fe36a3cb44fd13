"""What the games need from the machine. `game.host` has the browser and the desktop behind it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

import pygame

from game.engine.signals import Signal

BAKED = Path(__file__).parent.parent / "baked"
"""Holds a folder for each pack of baked pictures, fonts and sounds."""

RELEASE_SECONDS = 0.08
"""How long a held voice takes to fade out."""

PHONE = -1
"""In place of a pad's slot, for a rumble."""


class Address(NamedTuple):
    """What the player asked to see."""

    fragment: str = ""
    """What follows `#`."""
    seed: str = ""
    """What follows `?seed=`."""


class Circumstances(NamedTuple):
    """What is known of the player and the site before anything is pressed."""

    only_game: str = ""
    """The address of the one game that this site holds, if it has no launcher."""
    prefers_reduced_motion: bool = False
    touch_screen_first: bool = False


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

    def set_volumes(self, notes: float, effects: float) -> None:
        """Each from 0 to 1. What is already sounding changes too."""


class StorageError(Exception):
    """Storage is blocked or full. The message says which, in words fit for a player."""


class Storage(Protocol):
    """Texts that outlast the visit, and files that the player carries elsewhere."""

    def read(self, key: str) -> str | None:
        """May raise `StorageError`."""

    def write(self, key: str, text: str) -> None:
        """Writes all of the text, or raises `StorageError` and leaves the old one."""

    def give_file(self, name: str, text: str) -> None:
        """Puts a file among the player's downloads, and tells them."""

    def ask_for_file(self) -> None:
        """If the player gives one, it comes as a `FileGiven`."""


class Host(Protocol):
    """A window or a page, with its input, sound and frame pacing."""

    @property
    def canvas(self) -> pygame.Surface: ...

    @property
    def audio(self) -> Audio: ...

    @property
    def storage(self) -> Storage: ...

    @property
    def circumstances(self) -> Circumstances: ...

    def now_seconds(self) -> float: ...

    def busy_seconds(self) -> float:
        """How long this frame's work has taken so far, since `poll`."""

    def address(self) -> Address: ...

    def show_address(self, fragment: str) -> None:
        """The game has moved by itself: a browser's address and history must follow."""

    def copy_link(self, fragment: str) -> None:
        """Puts a link to `#fragment` on the clipboard, and tells the player how that went."""

    def ask_for_paste(self) -> None:
        """The clipboard's text comes as a `FileGiven`, or the player is told what to do."""

    def poll(self) -> list[Signal]:
        """The signals since the last call."""

    def call_when_hidden(self, last_call: Callable[[], None]) -> None:
        """Between frames, and at once, since a page that is hidden may never get another."""

    def present(self, *, over_widget: bool) -> None:
        """Shows the canvas, with a pointing hand for a cursor if a click would do something."""

    async def next_frame(self) -> None: ...

    def is_fullscreen(self) -> bool: ...

    def set_fullscreen(self, *, wanted: bool) -> None:
        """Where that cannot be done, the host tells the player why."""

    def rumble(self, pad_slot: int, strength: float, seconds: float) -> None:
        """Does nothing to a pad that has no motor."""

    def fetch_pack(self, name: str) -> float:
        """Starts to fetch a pack, if need be, and gives its progress: 1 once it is in `BAKED`."""

    def prefetch_pack(self, name: str) -> None:
        """Fetches a pack that nobody is waiting for, so a failure goes unreported."""

    def finish_loading(self) -> None:
        """Takes the loading screen away."""

    def notify(self, message: str) -> None:
        """Tells the player something, without stopping play."""

    def announce(self, words: str) -> None:
        """Says something to a screen reader only."""

    def answer(self, content: object) -> None:
        """Replies to the oldest unanswered `Asked`, with anything that JSON can hold."""

    def fail(self, details: str, replay: str = "") -> None:
        """Shows that the game has crashed, and offers the text of the replay that led there."""
