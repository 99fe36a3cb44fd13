"""Players who are part of the way through the campaign, and short levels for them to play."""

import json

from game.arcade.save_file import FILE_NAME
from game.engine.signals import FileGiven
from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.levels.parts import Group, wave
from game.tower_defender.content.peeps import WALKER
from game.tower_defender.content.ranks import MARBLES, Ranks, Track
from tests.headless import Headless, Shelf
from tests.tower_defender.screens.players import GAME, alter_level, play_out

KIT, RECORDS = f"{GAME}-kit", f"{GAME}-records"
TOP_RANKS = Ranks(*(len(MARBLES[track]) for track in Track))
SHORT_ROAD = "________ ........ E>>>>>>K ........"


def saved(**data):
    return json.dumps({"format": 1, "data": data})


def shelf_with(stars=None, **kit):
    return Shelf({GAME: saved(stars=stars or {}), KIT: saved(**kit)})


def after_winning(count, stars=3, on_hard=False, **kit):
    """They have seen and bought all that has gone on sale, unless `kit` says otherwise."""
    met = CAMPAIGN[1 : count + 1]
    usual = {
        "bought": [name for level in met for name in level.brings],
        "introduced": [level.address for level in met],
    }
    won = {level.address + "/hard" * on_hard: stars for level in CAMPAIGN[:count]}
    return shelf_with(won, **usual | kit)


def stored(shelf, key):
    return json.loads(shelf.texts[key])["data"]


def poster_of(number):
    return f"{number}. {CAMPAIGN[number - 1].name}"


def shorten(monkeypatch, address, peeps=1, waves=1, **changes):
    """Each peep that is not stopped takes one of twenty lives."""
    each = wave(0.1, Group(WALKER, peeps, 20), rest_ticks=60)
    usual = {"map": SHORT_ROAD, "waves": (each,) * waves, "lives": 20, "credits": 1000}
    alter_level(monkeypatch, address, **usual | changes)


def let_it_run(player):
    player.go("Start")
    return play_out(player.arcade)


def export(shelf):
    Headless("settings", storage=shelf).click("Export save")
    return shelf.files[FILE_NAME].encode()


def give(arcade, content):
    arcade.send(FileGiven("save.json", content))
    arcade.state()
    return arcade.notices[-1]
