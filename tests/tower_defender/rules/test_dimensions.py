from dataclasses import replace
from itertools import product

import pytest

from game.tower_defender.content import weapons
from tests.tower_defender.rules.field import Field, lost

FOOTPRINTS = [weapons.One(), weapons.Fan(0.5), weapons.Chain(2, 1), weapons.Burst(1)]
REMOTES = [None, weapons.Homing(6), weapons.Lobbed(), weapons.Laid(1)]


@pytest.mark.parametrize(
    ("footprint", "remote", "linger_ticks"),
    [*product(FOOTPRINTS, REMOTES, [0, 120]), (weapons.Around(), None, 120)],
    ids=str,
)
def test_a_new_tower_is_only_a_choice_from_each_dimension(footprint, remote, linger_ticks):
    field = Field()
    weapon = weapons.Weapon(weapons.DamageType.ICE, footprint, 3, 9999, 10, 10)
    field.invent(replace(weapon, remote=remote, linger_ticks=linger_ticks))
    peep = field.put()
    field.wait(300)
    assert lost(peep) == (40 if linger_ticks else 10)
