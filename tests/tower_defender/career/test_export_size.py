"""A player who has left every battle unfinished can still carry their save away."""

import pytest

from game.arcade.save_file import exported, import_file
from game.engine.saves import Saves
from game.tower_defender.career.timeline import Timeline
from game.tower_defender.content.ranks import SPECIALIST
from game.tower_defender.rules.commands import WAIT, Build, CallWave, Upgrade
from game.tower_defender.rules.setup import Setup, level_at
from game.tower_defender.saves.battles import BATTLES
from tests.headless import Shelf

GENERATED = {"map": "map/5", "daily": "map/20270101", "endless": "endless/5"}
ENDLESS_WAVES, TOWERS_A_WAVE, MOST_TOWERS, TICKS_A_WAVE = 60, 3, 45, 40


def late_in(address):
    """Each wave is called while the one before is on the road, and it never wants for credits."""
    level = level_at(address)
    timeline = Timeline(Setup(address, ranks=dict.fromkeys(level.stock, SPECIALIST)))
    state, sites = timeline.state, list(timeline.state.board.sites)[:MOST_TOWERS]
    for _ in level.waves[:ENDLESS_WAVES]:
        state.credits, state.lives, state.arrivals = 9999, level.lives, []
        for _ in sites[:TOWERS_A_WAVE]:
            site = sites.pop()
            timeline.advance(Build(site, level.stock[len(sites) % len(level.stock)]))
            timeline.advance(Upgrade(site))
        for command in [CallWave(), *[WAIT] * TICKS_A_WAVE]:
            timeline.advance(command)
    assert len(timeline.checkpoints) == len(level.waves[:ENDLESS_WAVES])
    return timeline.saved()


def test_an_export_with_every_battle_at_its_last_wave_can_be_imported():
    here, there = Saves(Shelf(), pytest.fail), Saves(Shelf(), pytest.fail)
    for slot, form in BATTLES.items():
        here.open(form).replace(late_in(GENERATED.get(slot, slot)))
    file = exported(here)
    assert import_file(there, "save.json", file.encode()).startswith("Imported")
    assert exported(there) == file
