"""The menus and the combo trials."""

from assets.bakery.mastering import driven, effect
from assets.bakery.materials import chime, click, spring, thump, wood
from assets.bakery.notation import hertz_of
from assets.bakery.recipes import Samples, Sound
from assets.bakery.synth import bent, contour, delayed, mix, tone
from assets.small_wiener.sound.instruments import organ_chord

MENU_SOUNDS = ("menu-move", "menu-choose", "menu-refuse")


def sounds() -> list[Sound]:
    move, choose, refuse = MENU_SOUNDS
    return [
        effect(move, mix([0.5 * wood(0.04, 1175), chime(0.13, "A5")]), decibels=-22),
        effect(choose, _choose(), decibels=-17),
        effect(refuse, _jammed(), decibels=-19.5, top_hertz=3000),
        effect("trial-step", mix([chime(0.26, "D5"), 0.6 * chime(0.2, "D6")]), decibels=-19),
        effect("trial-miss", _sagging_pipe(), decibels=-23, top_hertz=3000),
        effect("trial-clear", _fanfare(), decibels=-16, top_hertz=3200),
    ]


def _choose() -> Samples:
    return mix([0.6 * click(1500), chime(0.2, "A5"), delayed(0.06, chime(0.36, "D6"))])


def _jammed() -> Samples:
    first = mix([wood(0.09, 294), 0.5 * spring(0.08, 147, 0)])
    return mix([first, delayed(0.09, mix([wood(0.12, 220), 0.6 * spring(0.15, 139, -3)]))])


def _sagging_pipe() -> Samples:
    """An organ that has run out of wind."""
    seconds = 0.28
    hertz = bent(hertz_of("A3"), contour(seconds, {0.05: 0, seconds: -5}))
    pipe = tone(seconds, hertz, (1, 0.6, 0.6, 0.3, 0.2))
    return pipe * contour(seconds, {0: 0, 0.015: 1, seconds: 0.2})


def _fanfare() -> Samples:
    """The theme's three strokes and its leap, for once into the major."""
    step_seconds = 0.11
    strokes = mix(
        delayed(step_seconds * stroke, organ_chord(0.085, "A3 A4")) for stroke in range(3)
    )
    held = organ_chord(0.55, "D4 F#4 D5") * contour(0.55, {0.25: 1, 0.55: 0.4})
    bells = mix(
        delayed(0.07 * place, chime(0.42, note_name))
        for place, note_name in enumerate(("D6", "F#6", "A6", "D7"))
    )
    arrival = mix([held, bells, 1.5 * driven(thump(0.25, 73), 2)])
    return mix([1.3 * strokes, delayed(3 * step_seconds, arrival)])
