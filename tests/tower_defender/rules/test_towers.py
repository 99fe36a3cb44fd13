from dataclasses import replace

import pytest

from game.tower_defender.content.effects import DRAINED, burning, poisoned
from game.tower_defender.content.peeps import BEARER, DASHER, MEDIC, SPLITTER, SWARM
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.rules.armoury import price_of, weapon_of
from game.tower_defender.rules.commands import Aim, Targeting
from game.tower_defender.rules.events import Died, Fired, Provoked, WentOff
from game.tower_defender.rules.footprints import blade_at
from tests.tower_defender.rules.field import BESIDE, SITE, Field, dummy, lost, pulse


def with_tower(name, grade=1):
    field = Field()
    field.build(name, grade)
    return field


def test_there_are_22_towers_of_which_bullet_is_the_cheapest():
    assert len(TOWERS) == 22
    assert min(TOWERS.values(), key=price_of).name == "Bullet"


@pytest.mark.parametrize("kind", TOWERS.values(), ids=TOWERS)
def test_each_level_raises_range_and_whatever_damage_there_is(kind):
    for stat in ("range_tiles", "health_damage", "shield_damage"):
        first, second, third = (getattr(weapon_of(kind, level), stat) for level in (1, 2, 3))
        assert first < second < third or third == 0


def test_three_missiles_ready_and_three_frail_peeps_get_one_each():
    field = Field()
    for x in (19, 20, 21):
        field.build("Missile", tile=(x, 1))
    peeps = {field.put(dummy(health=10), at) for at in (22, 22.5, 23)}
    field.wait(100)
    assert len(field.events(Fired)) == len(field.events(Died)) == 3
    assert {shot.target for shot in field.events(Fired)} == peeps


def test_a_missile_follows_its_peep_out_of_range():
    field = with_tower("Missile")
    peep = field.put(dummy(tiles_per_second=4), 23)
    assert field.until_struck() == [peep]
    assert peep.distance > 25


def test_a_missile_whose_peep_dies_finds_another():
    field = with_tower("Missile")
    field.put(dummy(health=10), 22.5)
    other = field.put(at=22)
    field.until(lambda: field.state.missiles)
    field.hit(damage=10)
    field.wait(60)
    assert field.events(WentOff)[0].struck == [other]


def test_a_grenade_bursts_a_second_later_where_its_peep_has_got_to():
    field = with_tower("Grenade")
    peep = field.put(dummy(tiles_per_second=2))
    assert field.until_struck() == [peep]
    assert field.ticks_of(WentOff)[0] - field.ticks_of(Fired)[0] == 60


@pytest.mark.parametrize(
    ("grade", "walkers", "goes_off"), [(1, 1, 0), (1, 2, 1), ("Tripwire", 1, 1)]
)
def test_a_mine_lands_ahead_and_waits_for_two_peeps(grade, walkers, goes_off):
    field = with_tower("Mine", grade)
    peeps = [field.put(dummy(tiles_per_second=1), 18) for _ in range(walkers)]
    field.until(lambda: field.state.parcels)
    x, y = field.state.parcels[0].spot
    assert (x > peeps[0].distance + 0.5, y) == (True, 0)
    field.wait(150)
    assert len(field.events(WentOff)) == goes_off


def test_flyers_do_not_set_off_mines():
    field = with_tower("Mine", "Tripwire")
    field.wait(600)
    field.put(dummy(tiles_per_second=2, flies=True), 15)
    field.wait(400)
    assert field.state.parcels
    assert not field.events(WentOff)


def test_a_lazer_starts_its_ramp_again_on_a_new_peep():
    field = with_tower("Lazer")
    first, second = field.put(dummy(health=150), 21), field.put()
    field.until(lambda: lost(second))
    assert (first.is_gone, lost(second)) == (True, 2)


def test_plasma_pierces_a_line_but_not_those_beside_or_behind():
    field = with_tower("Plasma")
    in_line = {field.put(at=at) for at in (22.9, 22.5, 22.2)}
    field.put(at=20), field.put(at=18, lane=1)
    assert set(field.until_struck()) == in_line


def test_lightning_does_not_leap_a_wide_gap():
    field = with_tower("Lightning")
    chain = [field.put(at=at) for at in (22, 21)]
    field.put(at=19)
    assert field.until_struck() == chain


def test_freeze_is_narrower_than_flame():
    def caught_by(name):
        field = with_tower(name)
        field.order(Aim(SITE, Targeting.NEAR))
        for place in range(40):
            field.put(at=18 + place / 10)
        return len(field.until_struck())

    assert 1 < caught_by("Freeze") < caught_by("Flame")


@pytest.mark.parametrize("grade", [1, "Dragon", "Venom"])
def test_flame_stops_healing(grade):
    field = with_tower("Flame", grade)
    peep = field.put()
    field.until_struck()
    field.put(replace(MEDIC, tiles_per_second=0, health=9999))
    field.wait(200)
    assert peep.mended == 0


@pytest.mark.parametrize(("name", "grade"), [("Smoke", 1), ("Stun", "Hush")])
def test_silence_stops_auras_and_dashes(name, grade):
    field = with_tower(name, grade)
    peep = field.put()
    for kind in (BEARER, DASHER):
        field.put(replace(kind, tiles_per_second=0))
    field.wait(150)
    before = lost(peep)
    field.hit(damage=10)
    assert (lost(peep) - before, field.events(Provoked)) == (10, [])


@pytest.mark.parametrize(("name", "spreads"), [("Fire", True), ("Flame", False)])
def test_only_a_blaze_spreads_from_a_peep_that_dies(name, spreads):
    field = with_tower(name)
    victim, neighbour = field.put(dummy(health=12), 21.6), field.put(at=22.7)
    field.until(lambda: victim.is_gone)
    assert lost(neighbour) == 0
    field.wait(30)
    assert bool(lost(neighbour)) == spreads


def test_a_cloud_lingers_for_those_who_come_later():
    field = with_tower("Poison")
    field.put()
    field.wait(60)
    late = field.put()
    field.wait(40)
    assert (len(field.events(Fired)), lost(late) > 0) == (1, True)


def test_a_drain_keeps_a_shield_down_and_leaves_health_alone():
    field = Field()
    peep = field.put(dummy(shield=5))
    field.hit(DRAINED)
    field.wait(240)
    assert (peep.shield, lost(peep)) == (0, 0)


@pytest.mark.parametrize(
    ("traits", "helper", "grade"),
    [
        ({"is_cloaked": True}, "Rain", 1),
        ({"is_cloaked": True}, "Boost", "Lookout"),
        ({"flies": True}, "Snow", 1),
    ],
)
def test_a_helper_exposes_a_peep_that_a_grenade_could_not_aim_at(traits, helper, grade):
    field = with_tower("Grenade")
    field.put(dummy(**traits))
    field.wait(120)
    assert not field.events(Fired)
    field.build(helper, grade, BESIDE)
    field.wait(120)
    assert field.state.tower_on(SITE).dealt


def test_rain_quenches():
    field = with_tower("Rain")
    peep = field.put()
    field.hit(burning(5))
    field.until(lambda: len(field.blows()) == 2)
    assert "burning" not in peep.traits.names


@pytest.mark.parametrize("name", ["Spike", "Rock", "Saw"])
def test_a_cloak_is_no_help_against_towers_that_do_not_aim(name):
    field = with_tower(name)
    peep = field.put(dummy(is_cloaked=True))
    assert field.until_struck() == [peep]


def test_a_saws_blade_goes_all_round_and_grows_and_shrinks():
    tower = Field().build("Saw")
    spots = [complex(*blade_at(tower, tower.weapon.footprint, 0, t)) for t in range(240)]
    offsets = [spot - complex(*SITE) for spot in spots]
    assert len({(offset.real > 0, offset.imag > 0) for offset in offsets}) == 4
    assert abs(offsets[120]) > 2 * max(abs(offsets[0]), abs(offsets[-1]))


def test_two_lethal_hits_in_one_tick_on_a_splitter_give_one_bounty_and_one_litter():
    field = Field()
    towers = [field.invent(pulse(damage=999), tile) for tile in (SITE, BESIDE)]
    field.put(SPLITTER)
    assert field.changes(lambda: field.state.credits, 1) == [SPLITTER.bounty]
    assert [peep.kind for peep in field.state.peeps()] == [SWARM] * 4
    assert [tower.dealt for tower in towers] == [SPLITTER.health, 0]


def test_a_splitter_that_fire_and_poison_kill_together_has_one_litter():
    field = Field()
    field.put(SPLITTER)
    field.hit(burning(999), poisoned(999))
    field.wait(15)
    assert (len(field.events(Died)), field.state.peep_count()) == (1, 4)
