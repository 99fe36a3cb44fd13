"""Levels, stats, style and assists."""

from dataclasses import replace
from itertools import product

import pytest

from game.small_wiener.content.attacks import ATTACKS
from game.small_wiener.content.bestiary import FOOTCAT
from game.small_wiener.content.happenings import What
from game.small_wiener.content.stat_notes import NOTES
from game.small_wiener.content.stats import EXP_FOR_LEVEL, MOST_POINTS, Build, Stat
from game.small_wiener.saves.assists import Assists
from tests.small_wiener.expedition import Expedition

PUNCHBAG = replace(FOOTCAT, hp=5000, pattern=())
COMBOS = {
    "chain": ("S", "S", "S"),
    "low to high": ("dS", "S", "uS"),
    "grab": ("T", "S", "S", "S"),
    "long": ("S", "dS", "S", "uS"),
}


def with_points(stat, points):
    return Build().with_points(stat, points)


def running_speed(build):
    return Expedition("hall", (4, 30), build=build).press("r*30").art.body.vx


def ticks_of_a_miss(build):
    there = Expedition("hall", (4, 30), build=build).press("S")
    return there.until(lambda: not there.art.phase).state.tick


def damage_dealt(build):
    there = Expedition.against(PUNCHBAG, build=build).press("S").until_heard(What.HIT)
    return there.heard(What.HIT)[0].amount


def damage_taken(build=Build(), assists=Assists()):  # noqa: B008
    there = Expedition.against(FOOTCAT, build=build, assists=assists).until_heard(What.HURT)
    return there.art.full_hp - there.art.hp


FELT = {
    Stat.AGI: running_speed,
    Stat.DEX: lambda build: -ticks_of_a_miss(build),
    Stat.STR: damage_dealt,
    Stat.VIT: lambda build: Expedition("hall", (4, 30), build=build).art.hp,
    Stat.DEF: lambda build: -damage_taken(build),
}


@pytest.mark.parametrize("stat", Stat)
def test_every_point_is_felt_and_shown(stat):
    builds = [with_points(stat, points) for points in range(MOST_POINTS + 1)]
    felt = [FELT[stat](build) for build in builds]
    assert felt == sorted(set(felt))
    assert len({NOTES[stat].effect(build) for build in builds}) == len(builds)


@pytest.mark.parametrize("combo", COMBOS.values(), ids=COMBOS)
def test_no_stat_breaks_a_combo(combo):
    for agility, dexterity, wait in product((0, MOST_POINTS), range(MOST_POINTS + 1), (1, 9)):
        there = Expedition.against(PUNCHBAG, gap=64, build=Build(agility, dexterity, 4, 0, 0))
        for letters in combo:
            there.press(letters).until_heard(What.HIT).press(f".*{wait}")
        assert there.foe.combo_hits == len(combo)


def test_dexterity_never_shortens_a_hitbox():
    for attack in ATTACKS.values():
        timing = attack.timing
        hitbox = range(timing.startup, timing.startup + timing.hitbox)
        assert with_points(Stat.DEX, MOST_POINTS).skipped_ages(timing).isdisjoint(hitbox)


def test_a_kill_drops_exp_and_a_level_gives_one_point():
    there = Expedition.against(replace(FOOTCAT, hp=1), exp=EXP_FOR_LEVEL[1] - FOOTCAT.exp)
    assert there.ask_for(with_points(Stat.STR, 1)) == Build()
    there.press("S").until_heard(What.LEVELLED_UP)
    assert there.ask_for(with_points(Stat.STR, 2)) == Build()
    assert there.ask_for(with_points(Stat.STR, 1)).strength == 1


def test_points_move_only_at_a_hydrant():
    strong, tough = with_points(Stat.STR, 2), with_points(Stat.VIT, 2)
    there = Expedition("hall", (4, 30), build=strong).press(".")
    assert there.ask_for(tough) == strong
    there.until_heard(What.REACHED_HYDRANT, "r")
    assert (there.ask_for(tough), there.art.hp) == (tough, 140)


def test_a_save_with_more_points_than_its_level_has_them_all_back():
    assert Expedition("hall", (4, 30), build=Build(4, 4), exp=50).art.build == Build()


def test_variety_earns_a_rank_and_repeating_does_not():
    varied, dull = Expedition.against(PUNCHBAG, gap=64), Expedition.against(PUNCHBAG, gap=64)
    for letters in ("T", "S", "dS", "S", "uS"):
        varied.press(letters).until_heard(What.HIT)
    for _ in range(8):
        dull.press("r*12 .*4 S").until_heard(What.HIT).press(".*30")
    assert (varied.quest.style.rank, dull.quest.style.rank) == (1, 0)
    assert varied.press(".*400").quest.style.points == 0


def test_an_assist_scales_damage_and_marks_the_journey():
    taken = [damage_taken(assists=Assists(damage_percent=share)) for share in (100, 50, 25, 0)]
    assert taken == [16, 8, 4, 0]
    assert Expedition("hall", (4, 30), assists=Assists(speed_percent=80)).quest.journey.was_assisted
    assert not Expedition("hall", (4, 30)).quest.journey.was_assisted


@pytest.mark.parametrize(("window", "parries"), [(12, 0), (18, 1), (24, 1)])
def test_a_wider_window_catches_an_early_parry(window, parries):
    there = Expedition.against(FOOTCAT, assists=Assists(parry_ticks=window))
    assert len(there.until_heard(What.LATCHED).press(". P .*24").heard(What.PARRIED)) == parries
