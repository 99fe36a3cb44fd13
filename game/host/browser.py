"""The page as a host. Its other half is web/page/modules/bridge.js.

Only what works on both runtimes crosses the bridge: positional calls with numbers and ASCII JSON,
polled once a frame. No promises or nulls, and only one callback, for which there is no frame.
"""

import asyncio
import json
import os
import time
from collections.abc import Callable
from typing import Protocol

import js
import pygame

from game.engine import signals
from game.engine.files import LARGEST_FILE_BYTES, LARGEST_OWN_FILE_BYTES
from game.engine.geometry import PICTURE_SIZE
from game.engine.host import RELEASE_SECONDS, Address, Circumstances, StorageError, Voice

_SIGNALS: dict[str, Callable[..., signals.Signal]] = {
    "keydown": signals.KeyDown,
    "keyup": signals.KeyUp,
    "pointer": signals.Pointer,
    "pointerup": signals.PointerUp,
    "rightclick": signals.RightClick,
    "pad": signals.PadChanged,
    "padgone": signals.PadGone,
    "file": lambda name, content: signals.FileGiven(name, content.encode("latin-1")),
    "storage": lambda: signals.Window.STORAGE_CHANGED,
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
    last_call: Callable[[], None]

    def circumstances(self) -> str: ...
    def address(self) -> str: ...
    def show_address(self, fragment: str, /) -> None: ...
    def poll(self) -> str: ...
    def now_seconds(self) -> float: ...
    def audio_seconds(self) -> float: ...
    def play_effect(self, voice: str, /) -> None: ...
    def schedule_note(self, voice: str, at_seconds: float, /) -> None: ...
    def stop_notes(self) -> None: ...
    def set_volumes(self, notes: float, effects: float, /) -> None: ...
    def read(self, key: str, /) -> str: ...
    def write(self, key: str, text: str, /) -> str: ...
    def give_file(self, name: str, text: str, /) -> None: ...
    def accept_files(self, most_bytes: int, most_own_bytes: int, /) -> None: ...
    def ask_for_file(self) -> None: ...
    def ask_for_paste(self) -> None: ...
    def copy_link(self, fragment: str, /) -> None: ...
    def show_hand(self, shown: int, /) -> None: ...
    def is_fullscreen(self) -> int: ...
    def set_fullscreen(self, wanted: int, /) -> None: ...
    def rumble(self, pad_slot: int, strength: float, seconds: float, /) -> None: ...
    def fetch_pack(self, name: str, /) -> float: ...
    def prefetch_pack(self, name: str, /) -> None: ...
    def announce(self, words: str, /) -> None: ...
    def finish_loading(self) -> None: ...
    def notify(self, message: str, /) -> None: ...
    def answer(self, content: str, /) -> None: ...
    def fail(self, details: str, replay: str, /) -> None: ...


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

    def set_volumes(self, notes: float, effects: float) -> None:
        self._bridge.set_volumes(notes, effects)


class LocalStorage:
    """The page answers with `{text}`, `{}` or `{trouble}`, since it may not throw or give null."""

    def __init__(self, bridge: _Bridge) -> None:
        self._bridge = bridge
        bridge.accept_files(LARGEST_FILE_BYTES + 1, LARGEST_OWN_FILE_BYTES + 1)

    def read(self, key: str) -> str | None:
        return self._untroubled(self._bridge.read(key)).get("text")

    def write(self, key: str, text: str) -> None:
        self._untroubled(self._bridge.write(key, json.dumps(text)))

    def give_file(self, name: str, text: str) -> None:
        self._bridge.give_file(name, json.dumps(text))

    def ask_for_file(self) -> None:
        self._bridge.ask_for_file()

    @staticmethod
    def _untroubled(answer: str) -> dict[str, str]:
        fields: dict[str, str] = json.loads(answer)
        if "trouble" in fields:
            raise StorageError(fields["trouble"])
        return fields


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
        self.storage = LocalStorage(bridge)
        self.circumstances = Circumstances(*json.loads(bridge.circumstances()))
        self._bridge = bridge
        self._showing_hand = False
        self._polled_seconds = 0.0

    @classmethod
    async def connect(cls) -> "BrowserHost":
        while not js.eval(_ENSURE_BRIDGE):
            await asyncio.sleep(0)
        return cls(js.arcadeBridge)

    def now_seconds(self) -> float:
        return self._bridge.now_seconds()

    def busy_seconds(self) -> float:
        return time.perf_counter() - self._polled_seconds

    def address(self) -> Address:
        return Address(*json.loads(self._bridge.address()))

    def show_address(self, fragment: str) -> None:
        self._bridge.show_address(fragment)

    def copy_link(self, fragment: str) -> None:
        self._bridge.copy_link(fragment)

    def ask_for_paste(self) -> None:
        self._bridge.ask_for_paste()

    def poll(self) -> list[signals.Signal]:
        self._polled_seconds = time.perf_counter()
        pygame.event.clear()  # SDL still queues the mouse, and would fill its queue.
        return [_SIGNALS[kind](*fields) for kind, *fields in json.loads(self._bridge.poll())]

    def call_when_hidden(self, last_call: Callable[[], None]) -> None:
        self._bridge.last_call = last_call  # As an argument, Pyodide would free it on returning.

    def present(self, *, over_widget: bool) -> None:
        pygame.display.flip()
        if over_widget != self._showing_hand:
            self._showing_hand = over_widget
            self._bridge.show_hand(int(over_widget))

    async def next_frame(self) -> None:
        await asyncio.sleep(0)  # On both runtimes the event loop turns once per display refresh.

    def is_fullscreen(self) -> bool:
        return bool(self._bridge.is_fullscreen())

    def set_fullscreen(self, *, wanted: bool) -> None:
        self._bridge.set_fullscreen(int(wanted))

    def rumble(self, pad_slot: int, strength: float, seconds: float) -> None:
        self._bridge.rumble(pad_slot, strength, seconds)

    def fetch_pack(self, name: str) -> float:
        return self._bridge.fetch_pack(name)

    def prefetch_pack(self, name: str) -> None:
        self._bridge.prefetch_pack(name)

    def finish_loading(self) -> None:
        self._bridge.finish_loading()

    def notify(self, message: str) -> None:
        self._bridge.notify(json.dumps(message))

    def announce(self, words: str) -> None:
        self._bridge.announce(json.dumps(words))

    def answer(self, content: object) -> None:
        self._bridge.answer(json.dumps(content))

    def fail(self, details: str, replay: str = "") -> None:
        self._bridge.fail(json.dumps(details), json.dumps(replay))


def _written(voice: Voice) -> str:
    return json.dumps([*voice, RELEASE_SECONDS])
