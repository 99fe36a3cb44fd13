"""Plays a song note by note, a little ahead of the ear, so that a slow frame leaves no gap."""

import json
from bisect import bisect_left
from collections import deque
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple, TypedDict

from game.engine.host import Audio, Voice

LOOKAHEAD_SECONDS = 0.6
LEAD_IN_SECONDS = 0.1
"""Time for a slow machine to read a score and schedule its first chord."""

_beat_of = itemgetter(0)


class Score(TypedDict):
    """A baked song."""

    beats_per_minute: float
    length_beats: float
    notes: list[tuple[float, str, float, float, float, float]]
    """In order: beat, sound, semitones, volume, pan, and how many beats to hold."""


class _Moment(NamedTuple):
    """A time on the host's clock, and the beat of the song that falls on it."""

    seconds: float
    beat: float


def _read_score(song: Path) -> Score:
    score: Score = json.loads(song.read_text(encoding="utf-8"))
    return score


def rate_of(semitones: float) -> float:
    return float(2 ** (semitones / 12))


class Sequencer:
    """Loops one song for as long as `keep_playing` is called."""

    def __init__(self, audio: Audio, song: Path) -> None:
        self.tempo: float = 1
        """A multiple of the song's written speed. It may change at any time; pitch does not."""
        self._audio = audio
        self._song = song
        self._read = cache(_read_score)
        self._reached = _Moment(seconds=0, beat=0)
        """Every note before this has been scheduled."""
        self._unheard: deque[_Moment] = deque()

    def keep_playing(self) -> None:
        now = self._audio.now_seconds()
        if now is None:
            return
        self._forget_heard(now)
        if self._reached.seconds <= now:
            # Just starting, or back from a hidden tab: go on from here instead of catching up.
            self._reached = _Moment(now + LEAD_IN_SECONDS, self._reached.beat)
        self._schedule_until(now + LOOKAHEAD_SECONDS)

    def rearrange(self, song: str) -> None:
        """Goes on from the same beat in another song of the pack, of equal tempo and length."""
        self._song = self._song.with_name(f"{song}.song.json")

    def pause(self) -> None:
        """Falls silent now; playing on starts at the first note that was not heard."""
        self._audio.stop_notes()
        self._forget_heard(self._audio.now_seconds() or 0)
        resume = self._unheard[0] if self._unheard else self._reached
        self._reached = _Moment(seconds=0, beat=resume.beat)
        self._unheard.clear()

    def rewind(self) -> None:
        """Keeps the tempo and the arrangement."""
        self.pause()
        self._reached = _Moment(seconds=0, beat=0)

    def _schedule_until(self, end_seconds: float) -> None:
        score, start = self._read(self._song), self._reached
        notes, length_beats = score["notes"], score["length_beats"]
        beat_seconds = 60 / score["beats_per_minute"] / self.tempo
        end_beat = start.beat + (end_seconds - start.seconds) / beat_seconds
        for turn in range(int(end_beat // length_beats) + 1):
            from_beat = start.beat - turn * length_beats
            first = bisect_left(notes, from_beat, key=_beat_of)
            beyond = bisect_left(notes, end_beat - turn * length_beats, key=_beat_of)
            for beat, sound, semitones, volume, pan, hold_beats in notes[first:beyond]:
                name = f"{self._song.parent.name}/{sound}"
                voice = Voice(name, volume, rate_of(semitones), pan, hold_beats * beat_seconds)
                at_seconds = start.seconds + (beat - from_beat) * beat_seconds
                self._audio.schedule_note(voice, at_seconds)
                self._unheard.append(_Moment(at_seconds, beat))
        self._reached = _Moment(end_seconds, end_beat % length_beats)

    def _forget_heard(self, now_seconds: float) -> None:
        while self._unheard and self._unheard[0].seconds <= now_seconds:
            self._unheard.popleft()
