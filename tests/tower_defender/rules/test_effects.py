from itertools import groupby

import pytest

from game.tower_defender.content import effects
from game.tower_defender.content.effects import WET, asleep, brittle, frozen, shoved, slowed
from game.tower_defender.content.peeps import BEARER, BOSS, BRUTE, MEDIC
from game.tower_defender.content.weapons import DamageType
from game.tower_defender.rules.commands import Sell
from game.tower_defender.rules.events import Fired, ShieldBroke
from tests.tower_defender.rules.field import BESIDE, SITE, Field, dummy, lost, pulse


def with_walker(tiles_per_second=1, **traits):
    field = Field()
    return field, field.put(dummy(tiles_per_second=tiles_per_second, **traits))


def spells(values):
    return [(value, len(list(run))) for value, run in groupby(values)]


@pytest.mark.parametrize("order", [1, -1])
def test_the_strongest_slow_wins_and_the_weaker_outlasts_it(order):
    field, peep = with_walker()
    field.hit(*[slowed("slowed", 0.6, 60), slowed("slowed", 0.2, 180)][::order])
    assert spells(field.speeds(peep, 200)) == [(0.4, 60), (0.8, 120), (1, 20)]


def test_no_slow_takes_a_peep_below_35_per_cent():
    field, peep = with_walker()
    field.hit(slowed("slowed", 0.99, 60), frozen(0.9))
    assert min(field.speeds(peep, 100)) == 0.35


def test_a_tweened_effect_holds_and_then_eases_off():
    field, peep = with_walker()
    field.hit(frozen(0.6))
    speeds = field.speeds(peep, 100)
    assert speeds == sorted(speeds)
    assert (speeds[44], speeds[90]) == (0.4, 1)
    assert len(set(speeds)) > 5


def test_a_fading_effect_is_renewed_at_full_strength():
    field, peep = with_walker()
    cold = frozen(0.6)
    field.hit(cold)
    field.wait(70)
    field.hit(cold)
    assert set(field.speeds(peep, 45)) == {0.4}


def test_a_stun_is_followed_by_immunity_however_often_it_strikes():
    field, peep = with_walker(0.1)
    field.invent(pulse(asleep(60), asleep(30), reload_ticks=1))
    field.wait(1)
    assert spells(field.speeds(peep, 420)) == [(0, 60), (0.1, 150)] * 2


@pytest.mark.parametrize("boost", [1, "Overdrive"])
@pytest.mark.parametrize("grade", [1, 3, "Lie-in"])
def test_a_boost_never_makes_a_stun_worse(grade, boost):
    def ticks_asleep(is_boosted):
        field, peep = with_walker(0.01)
        field.build("Stun", grade)
        if is_boosted:
            field.build("Boost", boost, BESIDE)
        return field.speeds(peep, 2400).count(0)

    assert ticks_asleep(True) >= ticks_asleep(False) > 0


def test_a_peep_is_knocked_back_three_times_at_most():
    field, peep = with_walker(0.1)
    field.invent(pulse(shoved(0.5), reload_ticks=1))
    assert [back for back, _ in spells(v < 0 for v in field.speeds(peep, 900))].count(True) == 3


@pytest.mark.parametrize(("kind", "tiles"), [(dummy(), 1), (BRUTE, 0.5), (BOSS, 0)])
def test_the_heavy_are_knocked_back_less_and_the_boss_not_at_all(kind, tiles):
    field = Field()
    peep = field.put(kind)
    field.hit(shoved(1))
    assert -sum(min(0, speed) for speed in field.speeds(peep, 30)) / 60 == pytest.approx(tiles)


def test_nobody_is_knocked_off_the_start_of_the_road():
    field = Field()
    peep = field.put(at=0.5)
    field.build("Rock", "Landslide", (0, 1))
    field.wait(30)
    assert peep.distance == 0


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("fire", [effects.burning(8), effects.blazing(8)], ids=lambda e: e.name)
def test_wet_and_burning_cancel_each_other(fire, order):
    field, peep = with_walker()
    field.hit(*[WET, fire][::order])
    field.wait(60)
    assert (peep.traits.names, lost(peep)) == ((), 0)


def test_wet_helps_only_electricity_and_brittle_helps_everything():
    field, peep = with_walker()
    field.hit(WET)
    field.hit(damage=10)
    assert lost(peep) == 10
    field.hit(brittle(0.5), brittle(0.2))
    field.hit(damage=10)
    assert lost(peep) == 25


def test_a_shield_absorbs_first_and_passes_on_what_it_cannot_take():
    field, peep = with_walker(shield=50)
    field.hit(damage=30)
    assert (peep.shield, lost(peep)) == (20, 0)
    field.hit(damage=30)
    assert (peep.shield, lost(peep)) == (0, pytest.approx(10))
    assert len(field.events(ShieldBroke)) == 1


def test_a_shield_recharges_only_when_left_alone():
    field, peep = with_walker(0, shield=50)
    field.hit(damage=50)
    for _ in range(4):
        field.wait(100)
        assert peep.shield == 0
        field.hit(damage=1)
    field.wait(400)
    assert peep.shield == 50


@pytest.mark.parametrize("damage_type", DamageType)
def test_only_plasma_pierces_armour_and_only_poison_passes_shields(damage_type):
    field, plated = with_walker(armour=0.5)
    shielded = field.put(dummy(shield=50))
    field.hit(damage=10, damage_type=damage_type)
    assert lost(plated) == (10 if damage_type is DamageType.PLASMA else 5)
    assert lost(shielded) == (10 if damage_type is DamageType.POISON else 0)


def test_auras_neither_stack_nor_help_their_own_kind_nor_reach_far():
    field, near = with_walker(0)
    far, bearers = field.put(at=17), [field.put(BEARER), field.put(BEARER)]
    field.wait(16)
    field.hit(damage=10)
    assert [lost(peep) for peep in (near, far, *bearers)] == [5, 10, 10, 10]


def test_mending_stops_at_full_health():
    field, peep = with_walker()
    field.hit(damage=4)
    field.put(MEDIC)
    field.wait(90)
    assert lost(peep) == 0


def shots_in_600_ticks(*boosts):
    field, _ = with_walker(0)
    field.build("Lazer")
    for tile, grade in zip([BESIDE, (19, 1)], boosts, strict=False):
        field.build("Boost", grade, tile)
    field.wait(60)
    field.log.clear()
    field.wait(600)
    return len(field.events(Fired))


def test_a_reload_of_six_ticks_is_100_shots_in_600_and_125_boosted():
    assert (shots_in_600_ticks(), shots_in_600_ticks(1)) == (100, 125)


def test_boosts_do_not_stack():
    assert shots_in_600_ticks(1, 1) == 125
    assert shots_in_600_ticks(1, 3) == shots_in_600_ticks(3, 1) == shots_in_600_ticks(3) > 125


def test_a_boost_never_targets_peeps_and_ends_when_sold():
    field, peep = with_walker(0)
    field.build("Boost", "Overdrive")
    field.wait(200)
    assert (field.events(Fired), peep.afflictions, lost(peep)) == ([], {}, 0)
    field.build("Lazer", tile=BESIDE)
    field.order(Sell(SITE))
    field.wait(60)
    assert sum(field.changes(lambda: len(field.log), 600)) == 100
