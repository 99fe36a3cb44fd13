"""Every pack's sounds and songs, and ways to measure them."""

import sys
from functools import cache
from importlib import import_module
from itertools import chain
from typing import NamedTuple

import numpy as np

from assets.bakery.notation import Instrument, midi_number
from assets.bakery.oven import bake
from assets.bakery.recipes import SAMPLE_RATE, Song, Sound
from game.arcade.catalogue import (
    LAUNCHER_PACK,
    MAN_OVER_BOARD,
    PACKS,
    SHARED_PACK,
    SMALL_WIENER,
    TOWER_DEFENDER,
)
from game.engine.host import RELEASE_SECONDS
from tests.assets.meters import integrated_lufs

SEA_PACK = MAN_OVER_BOARD.package
CASTLE_PACK = SMALL_WIENER.package
TIN_PACK = TOWER_DEFENDER.package
SOUND_PACKS = sorted({*PACKS, CASTLE_PACK})
MENU_EFFECTS = {"menu-move", "menu-choose", "menu-refuse"}
EFFECTS_PLAYED = {
    SHARED_PACK: {*MENU_EFFECTS, "menu-back", "menu-tick", "coin", "connect"},
    SEA_PACK: {
        *MENU_EFFECTS,
        *("bwoop", "splash", "miss", "flounder", "rub-out", "new-row", "thud"),
        *("count", "go", "streak", "streak-lost", "round-won", "win", "record", "game-over"),
        *("heartbeat", "gasp", "drown"),
        *("clam-open", "clam-shut", "pearl", "wave-send", "wave-crash", "thunder", "nightfall"),
    },
    CASTLE_PACK: {
        *MENU_EFFECTS,
        *("hit-light", "hit-medium", "hit-heavy", "punish", "hurt", "knockdown", "thud"),
        *("guard", "shield", "guard-break", "deflect", "blockstun", "shockwave", "bounce"),
        *("parry", "parry-perfect", "parry-ready", "parry-locked"),
        *("time-cancel", "refuse", "meter-full", "bark", "cut", "graze", "reflect", "shot-burst"),
        *("step", "crawl", "climb", "jump", "wall-jump", "double-jump", "land", "skid", "slide"),
        *("roll", "backflip", "fast-fall", "drop", "dash", "snap", "recover"),
        *("hook-throw", "hook-latch", "lock-on", "lock-off", "door", "lever", "hydrant", "bell"),
        *("trial-step", "trial-miss", "trial-clear"),
        *("exp", "level-up", "rank-up", "found", "fanfare", "talk", "chime"),
        *("defeat", "crash", "boss-down", "death"),
        *("gate", "shutter", "switch", "rubble", "creak", "winder"),
        *("burner-hiss", "burner", "splash"),
        *("voice-vacuum", "voice-duck", "voice-postmaster", "voice-duchess"),
    },
    TIN_PACK: {
        *("menu-move", "menu-choose", "cursor", "select", "aim", "speed", "time-stop", "time-go"),
        *("pick-up", "put-back", "build", "upgrade", "specialise", "sell", "undo", "refuse"),
        *("blast", "missile-hit", "shield-break", "dash", "split", "pop", "pop-big", "leak"),
        *("wave", "wave-boss", "boss-wind-down", "bonus", "star", "won", "lost"),
        *("rewind", "buy-tower", "rank-up", "rank-down", "marble", "pack", "unpack"),
        *("arrival", "page", "dice"),
    },
}
TIN_MOODS = ("calm", "march", "boss")
ODD_METRES = {
    (CASTLE_PACK, "castle"): 5,
    (CASTLE_PACK, "baths"): 6,
    (CASTLE_PACK, "rookery"): 9,
    (CASTLE_PACK, "vacuum"): 7,
    (CASTLE_PACK, "duchess"): 3,
    **{(TIN_PACK, f"winter-{mood}"): 3 for mood in TIN_MOODS},
}


class Track(NamedTuple):
    """A song, at a tempo that the game plays it."""

    pack: str
    name: str
    tempo: float = 1

    @property
    def song(self):
        return SONGS[self.pack][self.name]

    @property
    def beat_seconds(self):
        return 60 / self.song.beats_per_minute / self.tempo

    @property
    def beats_per_bar(self):
        return ODD_METRES.get((self.pack, self.name), 4)

    @property
    def bars(self):
        return self.song.length_beats / self.beats_per_bar

    def __str__(self):
        return f"{self.pack}/{self.name}@{self.tempo}"


def roots_in(pack):
    """The note that each pitched sample sounds, from every instrument that the pack defines."""
    modules = [module for name, module in sys.modules.items() if name.startswith(f"assets.{pack}.")]
    values = [value for module in modules for value in vars(module).values()]
    instruments = [value for value in values if isinstance(value, Instrument)]
    return {sound: root for each in instruments for sound, root in each.root_by_sound.items()}


RECIPES = {pack: import_module(f"assets.{pack}").recipes() for pack in SOUND_PACKS}
SOUNDS = {
    pack: {recipe.name: recipe.samples for recipe in recipes if isinstance(recipe, Sound)}
    for pack, recipes in RECIPES.items()
}
SONGS = {
    pack: {recipe.name: recipe for recipe in recipes if isinstance(recipe, Song)}
    for pack, recipes in RECIPES.items()
}
ROOTS = {pack: roots_in(pack) for pack in SOUND_PACKS}

TRACKS = [Track(pack, name) for pack in SOUND_PACKS for name in SONGS[pack]]
SEA_THEME = Track(SEA_PACK, "theme")
NIGHT_THEME = Track(SEA_PACK, "theme-night")
STORM_THEME = Track(SEA_PACK, "theme-storm")
SEA_THEMES = [SEA_THEME, NIGHT_THEME, STORM_THEME]
HURRIED_SEA_THEMES = [track._replace(tempo=1.5) for track in SEA_THEMES]
TITLE = Track(CASTLE_PACK, "title")
TRAINING = Track(CASTLE_PACK, "training")
AREA_THEMES = [Track(CASTLE_PACK, name) for name in ("castle", "kitchen", "baths", "rookery")]
BOSS_THEMES = [Track(CASTLE_PACK, name) for name in ("vacuum", "duck", "postmaster", "duchess")]
ENDING = Track(CASTLE_PACK, "ending")
ADVENTURE_THEMES = [*AREA_THEMES, *BOSS_THEMES, ENDING]
TIN_TITLE = Track(TIN_PACK, "title")
TIN_ENDING = Track(TIN_PACK, "ending")
TABLE_THEMES = {
    table: [Track(TIN_PACK, f"{table}-{mood}") for mood in TIN_MOODS]
    for table in ("meadow", "shore", "winter")
}
TIN_THEMES = [TIN_TITLE, *chain(*TABLE_THEMES.values()), TIN_ENDING]
ARRANGEMENTS = [Track(LAUNCHER_PACK, name) for name in SONGS[LAUNCHER_PACK]]


def voice(track, note):
    """A note in stereo, as the game plays it."""
    sample = SOUNDS[track.pack][note.sound]
    length = round(sounding_seconds(track, note) * SAMPLE_RATE)
    positions = np.arange(length) * 2 ** (note.semitones / 12)
    played = note.volume * np.interp(positions, np.arange(len(sample)), sample)
    if note.hold_beats:
        past_hold = np.arange(length) / SAMPLE_RATE - note.hold_beats * track.beat_seconds
        played *= np.clip(1 - past_hold / RELEASE_SECONDS, 0, 1)
    angle = (note.pan + 1) * np.pi / 4
    return np.outer([np.cos(angle), np.sin(angle)], played)


def sounding_seconds(track, note):
    ringing = len(SOUNDS[track.pack][note.sound]) / SAMPLE_RATE / 2 ** (note.semitones / 12)
    held = note.hold_beats * track.beat_seconds + RELEASE_SECONDS
    return min(ringing, held) if note.hold_beats else ringing


def most_notes_at_once(track):
    """Over two turns of the loop, with each note as late as a slow frame can make it."""
    late_seconds = 0.1
    notes, length_beats = track.song.notes, track.song.length_beats
    beats = np.array([note.beat + turn * length_beats for turn in (0, 1) for note in notes])
    starts = beats * track.beat_seconds
    ends = starts + [sounding_seconds(track, note) for note in notes] * 2 + late_seconds
    return max(np.count_nonzero((starts <= moment) & (moment < ends)) for moment in starts)


class Mix(NamedTuple):
    peak: float
    level_decibels: float
    lufs: float
    seam: np.ndarray
    """The last second of the loop and the first, in stereo."""


@cache
def mixdown(track):
    """One turn of the loop, with the last notes ringing over its start."""
    length = round(track.song.length_beats * track.beat_seconds * SAMPLE_RATE)
    overhang = 3 * SAMPLE_RATE
    stereo = np.zeros((2, length + overhang))
    for note in track.song.notes:
        start = round(note.beat * track.beat_seconds * SAMPLE_RATE)
        played = voice(track, note)
        stereo[:, start : start + played.shape[1]] += played
    stereo[:, :overhang] += stereo[:, length:]
    loop = stereo[:, :length]
    seam = np.hstack([loop[:, -SAMPLE_RATE:], loop[:, :SAMPLE_RATE]])
    return Mix(np.abs(loop).max(), decibels(loop.std()), integrated_lufs(loop), seam)


def pitched_notes(track):
    """Each note that has a pitch, in order, with its MIDI number."""
    roots = ROOTS[track.pack]
    notes = [note for note in sorted(track.song.notes) if note.sound in roots]
    return [(note, midi_number(roots[note.sound]) + note.semitones) for note in notes]


def effects_in(pack):
    in_songs = {note.sound for song in SONGS[pack].values() for note in song.notes}
    only_in_songs = in_songs - EFFECTS_PLAYED.get(pack, set())
    return [samples for name, samples in SOUNDS[pack].items() if name not in only_in_songs]


def strongest_hertz(samples, start_seconds, end_seconds, below_hertz=SAMPLE_RATE):
    part = samples[round(start_seconds * SAMPLE_RATE) : round(end_seconds * SAMPLE_RATE)]
    one_bin_per_hertz = np.abs(np.fft.rfft(part * np.hanning(len(part)), SAMPLE_RATE))
    return one_bin_per_hertz[:below_hertz].argmax()


def loudest_decibels(samples, above_hertz=0):
    """The level of the loudest fifth of a second, which is about what the ear sums."""
    window = SAMPLE_RATE // 5
    padded = np.pad(samples, window)
    heard = np.fft.rfftfreq(len(padded), 1 / SAMPLE_RATE) >= above_hertz
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded) * heard) ** 2)
    return decibels(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def decibels(amplitude):
    return 20 * np.log10(amplitude)


def baked_bytes(pack, folder):
    """The size of each sound's file."""
    audio = [recipe for recipe in RECIPES[pack] if isinstance(recipe, Sound | Song)]
    bake(audio, folder / "baked", folder / "cache")
    return {file.stem: file.stat().st_size for file in (folder / "baked").glob("*.ogg")}
