"""One game's baked pictures, fonts, sounds and songs."""

import copy

from game.engine.dice import Dice
from game.engine.host import BAKED, Audio, Voice
from game.kit.music import Sequencer, rate_of
from game.kit.sprites import Pictures
from game.kit.text import Typeface

DETUNE_SEMITONES = (-0.09, -0.03, 0.03, 0.09)
"""Enough that a repeated effect does not sound like a machine; too little to sound out of tune."""


class Pack:
    """The host must have fetched the pack first."""

    def __init__(self, name: str, audio: Audio) -> None:
        self.name = name
        self.folder = BAKED / name
        self.pictures = Pictures(self.folder)
        self._audio = audio
        self._dice = Dice(0)

    def heard_through(self, audio: Audio) -> "Pack":
        """The same pictures, with its sound sent elsewhere."""
        other = copy.copy(self)
        other._audio = audio
        return other

    def typeface(self, font: str, size_pixels: int) -> Typeface:
        return Typeface(self.folder / f"{font}.ttf", size_pixels)

    def music(self, song: str) -> Sequencer:
        return Sequencer(self._audio, self.folder / f"{song}.song.json")

    def has_song(self, song: str) -> bool:
        return (self.folder / f"{song}.song.json").is_file()

    def play(self, sound: str, semitones: float = 0, pan: float = 0) -> None:
        """`pan` runs from -1, left, to 1, right."""
        rate = rate_of(semitones + self._dice.pick(DETUNE_SEMITONES))
        self._audio.play_effect(Voice(f"{self.name}/{sound}", rate=rate, pan=pan))
