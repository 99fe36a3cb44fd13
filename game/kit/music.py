"""Plays a song note by note, a little ahead of the ear, so that a slow frame leaves no gap."""

import json
from collections import deque
from pathlib import Path
from typing import NamedTuple

from game.engine.host import Audio, Voice

LOOKAHEAD_SECONDS = 0.6
LEAD_IN_SECONDS = 0.05


def rate_of(semitones: float) -> float:
    return float(2 ** (semitones / 12))


class Note(NamedTuple):
    """A voice, and the wait from its start to the start of the next."""

    voice: Voice
    then_seconds: float


def read_song(file: Path) -> list[Note]:
    score = json.loads(file.read_text(encoding="utf-8"))
    beat_seconds = 60 / score["beats_per_minute"]
    rows, pack = score["notes"], file.parent.name
    next_beats = [row[0] for row in rows[1:]] + [rows[0][0] + score["length_beats"]]
    return [
        Note(
            Voice(f"{pack}/{sound}", volume, rate_of(semitones), pan, hold_beats * beat_seconds),
            (next_beat - beat) * beat_seconds,
        )
        for (beat, sound, semitones, volume, pan, hold_beats), next_beat in zip(
            rows, next_beats, strict=True
        )
    ]


class Sequencer:
    """Loops one song for as long as `keep_playing` is called."""

    def __init__(self, audio: Audio, song: list[Note]) -> None:
        self._audio = audio
        self._song = song
        self._next = 0
        self._next_at_seconds = 0.0
        self._unheard: deque[float] = deque()

    def keep_playing(self) -> None:
        now = self._audio.now_seconds()
        if now is None:
            return
        self._forget_heard(now)
        if self._next_at_seconds < now:
            # Just starting, or back from a hidden tab: go on from here instead of catching up.
            self._next_at_seconds = now + LEAD_IN_SECONDS
        while self._next_at_seconds < now + LOOKAHEAD_SECONDS:
            voice, then_seconds = self._song[self._next]
            self._audio.schedule_note(voice, self._next_at_seconds)
            self._unheard.append(self._next_at_seconds)
            self._next = (self._next + 1) % len(self._song)
            self._next_at_seconds += then_seconds

    def pause(self) -> None:
        """Falls silent now; playing on starts at the first note that was not heard."""
        self._audio.stop_notes()
        self._forget_heard(self._audio.now_seconds() or 0)
        self._next = (self._next - len(self._unheard)) % len(self._song)
        self._unheard.clear()
        self._next_at_seconds = 0.0

    def rewind(self) -> None:
        self.pause()
        self._next = 0

    def _forget_heard(self, now_seconds: float) -> None:
        while self._unheard and self._unheard[0] <= now_seconds:
            self._unheard.popleft()
