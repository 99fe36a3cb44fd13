"""The page as a host. Its other half is web/page/modules/bridge.js.

Only what works on both runtimes crosses the bridge: positional calls with numbers and ASCII JSON,
polled once a frame. No callbacks, promises or nulls.
"""

import asyncio
import json
import os
from collections.abc import Callable
from typing import Protocol

import js
import pygame

from game.engine import signals
from game.engine.geometry import PICTURE_SIZE
from game.engine.host import RELEASE_SECONDS, Address, Voice

_SIGNALS: dict[str, Callable[..., signals.Signal]] = {
    "keydown": signals.KeyDown,
    "keyup": signals.KeyUp,
    "pointer": signals.Pointer,
    "blur": lambda: signals.Window.LOST_FOCUS,
    "navigate": lambda: signals.Window.NAVIGATED,
    "ask": signals.Asked,
}

# pygbag's stock page knows nothing of us, so there the bridge is fetched from beside it.
_ENSURE_BRIDGE = """
globalThis.arcadeBridge ? 1 : (
  globalThis.arcadeGuest ??= import(new URL("guest.js", location.href).href), 0
)"""


class _Bridge(Protocol):
    def address(self) -> str: ...
    def poll(self) -> str: ...
    def now_seconds(self) -> float: ...
    def audio_seconds(self) -> float: ...
    def play_effect(self, voice: str, /) -> None: ...
    def schedule_note(self, voice: str, at_seconds: float, /) -> None: ...
    def stop_notes(self) -> None: ...
    def show_hand(self, shown: int, /) -> None: ...
    def fetch_pack(self, name: str, /) -> int: ...
    def finish_loading(self) -> None: ...
    def notify(self, message: str, /) -> None: ...
    def answer(self, content: str, /) -> None: ...
    def fail(self, details: str, /) -> None: ...


class WebAudio:
    """SDL mixes on the main thread and crackles on a slow frame; the browser's mixer does not."""

    def __init__(self, bridge: _Bridge) -> None:
        self._bridge = bridge

    def now_seconds(self) -> float | None:
        seconds = self._bridge.audio_seconds()
        return seconds if seconds >= 0 else None

    def play_effect(self, voice: Voice) -> None:
        self._bridge.play_effect(_written(voice))

    def schedule_note(self, voice: Voice, at_seconds: float) -> None:
        self._bridge.schedule_note(_written(voice), at_seconds)

    def stop_notes(self) -> None:
        self._bridge.stop_notes()


class BrowserHost:
    """SDL only draws here. Input comes from the DOM, which knows about layouts and repeats."""

    def __init__(self, bridge: _Bridge) -> None:
        # Left alone, SDL takes every key on the page, the browser's own shortcuts included.
        os.environ["SDL_EMSCRIPTEN_KEYBOARD_ELEMENT"] = "#sdl-keyboard"
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption(js.document.title)
        pygame.display.set_icon(pygame.Surface((1, 1)))  # Or it spends time finding its own.
        self.canvas = pygame.display.set_mode(PICTURE_SIZE)
        self.audio = WebAudio(bridge)
        self._bridge = bridge
        self._showing_hand = False

    @classmethod
    async def connect(cls) -> "BrowserHost":
        while not js.eval(_ENSURE_BRIDGE):
            await asyncio.sleep(0)
        return cls(js.arcadeBridge)

    def now_seconds(self) -> float:
        return self._bridge.now_seconds()

    def address(self) -> Address:
        return Address(*json.loads(self._bridge.address()))

    def poll(self) -> list[signals.Signal]:
        pygame.event.clear()  # SDL still queues the mouse, and would fill its queue.
        return [_SIGNALS[kind](*fields) for kind, *fields in json.loads(self._bridge.poll())]

    def present(self, *, over_widget: bool) -> None:
        pygame.display.flip()
        if over_widget != self._showing_hand:
            self._showing_hand = over_widget
            self._bridge.show_hand(int(over_widget))

    async def next_frame(self) -> None:
        await asyncio.sleep(0)  # On both runtimes the event loop turns once per display refresh.

    def fetch_pack(self, name: str) -> bool:
        return bool(self._bridge.fetch_pack(name))

    def finish_loading(self) -> None:
        self._bridge.finish_loading()

    def notify(self, message: str) -> None:
        self._bridge.notify(json.dumps(message))

    def answer(self, content: object) -> None:
        self._bridge.answer(json.dumps(content))

    def fail(self, details: str) -> None:
        self._bridge.fail(json.dumps(details))


def _written(voice: Voice) -> str:
    return json.dumps([*voice, RELEASE_SECONDS])
