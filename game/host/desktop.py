"""A desktop window as a host, through SDL."""

import asyncio
import os
import sys
import time

import pygame

from game.engine import signals
from game.engine.geometry import PICTURE_SIZE
from game.engine.host import BAKED, Address
from game.host.mixer import Mixer

POLL_SECONDS = 0.002
"""The wait between frames. Where the display has vsync, showing the picture waits for the rest."""

_KEY_CODES = {
    pygame.KSCAN_UP: "ArrowUp",
    pygame.KSCAN_DOWN: "ArrowDown",
    pygame.KSCAN_LEFT: "ArrowLeft",
    pygame.KSCAN_RIGHT: "ArrowRight",
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_KP_ENTER: "NumpadEnter",
    pygame.KSCAN_SPACE: "Space",
    pygame.KSCAN_ESCAPE: "Escape",
}
_SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI


class DesktopHost:
    """The picture scales with the window, and F11 fills the screen."""

    def __init__(self) -> None:
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("PYGAME_FORCE_SCALE", "photo")  # Smooth, as a browser scales.
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption("Three Credits")
        pygame.display.set_icon(pygame.image.load(BAKED / "arcade/page/icon.png"))
        self.canvas = _open_window()
        self.audio = Mixer()
        self._showing_hand = False

    def now_seconds(self) -> float:
        return time.perf_counter()

    def address(self) -> Address:
        return Address()

    def poll(self) -> list[signals.Signal]:
        heard = []
        for event in pygame.event.get():
            if event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                pygame.display.toggle_fullscreen()
            elif (signal := _signal(event)) is not None:
                heard.append(signal)
        return heard

    def present(self, *, over_widget: bool) -> None:
        pygame.display.flip()
        if over_widget != self._showing_hand and pygame.display.get_driver() != "dummy":
            self._showing_hand = over_widget
            pygame.mouse.set_cursor(
                pygame.SYSTEM_CURSOR_HAND if over_widget else pygame.SYSTEM_CURSOR_ARROW
            )

    async def next_frame(self) -> None:
        self.audio.start_due_notes()
        await asyncio.sleep(POLL_SECONDS)

    def fetch_pack(self, name: str) -> bool:
        self.audio.load(BAKED / name)
        return True

    def finish_loading(self) -> None:
        """Reading from a disk is over before a progress bar could be seen."""

    def notify(self, message: str) -> None:
        print(message, file=sys.stderr)

    def answer(self, content: object) -> None:
        """Only a page asks."""

    def fail(self, details: str) -> None:
        sys.exit(f"Three Credits has crashed.\n\n{details}")


def _open_window() -> pygame.Surface:
    flags = pygame.SCALED | pygame.RESIZABLE
    try:
        return pygame.display.set_mode(PICTURE_SIZE, flags, vsync=1)
    except pygame.error:
        return pygame.display.set_mode(PICTURE_SIZE, flags)


def _signal(event: pygame.event.Event) -> signals.Signal | None:
    match event.type:
        case pygame.KEYDOWN:
            typing = event.unicode.isprintable() and not event.mod & _SHORTCUT_MODIFIERS
            return signals.KeyDown(_code(event), event.unicode if typing else "")
        case pygame.KEYUP:
            return signals.KeyUp(_code(event))
        case pygame.MOUSEMOTION:
            return signals.Pointer(*event.pos)
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return signals.Pointer(event.pos[0], event.pos[1], pressed=True)
        case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
            return signals.Window.LOST_FOCUS
        case pygame.QUIT:
            return signals.Window.CLOSED
    return None


def _code(event: pygame.event.Event) -> str:
    return _KEY_CODES.get(event.scancode, "Unidentified")
