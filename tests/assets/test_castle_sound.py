from itertools import combinations, pairwise

import numpy as np
import pytest

from assets.bakery.notation import hertz_of
from assets.bakery.recipes import SAMPLE_RATE
from assets.small_wiener.sound import TITLE_SOUNDS
from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content.attacks import ATTACKS
from game.small_wiener.content.bestiary import BESTIARY
from game.small_wiener.content.bosses import BOSSES
from game.small_wiener.content.dummies import DUMMIES
from game.small_wiener.content.enemy_moves import CATCH, LATCH_LEAD_TICKS
from game.small_wiener.content.machinery import GUNS
from tests.assets.listening import (
    CASTLE_PACK,
    EFFECTS_PLAYED,
    MENU_EFFECTS,
    SONGS,
    SOUNDS,
    TITLE,
    baked_bytes,
    decibels,
    loudest_decibels,
    strongest_hertz,
)

CASTLE = SOUNDS[CASTLE_PACK]
TICK_SAMPLES = SAMPLE_RATE // TICKS_PER_SECOND
ENEMIES = [*DUMMIES.values(), *BESTIARY.values(), *BOSSES.values()]
MOVES = {move for kind in ENEMIES for move in kind.moves}
STRIKES = {move for move in MOVES if move.sound != CATCH.sound}
FAMILIES = sorted({move.sound for move in STRIKES})
STAGES = ["tell", "latch", "foe"]
MOVE_SOUNDS = [
    *ATTACKS,
    "tell-catch",
    *(f"{stage}-{family}" for stage in STAGES for family in FAMILIES),
]
EFFECTS = {*MOVE_SOUNDS, *EFFECTS_PLAYED[CASTLE_PACK]}


def loudness(name):
    return loudest_decibels(CASTLE[name], above_hertz=100)


def by_tick(samples, ticks):
    return np.pad(samples, (0, ticks * TICK_SAMPLES))[: ticks * TICK_SAMPLES].reshape(ticks, -1)


def outline(name):
    """A coarse spectrogram of unit length, which neither level nor the noise's seed alters much."""
    power = np.abs(np.fft.rfft(by_tick(CASTLE[name], 48).reshape(24, -1))) ** 2
    half_octaves = np.geomspace(3, 384, 15).astype(int)
    bands = np.sqrt(np.add.reduceat(power, half_octaves, axis=1))
    return bands.ravel() / np.linalg.norm(bands)


@pytest.mark.parametrize("kind", ENEMIES, ids=lambda kind: kind.name)
def test_every_move_of_every_enemy_has_its_tell_its_latch_and_its_strike(kind):
    for move in kind.moves:
        stages = STAGES if move.sound != CATCH.sound else ["tell"]
        assert {f"{stage}-{move.sound}" for stage in stages} <= set(CASTLE), move.name


def test_what_sounds_like_a_catch_never_latches_or_strikes():
    for move in MOVES - STRIKES:
        assert move.timing.startup < LATCH_LEAD_TICKS, move.name
        assert (move.blow, move.shot) == (None, None), move.name


def test_every_gun_has_its_latch_and_its_report():
    shots = {gun.shot.name for gun in GUNS.values()}
    assert {f"{stage}-fire-{shot}" for stage in ("latch", "foe") for shot in shots} <= set(CASTLE)


def test_every_boss_has_a_voice_and_a_song():
    for boss in BOSSES:
        assert f"voice-{boss}" in CASTLE
        assert boss in SONGS[CASTLE_PACK]


def test_no_two_sounds_of_attacks_and_enemy_moves_are_alike():
    outlines = {name: outline(name) for name in MOVE_SOUNDS}
    for first, second in combinations(MOVE_SOUNDS, 2):
        assert outlines[first] @ outlines[second] < 0.9, (first, second)


@pytest.mark.parametrize("name", ATTACKS)
def test_a_swing_is_loudest_while_its_hitbox_is_out(name):
    assert by_tick(CASTLE[name], 30).std(axis=1).argmax() <= ATTACKS[name].timing.hitbox


@pytest.mark.parametrize("family", FAMILIES)
def test_a_tell_is_heard_at_once_fills_most_of_the_wait_and_ends_before_the_strike(family):
    tell = CASTLE[f"tell-{family}"]
    levels = by_tick(tell, 60).std(axis=1)
    assert levels[0] > levels.max() / 10
    for startup in {move.timing.startup for move in STRIKES if move.sound == family}:
        assert (startup - LATCH_LEAD_TICKS) / 2 < len(tell) / TICK_SAMPLES < startup


@pytest.mark.parametrize("family", FAMILIES)
def test_a_latch_is_sudden_stands_out_from_its_tell_and_ends_before_the_strike(family):
    latch, tell = (by_tick(CASTLE[f"{stage}-{family}"], 60) for stage in ("latch", "tell"))
    assert latch.std(axis=1).argmax() == 0
    assert decibels(latch[0].std() / tell.std(axis=1).max()) > 4
    assert len(CASTLE[f"latch-{family}"]) <= LATCH_LEAD_TICKS * TICK_SAMPLES


def test_the_tell_of_a_catch_ends_with_the_catch():
    assert len(CASTLE["tell-catch"]) <= CATCH.timing.hitbox * TICK_SAMPLES


def test_hits_sit_above_swings_and_swings_above_footsteps():
    tiers = [("step", "crawl", "climb"), ATTACKS, ["hit-light"], ["hit-medium"], ["hit-heavy"]]
    for softer, louder in pairwise(tiers):
        assert max(map(loudness, softer)) + 1 < min(map(loudness, louder))


def test_a_perfect_parry_is_the_loudest_effect():
    assert loudness("parry-perfect") > max(map(loudness, EFFECTS - {"parry-perfect"})) + 1


def test_a_trial_step_is_the_tonic_so_that_a_scale_can_start_from_it():
    assert strongest_hertz(CASTLE["trial-step"], 0, 0.2) == pytest.approx(hertz_of("D5"), rel=0.005)


def test_the_title_needs_only_its_own_few_sounds(tmp_path):
    sizes = baked_bytes(CASTLE_PACK, tmp_path)
    assert {note.sound for note in TITLE.song.notes} | MENU_EFFECTS == TITLE_SOUNDS
    assert sum(sizes[name] for name in TITLE_SOUNDS) <= 70_000
