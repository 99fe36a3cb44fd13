"""Sound on the desktop. SDL's mixer can neither change pitch nor schedule, so this does both."""

import heapq
import math
import time
from functools import lru_cache
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

from game.engine.host import RELEASE_SECONDS, Voice

SAMPLE_RATE = 44_100
NOTE_CHANNELS = 24
EFFECT_CHANNELS = 8
STOP_FADE_MILLISECONDS = 120
HOLD_STEP_SECONDS = 0.01
HEADROOM_GAIN = 0.6
"""SDL's mixer has no limiter, so everything is turned down to leave room for effects to pile up."""


class _Bus:
    """Channels under one volume. When all are busy, the oldest voice gives way."""

    def __init__(self) -> None:
        self.channels: list[pygame.mixer.Channel] = []
        self._voices: dict[pygame.mixer.Channel, Voice] = {}
        self._gain = 1.0

    def play(self, sound: pygame.mixer.Sound, voice: Voice) -> None:
        free = (channel for channel in self.channels if not channel.get_busy())
        channel = next(free, self.channels[0])
        self.channels.remove(channel)
        self.channels.append(channel)
        self._voices[channel] = voice
        channel.play(sound)
        self._level(channel)

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        for channel in self._voices:
            self._level(channel)

    def _level(self, channel: pygame.mixer.Channel) -> None:
        voice = self._voices[channel]
        volume, angle = voice.volume * self._gain, (voice.pan + 1) * math.pi / 4
        channel.set_volume(volume * math.cos(angle), volume * math.sin(angle))


class Mixer:
    """On a machine with no sound device, it stays silent."""

    def __init__(self) -> None:
        self._samples: dict[str, NDArray[np.float64]] = {}
        self._waiting: list[tuple[float, Voice]] = []
        self._shaped = lru_cache(maxsize=512)(self._shape)
        self._loaded: set[Path] = set()
        self._notes = _Bus()
        self._effects = _Bus()
        try:
            pygame.mixer.init(SAMPLE_RATE, size=-16, channels=2, buffer=512, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(NOTE_CHANNELS + EFFECT_CHANNELS)
        channels = [pygame.mixer.Channel(n) for n in range(NOTE_CHANNELS + EFFECT_CHANNELS)]
        self._notes.channels = channels[:NOTE_CHANNELS]
        self._effects.channels = channels[NOTE_CHANNELS:]

    def load(self, pack: Path) -> None:
        if not self._notes.channels or pack in self._loaded:
            return
        self._loaded.add(pack)
        for file in pack.glob("*.ogg"):
            stereo = pygame.sndarray.array(pygame.mixer.Sound(file))
            self._samples[f"{pack.name}/{file.stem}"] = stereo[:, 0] * HEADROOM_GAIN

    def now_seconds(self) -> float | None:
        return time.perf_counter() if self._notes.channels else None

    def play_effect(self, voice: Voice) -> None:
        self._play(voice, self._effects)

    def schedule_note(self, voice: Voice, at_seconds: float) -> None:
        heapq.heappush(self._waiting, (at_seconds, voice))

    def start_due_notes(self) -> None:
        while self._waiting and self._waiting[0][0] <= time.perf_counter():
            self._play(heapq.heappop(self._waiting)[1], self._notes)

    def stop_notes(self) -> None:
        self._waiting.clear()
        for channel in self._notes.channels:
            channel.fadeout(STOP_FADE_MILLISECONDS)

    def set_volumes(self, notes: float, effects: float) -> None:
        self._notes.set_gain(notes)
        self._effects.set_gain(effects)

    def _play(self, voice: Voice, bus: _Bus) -> None:
        if bus.channels:
            # Under a rising tempo no two holds are equal, so exact ones would all miss the cache.
            hold_seconds = math.ceil(voice.hold_seconds / HOLD_STEP_SECONDS) * HOLD_STEP_SECONDS
            bus.play(self._shaped(voice.sound, voice.rate, hold_seconds), voice)

    def _shape(self, sound: str, rate: float, hold_seconds: float) -> pygame.mixer.Sound:
        source = self._samples[sound]
        samples = np.interp(np.arange(0, len(source), rate), np.arange(len(source)), source)
        if hold_seconds:
            seconds = np.arange(len(samples)) / SAMPLE_RATE
            loudness = ((hold_seconds + RELEASE_SECONDS - seconds) / RELEASE_SECONDS).clip(0, 1)
            samples = (samples * loudness)[loudness > 0]
        return pygame.sndarray.make_sound(np.column_stack([samples, samples]).astype(np.int16))
