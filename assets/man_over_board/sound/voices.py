"""Small sounds that several effects are built from."""

from collections.abc import Callable

from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Samples
from assets.bakery.synth import Mode, bent, contour, decay, delayed, faded, mix, struck, tone


def run_of(
    voice: Callable[[str, float], Samples], note_names: str, step_seconds: float, seconds: float
) -> Samples:
    """Notes in turn, each ringing on for `seconds`."""
    return mix(
        delayed(step_seconds * place, voice(note_name, seconds))
        for place, note_name in enumerate(note_names.split())
    )


def bubble(hertz: float) -> Samples:
    """A bubble's pitch climbs as it nears the surface."""
    seconds = 0.07
    rising = bent(hertz, contour(seconds, {0: 0, seconds: 7}))
    return faded(tone(seconds, rising) * decay(seconds, 0.016))


def muted_horn(note_name: str, seconds: float, sag_semitones: float = 0) -> Samples:
    """The mute opens and closes over the note: "wah"."""
    sag = contour(seconds, {0: -0.6, 0.05: 0, seconds * 0.4: 0, seconds: -sag_semitones})
    wobble = tone(seconds, 6.5) * contour(seconds, {0.2: 0, 0.45: 0.4})
    hertz = bent(hertz_of(note_name), sag + wobble)
    closed = tone(seconds, hertz, (1, 0.4, 0.12))
    opened = tone(seconds, hertz, (0, 0.4, 0.8, 0.6, 0.35, 0.18, 0.08))
    mute = contour(seconds, {0: 0, 0.1: 1, seconds: 0.1})
    return faded(closed + opened * mute, attack_seconds=0.02)


def marimba(note_name: str, seconds: float) -> Samples:
    bar = [Mode(1, 1, seconds / 5), Mode(4, 0.25, seconds / 14), Mode(9.2, 0.05, 0.004)]
    return faded(struck(seconds, hertz_of(note_name), bar))


def glass(hertz: float, seconds: float) -> Samples:
    """Its two halves ring a little apart, and so shimmer."""
    rim = [
        Mode(1, 1, seconds / 5),
        Mode(1.003, 0.35, seconds / 4),
        Mode(2, 0.16, seconds / 9),
        Mode(3, 0.1, seconds / 14),
        Mode(5.4, 0.06, 0.012),
    ]
    return faded(struck(seconds, hertz, rim))


def chime(note_name: str, seconds: float) -> Samples:
    return glass(hertz_of(note_name), seconds)
