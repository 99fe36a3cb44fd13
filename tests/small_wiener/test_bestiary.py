"""Each of the household asks its own question, and asks it fairly."""

from dataclasses import replace

import pytest

from game.small_wiener.content.bestiary import (
    BESTIARY,
    BOAR,
    BOMBARDIER,
    CROW,
    DOORCAT,
    FENCER,
    FOOTCAT,
    HEDGEHOG,
    PEASHOOTER,
    TIN_TOM,
)
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.castle import CASTLE
from game.small_wiener.content.enemy_moves import LATCH_LEAD_TICKS
from game.small_wiener.content.frame_data import Phase
from game.small_wiener.content.happenings import What
from game.small_wiener.rules.enemy import Condition
from tests.small_wiener.expedition import Expedition

KINDS = {kind.name: kind for kind in (*BESTIARY.values(), *BOSSES.values())}
CHAIN = "S .*14 S .*17 S .*30"


def docile(kind, **options):
    """It still guards and answers, but starts nothing."""
    return Expedition.against(replace(kind, pattern=()), **options)


def damage_done(expedition):
    return expedition.foe.kind.hp - expedition.foe.hp


def test_there_are_nine_and_each_lives_in_two_rooms_or_more():
    assert len({kind.rig for kind in BESTIARY.values()}) == 9
    for letter in BESTIARY:
        assert sum(bool(room.cells(letter)) for room in CASTLE.values()) >= 2


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_attack_is_telegraphed_for_24_ticks_and_an_opening_for_longer(kind):
    for phase in kind.phases:
        assert all(move.timing.startup >= 24 for move in phase._known() if move.blow or move.shot)
        assert all(move.timing.startup >= 26 for move in phase.pattern if move.blow or move.shot)


@pytest.mark.parametrize("kind", BESTIARY.values(), ids=lambda kind: kind.name)
def test_it_sounds_then_clicks_then_hurts_a_dog_who_stands_there(kind):
    there = Expedition.against(kind, gap=150).until_heard(What.TELEGRAPHED)
    began, startup = there.state.tick, there.foe.move.timing.startup
    assert there.until_heard(What.LATCHED).state.tick - began == startup - LATCH_LEAD_TICKS
    assert there.until_heard(What.HURT).state.tick - began >= startup


@pytest.mark.parametrize("reflex_ticks", range(6, 17))
@pytest.mark.parametrize("kind", [FOOTCAT, DOORCAT, TIN_TOM, FENCER], ids=lambda kind: kind.name)
def test_a_parry_on_hearing_the_click_is_in_time(kind, reflex_ticks):
    there = Expedition.against(kind).until_heard(What.LATCHED).press(f".*{reflex_ticks} P .*20")
    assert (len(there.heard(What.PARRIED)), there.heard(What.HURT)) == (1, [])


def test_two_never_wind_up_together():
    there = Expedition("plating-up", (17, 13))
    for _ in range(600):
        there.press(".").art.hp = 100
        assert sum(enemy.phase is Phase.STARTUP for enemy in there.state.enemies) <= 1
    assert len({event.whose for event in there.heard(What.TELEGRAPHED)}) >= 2


def test_a_doorcat_stops_a_chain_but_not_a_grab():
    assert damage_done(docile(DOORCAT, gap=64).press(CHAIN)) == 0
    assert damage_done(docile(DOORCAT, gap=64).press(f"T .*19 {CHAIN}")) == 48


def test_a_tin_tom_throws_back_a_blow_from_the_front_only():
    assert docile(TIN_TOM).press("S .*12").heard(What.SHIELDED)
    assert damage_done(docile(TIN_TOM).press("k krX k*30 kS k*12")) == 8


def test_a_fencer_counters_an_attack_and_falls_for_a_feint():
    assert docile(FENCER).press("S .*60").heard(What.CAUGHT)
    fooled = docile(FENCER, meter=25).press(f"S C .*14 {CHAIN}")
    assert fooled.heard(What.BAITED)
    assert damage_done(fooled) >= 44


def test_a_pincushion_turns_any_blade_until_it_is_launched():
    assert damage_done(docile(HEDGEHOG).press(CHAIN)) == 0
    launched = docile(HEDGEHOG).press("uS .*20")
    assert (launched.foe.condition, damage_done(launched)) == (Condition.AIRBORNE, 12)


def test_a_boar_that_is_jumped_hits_the_wall_and_reels():
    there = Expedition.against(BOAR, gap=160).until_heard(What.STRUCK).press("X x*40")
    assert there.until_heard(What.CRASHED).foe.condition is Condition.REELING
    assert there.heard(What.HURT) == []


def test_a_crow_keeps_above_a_ground_attack():
    there = Expedition.against(replace(CROW, rest_ticks=1000)).press(f".*150 {CHAIN}")
    assert there.foe.body.y < there.art.body.y - 70
    assert damage_done(there) == 0


def test_darts_are_run_through_and_a_ball_is_not():
    for kind, hurts in ((PEASHOOTER, 0), (BOMBARDIER, 1)):
        there = Expedition.against(kind, gap=310).until_heard(What.FIRED).press("r*44")
        assert len(there.heard(What.HURT)) == hurts


def test_the_slain_stay_slain_until_he_rests_or_dies():
    there = Expedition("larder", (13, 21))
    there.state.enemies[0].hp = 1
    there.press("l uS").until_heard(What.VANISHED)
    there.art.body.x, there.art.body.y = 20, 31 * 32
    there.until_heard(What.ENTERED, "l").until_heard(What.ENTERED, "r")
    assert there.state.enemies == []
    there.until(lambda: there.column == 15, "r").press("O .*20")
    there.until_heard(What.ENTERED, "l").until_heard(What.ENTERED, "r")
    assert [enemy.kind for enemy in there.state.enemies] == [HEDGEHOG]
