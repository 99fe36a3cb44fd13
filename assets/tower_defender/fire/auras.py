"""The signs of the Area towers' work."""

from functools import partial

from assets.bakery.curves import ORIGIN, smooth, toward
from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, spokes
from assets.bakery.svg import edged, line, placed
from assets.tower_defender.fire import arsenal, motion
from assets.tower_defender.fire.motifs import CHEVRON, HOURGLASS, SNORE
from assets.tower_defender.fire.motion import arch, around, during, dying, faded, wave
from assets.tower_defender.fire.strokes import twinkle
from assets.tower_defender.fire.tones import BRASS, TEAL
from game.kit.easing import ease_out, mix, overshoot
from game.tower_defender.content.weapons import Category, DamageType

PULSE_START, PULSE_END = 16, 76

_QUAVERS = edged(
    "M-3-5 5.4-6.8V2.4A2.5 2.1 0 1 1 3.9.5V-3.6L-1.5-2.4V4.2A2.5 2.1 0 1 1-3 2.3Z",
    BRASS.base,
    BRASS.edge,
) + line("M-2-4.2 4.4-5.6M-5.2 3.8l.8-.5M1.7 2l.8-.5", BRASS.bright, 1)


def recipes() -> list[Sprite]:
    pulsing = arsenal.damage_types(arsenal.weapons(Category.AREA))
    return [
        motion.played("note", _note, 10, 16),
        motion.played("sand", _sand, 10, 24),
        motion.looping("boosted", _boosted, 8, 14),
        *(
            motion.played(f"pulse-{damage}", partial(_pulse, damage), 8, PULSE_END + 12)
            for damage in pulsing
        ),
    ]


def _note(progress: float) -> str:
    size = mix(0.45, 1, overshoot(progress * 3))
    note = placed(_QUAVERS, at=(0, -4 * progress), turn=16 * wave(progress * 1.5), scale=size)
    return faded(note, dying(progress, 0.65))


def _sand(progress: float) -> str:
    """An hourglass, which turns over."""
    size, turn = 0.8 + 0.95 * arch(progress) ** 0.5, 180 * overshoot(during(progress, 0.2, 1.1))
    glass = placed(HOURGLASS, at=(0, 3 - 7 * progress), turn=turn - 180, scale=size)
    glimmer = twinkle((9, -6 - 4 * progress), 4.6 * arch(progress), TEAL)
    return faded(glass + glimmer, 0.5 + 1.5 * arch(progress))


def _boosted(phase: float) -> str:
    heights = ((phase + step) / 3 for step in range(3))
    return "".join(
        faded(placed(CHEVRON, at=(0, 9 - 18 * height)), 1.8 * arch(height)) for height in heights
    )


def _pulse(damage: DamageType, progress: float) -> str:
    radius = mix(PULSE_START, PULSE_END, (progress + ease_out(progress)) / 2)
    ring = arsenal.drawing_for("pulse", damage, _RINGS)(radius, progress)
    return faded(ring, dying(progress, 0.6))


def _dial(radius: float, progress: float) -> str:
    """A clock's face, with an hourglass at each quarter."""
    hours = [angle for _, angle in around(12, progress * 12)]
    ring = disc(ORIGIN, radius) + spokes(ORIGIN, radius * 0.86, radius, hours)
    band = line(disc(ORIGIN, radius * 0.88), TEAL.base, radius * 0.24, opacity=0.3)
    glasses = (
        placed(HOURGLASS, at=toward(ORIGIN, angle, radius), scale=mix(0.8, 1.4, progress))
        for angle in hours[::3]
    )
    dial = line(ring, TEAL.edge, 5.6) + line(ring, TEAL.base, 3.8) + line(ring, TEAL.bright, 1.4)
    return band + dial + "".join(glasses)


def _peal(radius: float, progress: float) -> str:
    echo = smooth(
        [toward(ORIGIN, angle, radius * (0.87 + index % 2 * 0.06)) for index, angle in around(36)]
    )
    ring = line(disc(ORIGIN, radius), BRASS.deep, 2.6) + line(
        disc(ORIGIN, radius), BRASS.bright, 1.3
    )
    snores = (
        placed(SNORE, at=toward(ORIGIN, angle, radius), scale=mix(0.5, 0.85, progress))
        for _, angle in around(6, progress * 20)
    )
    return line(echo, BRASS.base, 1) + ring + "".join(snores)


_RINGS = {DamageType.SPECIAL: _dial, DamageType.STUN: _peal}
