"""Each tower joins the same mixed defence, and is judged by how that defence's strength changes."""

import pytest

from game.tower_defender.content.peeps import PEEPS
from game.tower_defender.content.towers import TOWERS
from tests.tower_defender.rules.duels import cost_of, holds, strength_of

NEUTRAL = (("Bullet", 2), ("Missile", 1), ("Grenade", 1), ("Saw", 1))
PREY = {
    **dict.fromkeys(TOWERS, "Walker"),
    **{name: peep.name for peep in reversed(PEEPS.values()) for name in peep.answers},
}


def joined_by(name, grade):
    return (*NEUTRAL, (name, grade))


@pytest.mark.parametrize("peep", PEEPS.values(), ids=PEEPS)
def test_each_peep_has_two_answers_that_beat_a_neutral_defence_credit_for_credit(peep):
    to_beat = 1.1 * strength_of(NEUTRAL, peep.name)
    assert len(set(peep.answers)) >= 2
    assert not holds(NEUTRAL, peep.name, to_beat)
    assert [
        name for name in peep.answers if not holds(joined_by(name, 2), peep.name, to_beat)
    ] == []


@pytest.mark.parametrize("name", TOWERS)
def test_no_tower_is_useless_or_dominant_for_its_price(name):
    """One that did nothing would leave about four fifths of the strength."""
    assert holds(joined_by(name, 1), PREY[name], 0.9 * strength_of(NEUTRAL, PREY[name]))
    assert not holds(joined_by(name, 1), "Brute", 1.3 * strength_of(NEUTRAL, "Brute"))


@pytest.mark.parametrize("name", TOWERS)
def test_each_specialisation_stops_a_tougher_wave_than_level_3_can(name):
    for choice in TOWERS[name].specialisations:
        plain, special = joined_by(name, 3), joined_by(name, choice.name)
        prey = "Cloaked" if choice.name == "Lookout" else PREY[name]
        to_beat = 1.1 * strength_of(plain, prey) * cost_of(plain)
        assert holds(special, prey, to_beat / cost_of(special)), choice.name
