"""Finds each game's saved progress without importing the game itself."""

import importlib
import importlib.util
from functools import cache
from typing import Any, Protocol, cast

from game.arcade.catalogue import Listing
from game.engine.saves import SaveFormat


class ProgressModule(Protocol):
    """What `game/<name>/progress.py` holds."""

    PROGRESS: SaveFormat[Any]

    def summary(self, progress: object, /) -> str:
        """A few words for the plate under the game's cabinet."""


@cache
def progress_of(game: Listing) -> ProgressModule:
    return cast("ProgressModule", importlib.import_module(game.progress_module))


def all_saves_of(game: Listing) -> list[SaveFormat[Any]]:
    """What is too heavy for the launcher, a game lists as `FORMATS` in a package `saves`."""
    more = game.saves_module
    others = importlib.import_module(more).FORMATS if importlib.util.find_spec(more) else ()
    return [progress_of(game).PROGRESS, *others]
