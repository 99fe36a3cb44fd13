"""A desktop window as a host, through SDL."""

import asyncio
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame

from game.engine import signals
from game.engine.geometry import PICTURE_SIZE
from game.engine.host import BAKED, Address, Circumstances
from game.host.desktop.clipboard import Clipboard, pasted
from game.host.desktop.events import signal_of
from game.host.desktop.files import FileStorage, usual_data_folder
from game.host.desktop.keyboard import SdlKeyboard, is_paste
from game.host.desktop.mixer import Mixer
from game.host.desktop.notices import Notices
from game.host.desktop.pads import SdlPads

POLL_SECONDS = 0.002
"""The wait between frames. Where the display has vsync, showing the picture waits for the rest."""

TITLE = "Three Credits"


class DesktopHost:
    """The picture scales with the window, and F11 fills the screen."""

    circumstances = Circumstances()

    def __init__(self, address: Address = Address(), data_folder: Path | None = None) -> None:  # noqa: B008
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("PYGAME_FORCE_SCALE", "photo")  # Smooth, as a browser scales.
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(pygame.image.load(BAKED / "arcade/page/icon.png"))
        self.canvas = _open_window()
        self.audio = Mixer()
        self.storage = FileStorage(data_folder or usual_data_folder(), self.notify)
        self._address = address
        self._keyboard = SdlKeyboard()
        self._pads = SdlPads()
        self._clipboard = Clipboard(self.notify, self.storage.take_file)
        self._pastes: list[signals.Signal] = []
        self._notices = Notices(BAKED / "arcade/display.ttf")
        self._showing_hand = False
        self._polled_seconds = 0.0

    def now_seconds(self) -> float:
        return time.perf_counter()

    def busy_seconds(self) -> float:
        return self.now_seconds() - self._polled_seconds

    def address(self) -> Address:
        return self._address

    def show_address(self, fragment: str) -> None:
        self._address = self._address._replace(fragment=fragment)

    def copy_link(self, fragment: str) -> None:
        self._clipboard.copy_link(fragment)

    def ask_for_paste(self) -> None:
        self._pastes += self._clipboard.paste()

    def poll(self) -> list[signals.Signal]:
        self._polled_seconds = self.now_seconds()
        heard, self._pastes = self._pastes, []
        for event in pygame.event.get():
            if event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                self.set_fullscreen(wanted=not self.is_fullscreen())
            elif is_paste(event):
                heard += self._clipboard.paste()
            elif event.type in {pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT}:
                self._keyboard.hear(event, heard)
            elif event.type == pygame.DROPTEXT:
                heard.append(pasted(event.text))
            elif event.type == pygame.DROPFILE:
                heard += self.storage.take_file(Path(event.file))
            elif (signal := self._pads.signal_of(event) or signal_of(event)) is not None:
                heard.append(signal)
        return heard

    def call_when_hidden(self, last_call: Callable[[], None]) -> None:
        """A window always gets another frame, in which it hears `Window.CLOSED`."""

    def present(self, *, over_widget: bool) -> None:
        self._notices.draw(self.canvas, self.now_seconds())
        pygame.display.flip()
        if over_widget != self._showing_hand and has_a_screen():
            self._showing_hand = over_widget
            pygame.mouse.set_cursor(
                pygame.SYSTEM_CURSOR_HAND if over_widget else pygame.SYSTEM_CURSOR_ARROW
            )

    async def next_frame(self) -> None:
        self.audio.start_due_notes()
        await asyncio.sleep(POLL_SECONDS)

    def is_fullscreen(self) -> bool:
        return pygame.display.is_fullscreen()

    def set_fullscreen(self, *, wanted: bool) -> None:
        try:
            if wanted != self.is_fullscreen():
                pygame.display.toggle_fullscreen()
        except pygame.error as error:
            self.notify(f"This display would not go fullscreen: {error}")

    def rumble(self, pad_slot: int, strength: float, seconds: float) -> None:
        self._pads.rumble(pad_slot, strength, seconds)

    def fetch_pack(self, name: str) -> float:
        self.audio.load(BAKED / name)
        return 1

    def prefetch_pack(self, name: str) -> None:
        """It is on the disk already."""

    def finish_loading(self) -> None:
        """Reading from a disk is over before a progress bar could be seen."""

    def notify(self, message: str) -> None:
        self._notices.add(message, self.now_seconds())

    def announce(self, words: str) -> None:
        """SDL has no way to reach a screen reader."""

    def answer(self, content: object) -> None:
        """Only a page asks."""

    def fail(self, details: str, replay: str = "") -> None:
        if replay:
            details += f"\n{self.storage.keep_wreck(replay)}"
        print(f"{TITLE} has crashed.\n\n{details}", file=sys.stderr, flush=True)
        if has_a_screen():
            advice = "The game has crashed. Your saves are safe: start it again to play on."
            with suppress(pygame.error):
                pygame.display.message_box(TITLE, f"{advice}\n\n{details}", "error")
        sys.exit(1)


def _open_window() -> pygame.Surface:
    flags = pygame.SCALED | pygame.RESIZABLE
    try:
        return pygame.display.set_mode(PICTURE_SIZE, flags, vsync=1)
    except pygame.error:
        return pygame.display.set_mode(PICTURE_SIZE, flags)


def has_a_screen() -> bool:
    return pygame.display.get_driver() not in {"dummy", "offscreen"}
