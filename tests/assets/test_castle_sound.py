from itertools import combinations, pairwise

import numpy as np
import pytest

from assets.bakery.notation import hertz_of
from assets.bakery.recipes import SAMPLE_RATE
from assets.small_wiener.sound import TITLE_SOUNDS
from assets.small_wiener.sound.tells import LATCH_LEAD_TICKS
from game.engine.pacer import TICKS_PER_SECOND
from game.small_wiener.content.attacks import ATTACKS
from game.small_wiener.content.dummies import DUMMY_MOVES
from game.small_wiener.content.enemy_moves import CATCH
from tests.assets.listening import (
    CASTLE_PACK,
    EFFECTS_PLAYED,
    MENU_EFFECTS,
    SOUNDS,
    TITLE,
    baked_bytes,
    loudest_decibels,
    strongest_hertz,
)

CASTLE = SOUNDS[CASTLE_PACK]
TICK_SAMPLES = SAMPLE_RATE // TICKS_PER_SECOND
STRIKES = [move for move in DUMMY_MOVES if move is not CATCH]
MOVE_SOUNDS = [
    *ATTACKS,
    *(f"tell-{move.name}" for move in DUMMY_MOVES),
    *(f"foe-{move.name}" for move in STRIKES),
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


def test_every_attack_and_enemy_move_has_its_sounds_and_no_two_are_alike():
    assert set(MOVE_SOUNDS) <= set(CASTLE)
    outlines = {name: outline(name) for name in MOVE_SOUNDS}
    for first, second in combinations(MOVE_SOUNDS, 2):
        assert outlines[first] @ outlines[second] < 0.9, (first, second)


@pytest.mark.parametrize("name", ATTACKS)
def test_a_swing_is_loudest_while_its_hitbox_is_out(name):
    assert by_tick(CASTLE[name], 30).std(axis=1).argmax() <= ATTACKS[name].timing.hitbox


@pytest.mark.parametrize("move", STRIKES, ids=lambda move: move.name)
def test_a_tell_fills_its_startup_and_builds_to_the_latch(move):
    tell, startup = CASTLE[f"tell-{move.name}"], move.timing.startup
    levels = by_tick(tell, startup).std(axis=1)
    assert len(tell) == startup * TICK_SAMPLES
    assert levels[0] > levels.max() / 10
    assert startup - levels.argmax() == LATCH_LEAD_TICKS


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
