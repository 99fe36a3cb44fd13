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


class Mixer:
    """On a machine with no sound device, it stays silent."""

    def __init__(self) -> None:
        self._samples: dict[str, NDArray[np.float64]] = {}
        self._waiting: list[tuple[float, Voice]] = []
        self._shaped = lru_cache(maxsize=512)(self._shape)
        self._note_channels: list[pygame.mixer.Channel] = []
        self._effect_channels: list[pygame.mixer.Channel] = []
        try:
            pygame.mixer.init(SAMPLE_RATE, size=-16, channels=2, buffer=512, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(NOTE_CHANNELS + EFFECT_CHANNELS)
        channels = [pygame.mixer.Channel(n) for n in range(NOTE_CHANNELS + EFFECT_CHANNELS)]
        self._note_channels = channels[:NOTE_CHANNELS]
        self._effect_channels = channels[NOTE_CHANNELS:]

    def load(self, pack: Path) -> None:
        if not self._note_channels:
            return
        for file in pack.glob("*.ogg"):
            stereo = pygame.sndarray.array(pygame.mixer.Sound(file))
            self._samples[f"{pack.name}/{file.stem}"] = stereo[:, 0].astype(np.float64)

    def now_seconds(self) -> float | None:
        return time.perf_counter() if self._note_channels else None

    def play_effect(self, voice: Voice) -> None:
        self._play(voice, self._effect_channels)

    def schedule_note(self, voice: Voice, at_seconds: float) -> None:
        heapq.heappush(self._waiting, (at_seconds, voice))

    def start_due_notes(self) -> None:
        while self._waiting and self._waiting[0][0] <= time.perf_counter():
            self._play(heapq.heappop(self._waiting)[1], self._note_channels)

    def stop_notes(self) -> None:
        self._waiting.clear()
        for channel in self._note_channels:
            channel.fadeout(STOP_FADE_MILLISECONDS)

    def _play(self, voice: Voice, channels: list[pygame.mixer.Channel]) -> None:
        """Channels are taken in turn, so when all are busy the oldest voice gives way."""
        if not channels:
            return
        channel = channels.pop(0)
        channels.append(channel)
        channel.play(self._shaped(voice.sound, voice.rate, voice.hold_seconds))
        angle = (voice.pan + 1) * math.pi / 4
        channel.set_volume(voice.volume * math.cos(angle), voice.volume * math.sin(angle))

    def _shape(self, sound: str, rate: float, hold_seconds: float) -> pygame.mixer.Sound:
        source = self._samples[sound]
        samples = np.interp(np.arange(0, len(source), rate), np.arange(len(source)), source)
        if hold_seconds:
            seconds = np.arange(len(samples)) / SAMPLE_RATE
            loudness = ((hold_seconds + RELEASE_SECONDS - seconds) / RELEASE_SECONDS).clip(0, 1)
            samples = (samples * loudness)[loudness > 0]
        return pygame.sndarray.make_sound(np.column_stack([samples, samples]).astype(np.int16))
