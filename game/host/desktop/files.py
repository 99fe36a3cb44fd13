"""Saves as files in the user's data folder, and the files that the player exports and imports."""

import itertools
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from game.engine.fields import decoded, quoted
from game.engine.files import REPLAY_SUFFIX, largest_bytes_of
from game.engine.host import StorageError
from game.engine.signals import FileGiven, Signal


def usual_data_folder() -> Path:
    chosen = os.environ.get("THREE_CREDITS_DATA")
    return Path(chosen) if chosen else platformdirs.user_data_path("three-credits", appauthor=False)


class FileStorage:
    """A crash or a full disk in the middle of a write leaves the old file whole."""

    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self._folder = folder
        self._notify = notify

    def read(self, key: str) -> str | None:
        try:
            content = (self._folder / f"{key}.json").read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise StorageError(f"{self._folder} cannot be read ({error.strerror})") from error
        return decoded(content)

    def write(self, key: str, text: str) -> None:
        draft = None
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            handle, draft = tempfile.mkstemp(".draft", f".{key}-", self._folder)
            with os.fdopen(handle, "w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(handle)
            Path(draft).replace(self._folder / f"{key}.json")
        except OSError as error:
            if draft:
                with suppress(OSError):
                    Path(draft).unlink()
            raise StorageError(f"{self._folder} cannot be written ({error.strerror})") from error

    def give_file(self, name: str, text: str) -> None:
        downloads = platformdirs.user_downloads_path()
        first = (downloads if downloads.is_dir() else Path.home()) / name
        numbered = (first.with_stem(f"{first.stem} ({n})") for n in itertools.count(2))
        file = next(file for file in itertools.chain([first], numbered) if not file.exists())
        try:
            file.write_text(text, encoding="utf-8")
        except OSError as error:
            self._notify(f"{file} could not be written: {error.strerror}.")
        else:
            self._notify(f"Exported to {file}")

    def keep_wreck(self, replay: str) -> str:
        """Writes a crash's replay beside the saves, and gives a sentence that says where."""
        file = self._folder / f"crash{REPLAY_SUFFIX}"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            file.write_text(replay, encoding="utf-8")
        except OSError as error:
            return f"Its replay could not be written to {file}: {error.strerror}."
        return f"The replay that led here is in {file}"

    def ask_for_file(self) -> None:
        self._notify("To open a file, drag it onto this window.")

    def take_file(self, file: Path) -> list[Signal]:
        try:
            with file.open("rb") as opened:
                return [FileGiven(file.name, opened.read(largest_bytes_of(file.name) + 1))]
        except OSError as error:
            self._notify(f"“{quoted(file.name)}” could not be read: {error.strerror}.")
            return []
