"""An asyncio loop that turns once for each display refresh, as pygbag's stock runtime does.

Pyodide's own loop runs on timers that know nothing of the display. Turning this one from
`requestAnimationFrame` makes `await asyncio.sleep(0)` mean “until the next frame”, and gets each
frame drawn before the browser paints it.
"""

import asyncio
import gc
import importlib
import sys
import zipfile
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from pathlib import Path

from sitecustomize import SOURCES, TABLE, TableImporter


class DisplayLoop(asyncio.BaseEventLoop):
    """There are no sockets to wait on, so the parts of a loop that do the waiting are empty."""

    def __init__(self) -> None:
        super().__init__()
        self._selector = self

    def select(self, _timeout: float | None) -> tuple[()]:
        return ()

    def _process_events(self, _events: tuple[()]) -> None:
        pass

    def _write_to_self(self) -> None:
        pass


class PackFinder:
    """Finds a game's own modules, which come as a table in its pack."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._importers: dict[str, TableImporter] = {}

    def find_spec(self, name: str, path: object, _target: object = None) -> ModuleSpec | None:
        if not name.startswith("game."):
            return None
        package = name.split(".")[1]
        if package not in self._importers:
            pack = Path(self._folder, "game/baked", package)
            if not (pack / TABLE).is_file():
                return None
            importer = TableImporter(self._folder, lambda file: (pack / file).read_bytes())
            self._importers[package] = importer
        spec: ModuleSpec | None = self._importers[package].find_spec(name, path)
        return spec


def launch(apk: str, folder: str) -> Callable[[], None]:
    """Starts the archive's `main.py`, and gives the page the function that turns the loop."""
    _mount(zipfile.ZipFile(apk), folder)
    loop = DisplayLoop()
    asyncio.events._set_running_loop(None)  # Pyodide's loop says that it is always running.
    asyncio.set_event_loop(loop)
    # As on pygbag's runtime, `asyncio.run` schedules and returns, because a page may not block.
    vars(asyncio)["run"] = loop.create_task
    importlib.import_module("main")
    (game,) = asyncio.all_tasks(loop)
    # What was imported lives for ever, so no collection during play need look at it.
    gc.freeze()
    gc.enable()

    def turn() -> None:
        loop.stop()
        loop.run_forever()
        if game.done():
            game.result()

    return turn


def _mount(apk: zipfile.ZipFile, folder: str) -> None:
    """pygbag puts everything under `assets`. Only data files need to be unpacked."""
    TableImporter(f"{folder}/assets", lambda file: apk.read(f"assets/{file}")).install()
    sys.meta_path.append(PackFinder(f"{folder}/assets"))
    code = (".py", TABLE, SOURCES)
    apk.extractall(folder, [name for name in apk.namelist() if not name.endswith(code)])
