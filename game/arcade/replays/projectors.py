"""Finds a game's projector, once its pack has come."""

import importlib
from typing import Any

from game.arcade.catalogue import Listing
from game.kit.projector import Projector


def projector_of(game: Listing) -> type[Projector[Any, Any, Any]]:
    cabinet = importlib.import_module(game.cabinet_module).Cabinet
    projector: type[Projector[Any, Any, Any]] = cabinet.projector
    return projector
