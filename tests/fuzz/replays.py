"""Drops a replay on the page, and watches it as a player would."""

import importlib

from game.arcade.catalogue import GAMES
from game.engine.replay import ReplayError, read_replay
from game.engine.run import Run
from tests.fuzz.promises import SOUND_SAVES
from tests.fuzz.tours import Tourist

FILE_NAME = "run.replay"
WATCH = "wait, Faster, Faster, Faster, wait, wait, Restart, wait, Save"
"""About 500 ticks, which is past the end of most samples."""

RULEBOOKS = {
    game.address: importlib.import_module(f"game.{game.package}.rules").RULEBOOK for game in GAMES
}


def read(game, content):
    rules, replay = RULEBOOKS[game], read_replay(content)
    if (replay.game, replay.rules_revision) != (rules.game, rules.revision):
        raise ReplayError("These are not the rules that would run it.")
    Run(rules, replay.seed, replay.setup)
    for _, command in replay.commands:
        rules.decode(command)


def watch(content):
    tourist = Tourist(SOUND_SAVES, "settings")
    assert tourist.drop(FILE_NAME, content)["screen"] == "replay"
    tourist.follow(WATCH)
    (saved,) = tourist.shelf.files.values()
    assert read_replay(saved.encode()).commands == read_replay(content).commands
    return _left(tourist.follow("Back"))


def refuse(content):
    """One with a bad command plays as far as that, and one of other rules shows its result."""
    tourist = Tourist(SOUND_SAVES, "settings")
    if tourist.drop(FILE_NAME, content)["screen"] == "settings":
        assert tourist.arcade.notices
    else:
        tourist.follow(WATCH)
    return _left(tourist)


def _left(tourist):
    tourist.leave()
    assert tourist.shelf.texts == SOUND_SAVES
    return tourist
