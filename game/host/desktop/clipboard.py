"""The system's clipboard, for links out and text in."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pygame

from game.engine.files import LARGEST_FILE_BYTES
from game.engine.signals import PASTED, FileGiven, Signal


class Clipboard:
    """It tells the player whatever comes of using it."""

    def __init__(
        self, notify: Callable[[str], None], take_file: Callable[[Path], list[Signal]]
    ) -> None:
        self._take_file = take_file
        self._notify = notify

    def copy_link(self, fragment: str) -> None:
        try:
            pygame.scrap.put_text(f"#{fragment}")
        except pygame.error as error:
            self._notify(f"The link could not be copied: {error}")
        else:
            self._notify("Link copied. It can be pasted on the game's title screen.")

    def paste(self) -> list[Signal]:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeDecodeError):
            text = ""
        if not text:
            self._notify("There is no text on the clipboard.")
            return []
        file = _file_named(text)
        return self._take_file(file) if file else [pasted(text)]


def pasted(text: str) -> FileGiven:
    return FileGiven(PASTED, text.encode()[: LARGEST_FILE_BYTES + 1])


def _file_named(text: str) -> Path | None:
    """SDL reads only text, which for a file from a file manager is its path or its address."""
    name = text.strip()
    with suppress(OSError, ValueError):
        file = Path(url2pathname(urlsplit(name).path) if name.startswith("file:///") else name)
        if file.is_absolute() and file.is_file():
            return file
    return None
