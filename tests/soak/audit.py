"""What must be true of whatever a session leaves behind."""

import importlib
from functools import cache

from game.arcade.catalogue import GAMES
from game.arcade.preferences import CONTROLS, SETTINGS
from game.arcade.progress import all_saves_of
from game.engine.replay import read_replay
from game.engine.run import play_back
from game.engine.saves import Saves
from game.tower_defender.career.resuming import resumed
from game.tower_defender.saves.battles import Battle
from tests.headless import Shelf

FORMATS = (SETTINGS, CONTROLS, *(form for game in GAMES for form in all_saves_of(game)))


def opened(storage):
    """Each save's value by its name, if the game has no complaint about any of them."""
    complaints = []
    saves = Saves(storage, complaints.append)
    values = {form.name: saves.open(form).value for form in FORMATS}
    for value in values.values():
        if isinstance(value, Battle) and value.snapshot:
            resumed(value, complaints.append)
    assert not complaints, f"A save does not open: {complaints}"
    return values


def check_saves(texts):
    values = opened(Shelf(texts))
    assert texts.keys() <= values.keys(), f"Stray saves: {texts.keys() - values.keys()}"
    return values


def check_replay(written):
    replay = read_replay(written.encode())
    ending = play_back(_rules_of(replay.game), replay).state_hash()
    assert ending == replay.state_hash, f"A replay of {replay.game} goes astray: {written[:400]}"


@cache
def _rules_of(address):
    (package,) = (game.package for game in GAMES if game.address == address)
    return importlib.import_module(f"game.{package}.rules").RULEBOOK
