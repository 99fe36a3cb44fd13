"""Plays a song note by note, a little ahead of the ear, so that a slow frame leaves no gap."""

import json
from bisect import bisect_left
from collections import deque
from functools import cache
from pathlib import Path
from typing import TypedDict

from game.engine.host import Audio, Voice

LOOKAHEAD_SECONDS = 0.6
LEAD_IN_SECONDS = 0.05


class Score(TypedDict):
    """A baked song."""

    beats_per_minute: float
    length_beats: float
    notes: list[tuple[float, str, float, float, float, float]]
    """In order: beat, sound, semitones, volume, pan, and how many beats to hold."""


def _read_score(song: Path) -> Score:
    score: Score = json.loads(song.read_text(encoding="utf-8"))
    return score


def rate_of(semitones: float) -> float:
    return float(2 ** (semitones / 12))


class Sequencer:
    """Loops one song for as long as `keep_playing` is called."""

    def __init__(self, audio: Audio, song: Path) -> None:
        self._audio = audio
        self._song = song
        self._read = cache(_read_score)
        self._notes_scheduled = 0
        self._next_at_seconds = 0.0
        self._unheard: deque[float] = deque()

    @property
    def _score(self) -> Score:
        return self._read(self._song)

    def keep_playing(self) -> None:
        now = self._audio.now_seconds()
        if now is None:
            return
        self._forget_heard(now)
        if self._next_at_seconds <= now:
            # Just starting, or back from a hidden tab: go on from here instead of catching up.
            self._next_at_seconds = now + LEAD_IN_SECONDS
        while self._next_at_seconds < now + LOOKAHEAD_SECONDS:
            self._schedule_next()

    def rearrange(self, song: str) -> None:
        """Goes on from the same beat in another song of the pack, of equal tempo and length."""
        old_song, self._song = self._song, self._song.with_name(f"{song}.song.json")
        if self._song == old_song or not self._notes_scheduled:
            return
        old, new = self._read(old_song)["notes"], self._score["notes"]
        beat = old[self._notes_scheduled % len(old)][0]
        self._notes_scheduled = bisect_left(new, beat, key=lambda note: note[0])
        wrapped = self._notes_scheduled == len(new)
        next_beat = (
            self._score["length_beats"] + new[0][0] if wrapped else new[self._notes_scheduled][0]
        )
        self._next_at_seconds += (next_beat - beat) * 60 / self._score["beats_per_minute"]

    def pause(self) -> None:
        """Falls silent now; playing on starts at the first note that was not heard."""
        self._audio.stop_notes()
        self._forget_heard(self._audio.now_seconds() or 0)
        self._notes_scheduled -= len(self._unheard)
        self._unheard.clear()
        self._next_at_seconds = 0.0

    def rewind(self) -> None:
        self.pause()
        self._notes_scheduled = 0

    def _schedule_next(self) -> None:
        notes, beat_seconds = self._score["notes"], 60 / self._score["beats_per_minute"]
        beat, sound, semitones, volume, pan, hold_beats = notes[self._notes_scheduled % len(notes)]
        name = f"{self._song.parent.name}/{sound}"
        voice = Voice(name, volume, rate_of(semitones), pan, hold_beats * beat_seconds)
        self._audio.schedule_note(voice, self._next_at_seconds)
        self._unheard.append(self._next_at_seconds)

        self._notes_scheduled += 1
        following = self._notes_scheduled % len(notes)
        next_beat = notes[following][0] + (0 if following else self._score["length_beats"])
        self._next_at_seconds += (next_beat - beat) * beat_seconds

    def _forget_heard(self, now_seconds: float) -> None:
        while self._unheard and self._unheard[0] <= now_seconds:
            self._unheard.popleft()
