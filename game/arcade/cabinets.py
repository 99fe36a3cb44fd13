"""Finds a game's cabinet, once its pack has come."""

import importlib

from game.arcade.catalogue import Listing
from game.kit.cabinet import BasicCabinet


def cabinet_of(game: Listing) -> type[BasicCabinet]:
    cabinet: type[BasicCabinet] = importlib.import_module(game.cabinet_module).Cabinet
    return cabinet
