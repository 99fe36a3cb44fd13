"""However thickly their bearers crowd, auras reach all that they should and no others."""

import math
from dataclasses import replace

import pytest

from game.engine.dice import Dice
from game.tower_defender.content.effects import GUARDED, MENDING
from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.levels.parts import Group, wave
from game.tower_defender.content.peeps import BEARER, MEDIC, RUNNER, WALKER
from game.tower_defender.content.tuning import PEEP_PULSE_TICKS
from game.tower_defender.rules.commands import WAIT, CallWave
from game.tower_defender.rules.step import begin, step

EDGE_TILES = 0.15
"""An aura is centred on the nearest of a few spots, so its very edge may go either way."""


@pytest.mark.parametrize("address", ["level-1", "level-4", "level-7", "level-15"])
def test_in_a_crush_each_aura_renews_exactly_the_peeps_in_its_circle(address):
    dice, kinds = Dice(1), (MEDIC, BEARER, WALKER, RUNNER)
    groups = [Group(kind, 60, 5 + dice.below(6), dice.below(20)) for kind in kinds]
    state = begin(replace(LEVELS[address], waves=(wave(1, *groups),), lives=999))
    step(state, CallWave())
    overlaps = 0
    for _ in range(20):
        for _ in range(31):
            peeps = list(state.peeps())
            step(state, WAIT)
        pulsed = [peep for peep in peeps if (state.tick + peep.number) % PEEP_PULSE_TICKS == 0]
        for kind, effect in ((MEDIC, MENDING), (BEARER, GUARDED)):
            centres, radius = [p.at for p in pulsed if p.kind is kind], kind.aura.radius_tiles
            for peep in peeps:
                gaps = [math.dist(peep.at, centre) for centre in centres]
                inside = sum(gap < radius - EDGE_TILES for gap in gaps)
                held = peep.afflictions.get(effect)
                is_renewed = bool(held) and held.until_tick == state.tick + effect.ticks
                if peep.kind is kind or all(gap > radius + EDGE_TILES for gap in gaps):
                    assert not is_renewed
                elif inside:
                    assert is_renewed
                    overlaps += inside > 1
    assert overlaps > 50
