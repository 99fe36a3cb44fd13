"""What players have in storage, from their first visit to long after the endings."""

import json
from functools import cache

from game.engine.replay import read_replay
from game.small_wiener.content.castle import CASTLE
from game.small_wiener.content.prizes import PRIZES
from game.small_wiener.content.stats import EXP_FOR_LEVEL
from game.small_wiener.progress import PROGRESS, Progress
from game.small_wiener.saves.journey import Journey
from game.small_wiener.saves.slots import SLOTS
from game.tower_defender.career.timeline import Timeline, setup_of
from game.tower_defender.rules import RULEBOOK
from game.tower_defender.saves.battles import BATTLES, Battle
from tests.soak.clutter import TESTS
from tests.tower_defender.career.shelves import after_winning

SAMPLES = ("format-2", "small-wiener-format-2", "tower-defender-career-format-1")
LAST_MOMENT_TICKS = 60


def kept_replay(name):
    return read_replay((TESTS / f"replays/{name}.replay").read_bytes())


def texts_of(form, value):
    return {form.name: json.dumps(form.wrapped(value))}


def fresh():
    return {}


@cache
def mid_campaign():
    """The released samples of every game, with the usual keys."""
    files = [json.loads((TESTS / f"saves/{name}.json").read_bytes()) for name in SAMPLES]
    saves = {key: json.dumps(save) for file in files for key, save in file["saves"].items()}
    return {key: text for key, text in saves.items() if key not in {"controls", "settings"}}


def finished():
    everything = Journey(
        "hall", found=frozenset(PRIZES), visited=frozenset(CASTLE), exp=EXP_FOR_LEVEL[-1]
    )
    castle = texts_of(SLOTS[0], everything) | texts_of(PROGRESS, Progress(has_finished=True))
    return mid_campaign() | castle | after_winning(15).texts


def with_towers_on_sale():
    return after_winning(9, bought=["Saw"], introduced=[]).texts


def in_the_room(room):
    return texts_of(SLOTS[0], Journey(room, visited=frozenset({"hall"}), exp=EXP_FOR_LEVEL[2]))


def beside(boss):
    journey = kept_replay(f"small-wiener-unhit-{boss}").setup["journey"]
    visited = {"visited": [journey["hydrant"]]}
    return {SLOTS[0].name: json.dumps({"format": 1, "data": journey | visited})}


@cache
def about_to_win(number, ticks_left=LAST_MOMENT_TICKS):
    """A kept battle, left shortly before its last peep falls."""
    replay = kept_replay(f"tower-defender-level-{number}")
    commands = [RULEBOOK.decode(each) for ticks, each in replay.commands for _ in range(ticks)]
    timeline = Timeline(setup_of(Battle(setup=replay.setup)))
    for command in commands[:-ticks_left]:
        timeline.advance(command)
    battle = timeline.saved()._replace(saved_at_milliseconds=1)
    return after_winning(number - 1).texts | texts_of(BATTLES[f"level-{number}"], battle)
