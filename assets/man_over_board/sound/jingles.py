"""The little tunes that start a run, reward it and end it."""

from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import bent, contour, delayed, mastered, mix, noise, tone
from assets.man_over_board.sound.voices import bubble, chime, marimba, muted_horn, run_of


def sounds() -> list[Sound]:
    return [
        Sound("count", mastered(_count(), peak_decibels=-9)),
        Sound("go", mastered(_go(), peak_decibels=-8)),
        Sound("streak", mastered(_streak(), peak_decibels=-9)),
        Sound("streak-lost", mastered(_streak_lost(), peak_decibels=-15)),
        Sound("round-won", mastered(_round_won(), peak_decibels=-9)),
        Sound("win", mastered(_win(), peak_decibels=-7.5)),
        Sound("record", mastered(_record(), peak_decibels=-6)),
        Sound("game-over", mastered(_game_over(), peak_decibels=-8)),
    ]


def _count() -> Samples:
    """On the dominant, so that `_go` resolves it."""
    return mix([marimba("C5", 0.2), 0.5 * muted_horn("C5", 0.13)])


def _go() -> Samples:
    return mix([chime("F5", 0.55), 0.5 * muted_horn("F5", 0.36), 0.35 * muted_horn("F4", 0.36)])


def _streak() -> Samples:
    """Only the tonic and its fifth, which stay in the key when shifted up the pentatonic scale."""
    return mix([0.6 * marimba("C5", 0.1), delayed(0.05, run_of(chime, "F5 F6", 0.06, 0.36))])


def _streak_lost() -> Samples:
    """The air goes out of a rubber ring."""
    seconds = 0.42
    sag = contour(seconds, {0.04: 0, 0.36: -10})
    flutter = tone(seconds, 17) * contour(seconds, {0: 0, seconds: 0.5})
    squeak = tone(seconds, bent(hertz_of("C5"), sag + flutter), (1, 0.3, 0.12))
    air = noise(seconds, 1200, 3200, seed=20)
    return (squeak + 0.12 * air) * contour(seconds, {0: 0, 0.03: 1, seconds: 0.15})


def _round_won() -> Samples:
    return mix(
        [
            run_of(muted_horn, "F4 A4", step_seconds=0.12, seconds=0.12),
            delayed(0.24, muted_horn("C5", 0.36)),
            delayed(0.24, 0.7 * chime("C6", 0.5)),
        ]
    )


def _win() -> Samples:
    """`_game_over` upside down: the same horn and rhythm climb the major chord. Then, a twinkle."""
    return mix(
        [
            run_of(muted_horn, "F4 A4", step_seconds=0.27, seconds=0.26),
            delayed(0.54, muted_horn("C5", 0.2)),
            delayed(0.75, muted_horn("F5", 0.75)),
            delayed(0.75, 0.3 * muted_horn("A4", 0.75)),
            delayed(1.3, 0.7 * run_of(chime, "C6 F6", step_seconds=0.11, seconds=0.4)),
        ]
    )


def _record() -> Samples:
    """A bugle's triplet, then the whole section on the chord under a shower of chimes."""

    def section(note_names: str, seconds: float) -> Samples:
        return 0.5 * run_of(muted_horn, note_names, step_seconds=0.006, seconds=seconds)

    return mix(
        [
            run_of(muted_horn, "C5 C5 C5", step_seconds=0.1, seconds=0.085),
            delayed(0.3, section("F5 C5 A4", 0.24)),
            delayed(0.58, section("D5 G4", 0.12)),
            delayed(0.72, section("F5 C5 A4 F4", 0.7)),
            delayed(0.76, 0.5 * run_of(chime, "A5 C6 F6 A6", step_seconds=0.08, seconds=0.5)),
        ]
    )


def _game_over() -> Samples:
    """The theme's falling motif in the relative minor, with no climb after it. Then, glub."""
    return mix(
        [
            muted_horn("A4", 0.26, sag_semitones=0.4),
            delayed(0.27, muted_horn("F4", 0.26, sag_semitones=0.4)),
            delayed(0.54, muted_horn("D4", 0.2, sag_semitones=0.4)),
            delayed(0.75, muted_horn("A3", 0.75, sag_semitones=2)),
            delayed(1.42, 1.6 * bubble(300)),
            delayed(1.53, 2.4 * bubble(240)),
        ]
    )
