"""Writes a pack's sounds as Ogg Vorbis and its songs as JSON."""

import io
import json
from pathlib import Path

import numpy as np
import soundfile

from assets.bakery.recipes import SAMPLE_RATE, Song, Sound
from assets.bakery.store import digest, remembered


def write_sound(sound: Sound, folder: Path, cache: Path) -> None:
    peak = float(np.abs(sound.samples).max())
    if not 0 < peak <= 1:
        raise ValueError(f"The sound {sound.name!r} peaks at {peak:.2f}: keep it above 0, up to 1.")

    def encode() -> bytes:
        file = io.BytesIO()
        soundfile.write(file, sound.samples, SAMPLE_RATE, format="OGG", subtype="VORBIS")
        return file.getvalue()

    # The encoder stamps a random serial number; the cache keeps an unchanged sound the same file.
    encoded = remembered(cache, digest("vorbis", sound.samples.tobytes()), encode)
    (folder / f"{sound.name}.ogg").write_bytes(encoded)


def write_song(song: Song, folder: Path) -> None:
    notes = [
        [round(part, 4) if isinstance(part, float) else part for part in note]
        for note in sorted(song.notes)
    ]
    score = {
        "beats_per_minute": song.beats_per_minute,
        "length_beats": song.length_beats,
        "notes": notes,
    }
    written = json.dumps(score, separators=(",", ":"))
    (folder / f"{song.name}.song.json").write_text(written, encoding="utf-8")
