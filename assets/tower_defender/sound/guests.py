"""The players who join the toy band on the shore and in the snow."""

from dataclasses import replace

from assets.bakery.mastering import below
from assets.bakery.materials import tine
from assets.bakery.notation import Drum, Instrument
from assets.bakery.recipes import Samples, Sound
from assets.bakery.sampling import sampled
from assets.bakery.synth import Mode, contour, decay, delayed, faded, mix, struck, tone
from assets.man_over_board.sound import instruments as yacht
from assets.tower_defender.sound.toys import coin

STEEL_PAN = replace(yacht.STEEL_PAN, volume=0.21)
UKULELE = replace(yacht.UKULELE, volume=0.115)
TEA_CHEST = replace(yacht.BASS, volume=0.18)
CONCERTINA = Instrument({"concertina-low": "D4", "concertina-high": "Eb5"}, volume=0.15, pan=-0.1)
BELLOWS = replace(CONCERTINA, volume=0.06, pan=-0.4)

MUSIC_BOX = Instrument({"music-box-high": "Eb6"}, volume=0.18, pan=0.2, rings=True, octaves_up=1)
LOW_TEETH = Instrument({"music-box-low": "D4"}, volume=0.11, pan=-0.3)
BALALAIKA = Instrument({"balalaika": "Eb5"}, volume=0.29, pan=0.1)
STEEPLE_BELL = Instrument({"steeple-bell": "A3"}, volume=0.12, pan=0.4, rings=True, octaves_up=1)

# Tuned to the shore's tonic and dominant.
HIGH_BONGO = replace(yacht.HIGH_BONGO, semitones=2)
LOW_BONGO = replace(yacht.LOW_BONGO, semitones=-3)
SHAKER = replace(yacht.SHAKER, volume=0.11)
SLEIGH_BELLS = Drum("sleigh-bells", volume=0.14, pan=-0.45)


def sounds() -> list[Sound]:
    borrowed = {HIGH_BONGO.sound, SHAKER.sound}.union(
        *(player.root_by_sound for player in (STEEL_PAN, UKULELE, TEA_CHEST))
    )
    own = sampled(
        pitched=[
            (CONCERTINA, _concertina),
            (MUSIC_BOX, lambda hertz: tine(1.3, hertz)),
            (LOW_TEETH, lambda hertz: tine(1.3, hertz)),
            (BALALAIKA, _balalaika),
            (STEEPLE_BELL, _steeple_bell),
        ],
        drums=[(SLEIGH_BELLS, _sleigh_bells())],
    )
    return [*own, *(sound for sound in yacht.sounds() if sound.name in borrowed)]


def _concertina(hertz: float) -> Samples:
    """One reed to a note, so it is hollow and steady where an accordion warbles."""
    seconds = 1.5
    reed = tone(seconds, hertz, (1, 0.4, 0.7, 0.25, 0.36, 0.12, 0.14, 0.05))
    return reed * contour(seconds, {0: 0, 0.02: 0.85, 0.25: 1, seconds: 0.65})


def _balalaika(hertz: float) -> Samples:
    """It sustains by tremolo, and the up strokes are the weaker."""
    seconds, stroke_seconds, strokes = 1.3, 0.09, 14
    pluck = faded(decay(0.25, 0.055), 0.004)
    plucks = mix(
        (1 if stroke == 0 else 0.4 if stroke % 2 else 0.55)
        * delayed(stroke * stroke_seconds, pluck)
        for stroke in range(strokes)
    )
    body, twang = tone(seconds, hertz, (1, 0.5)), tone(seconds, hertz, (0, 0.3, 0.6, 0.35, 0.2))
    force = plucks[: len(body)]
    return below(4500, body * force + twang * force**2)


def _steeple_bell(hertz: float) -> Samples:
    """A cast bell has a minor third in it, which is kept faint so that it suits any chord."""
    bronze = [
        Mode(1, 1, 0.4),
        Mode(1.005, 0.3, 0.4),
        Mode(2, 0.7, 0.3),
        Mode(2.4, 0.3, 0.1),
        Mode(3, 0.4, 0.18),
        Mode(4.07, 0.35, 0.1),
        Mode(5.4, 0.2, 0.05),
    ]
    return faded(struck(1.6, hertz, bronze), 0.001)


def _sleigh_bells() -> Samples:
    """One shake of a strap, whose pellets land a moment apart."""
    hertz_by_second = {0: 3300, 0.008: 4150, 0.017: 3720, 0.03: 4700, 0.046: 3480, 0.07: 4400}
    bells = mix(
        (1 - 9 * start) * delayed(start, coin(0.16, hertz))
        for start, hertz in hertz_by_second.items()
    )
    return below(9000, bells)
