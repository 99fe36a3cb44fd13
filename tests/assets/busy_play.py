"""What a game's demo asks of the speakers, mixed at full volumes as both hosts mix it."""

from functools import cache

import numpy as np

from assets.bakery.recipes import SAMPLE_RATE
from game.engine.host import RELEASE_SECONDS
from game.engine.pacer import TICKS_PER_SECOND
from tests.soak.rig import Rig
from tests.soak.starts import STARTS


def voices_of(start_name, seconds):
    """Each note and effect, after the time at which it begins."""
    start = STARTS[start_name]
    rig = Rig(start.address)
    start.lead(rig)
    ears, effects = rig.audio, []
    for _ in range(seconds * TICKS_PER_SECOND):
        ears.effects.clear()
        ears.clock += 1 / TICKS_PER_SECOND
        rig.hurry()
        effects += [(ears.clock, voice) for voice in ears.effects]
    return ears.notes + effects


def mixed(timed_voices, samples_of):
    """No effect is cut short for a ninth, so this is a little busier than the real thing."""

    @cache
    def pitched(sound, rate):
        samples = samples_of(sound)
        return np.interp(np.arange(0, len(samples), rate), np.arange(len(samples)), samples)

    end_seconds = max(seconds for seconds, _ in timed_voices) + 6
    stereo = np.zeros((2, round(end_seconds * SAMPLE_RATE)), np.float32)
    for seconds, voice in timed_voices:
        played = voice.volume * pitched(voice.sound, voice.rate)
        if voice.hold_seconds:
            past_hold = np.arange(len(played)) / SAMPLE_RATE - voice.hold_seconds
            played *= np.clip(1 - past_hold / RELEASE_SECONDS, 0, 1)
        start, angle = round(seconds * SAMPLE_RATE), (voice.pan + 1) * np.pi / 4
        stereo[:, start : start + len(played)] += np.outer([np.cos(angle), np.sin(angle)], played)
    return stereo


def loudest_second(stereo):
    start = max(0, np.abs(stereo).max(axis=0).argmax() - SAMPLE_RATE // 2)
    return stereo[:, start : start + SAMPLE_RATE]
