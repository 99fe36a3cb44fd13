import pytest

from game.engine.replay import Outcome
from game.tower_defender.content import peeps
from game.tower_defender.content.levels import LEVELS
from game.tower_defender.content.levels.parts import Group, wave
from game.tower_defender.rules.commands import (
    Aim,
    Build,
    CallWave,
    Sell,
    Send,
    Targeting,
    Undo,
    Upgrade,
)
from game.tower_defender.rules.events import Fired, Refused, WaveBegan
from game.tower_defender.rules.state import Cause
from game.tower_defender.rules.step import stars_of
from tests.tower_defender.rules.field import PLENTY, SITE, Field, dummy, level_of, pulse

ONE_ROAD = "\n".join(["E" + ">" * 25 + "K", "." * 27])
SPRINTER = dummy(tiles_per_second=30)


@pytest.mark.parametrize("mode", Targeting)
def test_each_targeting_mode_picks_its_own_peep(mode):
    field = Field()
    chosen = {
        Targeting.FIRST: field.put(dummy(health=50), 22, lane=1),
        Targeting.LAST: field.put(dummy(health=50), 18),
        Targeting.STRONG: field.put(dummy(health=30, shield=60), 21),
        Targeting.WEAK: field.put(dummy(health=20), 19, lane=1),
        Targeting.NEAR: field.put(dummy(health=50), 20),
    }
    field.build("Bullet")
    field.order(Aim(SITE, mode))
    assert field.until_struck() == [chosen[mode]]


def test_a_lazer_lets_go_of_its_peep_when_told_to_aim_otherwise():
    field = Field()
    last, _ = field.put(at=19), field.put(at=21)
    field.build("Lazer")
    field.wait(30)
    field.order(Aim(SITE, Targeting.LAST))
    field.wait(12)
    assert field.events(Fired)[-1].target is last


def test_buying_for_100_and_upgrading_for_60_sells_later_for_112():
    field = Field()
    field.build("Saw", 2)
    assert field.state.credits == PLENTY - 160
    field.wait(1)
    field.order(Sell(SITE))
    assert (field.state.credits, field.state.towers) == (PLENTY - 160 + 112, [])


def test_each_purchase_can_be_undone_free_before_time_moves():
    field = Field()
    tower, grades = field.build("Saw", "Twin Saw"), []
    while field.state.towers:
        grades.append((tower.level, tower.weapon.emitters))
        field.order(Undo(SITE))
    assert (grades, field.state.credits) == ([(3, 2), (3, 1), (2, 1), (1, 1)], PLENTY)


def test_only_what_was_bought_since_time_moved_can_be_undone():
    field = Field()
    field.build("Saw")
    field.wait(1)
    field.order(Upgrade(SITE))
    field.order(Undo(SITE))
    assert field.do(Undo(SITE)) == [Refused("Time has moved on since then")]
    field.order(Upgrade(SITE))
    field.order(Sell(SITE))
    assert field.state.credits == PLENTY - 30


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (Build((3, 2), "Bullet"), "Not on the road"),
        (Build((-1, 99), "Bullet"), "No room to build here"),
        (Build((4, 3), "Bullet"), "There is a tower here"),
        (Build((5, 1), "Saw"), "That tower is not in the shop"),
        (Upgrade((4, 3), "Salvo"), "It is too soon to specialise"),
        (Upgrade((4, 3)), "25 more credits needed"),
        (Sell((5, 1)), "There is no tower there"),
        (Send("Boss"), "That peep cannot be sent here"),
    ],
)
def test_a_refused_order_says_why_and_costs_nothing(order, reason):
    field = Field(LEVELS["level-1"])
    field.state.credits = 200
    field.build("Missile", tile=(4, 3))
    assert field.do(order) == [Refused(reason, is_for_money="credits" in reason)]
    assert (field.state.credits, len(field.state.towers)) == (60, 1)


def test_a_tower_specialises_once_and_only_in_its_own_ways():
    field = Field()
    field.build("Saw", 3)
    assert field.do(Upgrade(SITE, "Salvo")) == [Refused("Choose Twin Saw or Buzz Saw")]
    field.order(Upgrade(SITE, "Buzz Saw"))
    assert field.do(Upgrade(SITE, "Twin Saw")) == [Refused("It is fully upgraded")]


def two_waves():
    return Field(level_of(*[wave(1, Group(SPRINTER, 1, 60), rest_ticks=540)] * 2))


def test_time_stands_still_until_the_first_wave_is_called():
    field = two_waves()
    field.wait(100)
    assert (field.state.tick, field.log) == (0, [])


@pytest.mark.parametrize(("ticks", "bonus"), [(0, 10), (240, 6), (599, 0)])
def test_calling_early_pays_a_credit_for_each_second_saved(ticks, bonus):
    field = two_waves()
    field.order(CallWave())
    field.wait(ticks)
    field.order(CallWave())
    assert field.state.credits == PLENTY + bonus
    assert field.do(CallWave()) == [Refused("That was the last wave")]


def test_an_uncalled_wave_comes_by_itself_and_an_empty_road_between_is_no_win():
    field = two_waves()
    field.order(CallWave())
    field.wait(900)
    assert (field.ticks_of(WaveBegan), field.state.credits) == ([0, 600], PLENTY)


@pytest.mark.parametrize(("leaks", "stars"), [(2, 3), (3, 2), (10, 2), (11, 1), (19, 1), (20, 0)])
def test_stars_follow_the_lives_left_and_losing_the_last_loses(leaks, stars):
    field = Field(level_of(wave(1, Group(SPRINTER, leaks, 1)), lives=20))
    field.order(CallWave())
    field.wait(200)
    assert field.state.outcome is (Outcome.WON if stars else Outcome.LOST)
    assert stars_of(field.state) == stars
    assert (field.do(Build(SITE, "Bullet")), field.state.towers) == ([], [])


def test_a_litter_must_be_dealt_with_before_the_level_is_won():
    field = Field(level_of(wave(1, Group(peeps.SPLITTER, 1))))
    field.invent(pulse(damage=999), (0, 1))
    field.order(CallWave())
    field.wait(60)
    assert (field.state.outcome, field.state.peep_count()) == (Outcome.UNFINISHED, 4)


@pytest.mark.parametrize(
    ("party", "tower", "cause"),
    [
        (["Walker"], "Slow", Cause.UNTOUCHED),
        (["Flyer"], "Grenade", Cause.FLEW),
        (["Cloaked"], "Bullet", Cause.UNSEEN),
        (["Armoured"], "Bullet", Cause.ARMOUR),
        (["Shielded"], "Bullet", Cause.SHIELD),
        (["Walker", "Bearer"], "Spike", Cause.GUARD),
        (["Walker", "Medic"], "Spike", Cause.MENDED),
        (["Runner"], "Spike", Cause.QUICK),
        (["Brute"], "Bullet", Cause.OUTLASTED),
    ],
)
def test_a_leak_is_put_down_to_its_real_cause(party, tower, cause):
    kinds = [peeps.PEEPS[name] for name in party]
    field = Field(level_of(wave(1.2, *(Group(kind, 1) for kind in kinds)), map_=ONE_ROAD))
    field.build(tower)
    field.order(CallWave())
    field.until(lambda: field.state.outcome is Outcome.WON)
    assert [leak.cause for leak in field.state.leaks if leak.kind is kinds[0]] == [cause]


def test_the_sandbox_sends_any_peep_up_to_a_limit():
    field = Field(LEVELS["sandbox"])
    for name in peeps.PEEPS:
        field.order(Send(name))
    field.wait(1)
    assert {peep.kind.name for peep in field.state.peeps()} == set(peeps.PEEPS)
    answers = [field.do(Send("Walker")) for _ in range(100)]
    assert answers[-1] == [Refused("400 peeps is the limit")]
    assert field.state.peep_count() + len(field.state.arrivals) <= 400
