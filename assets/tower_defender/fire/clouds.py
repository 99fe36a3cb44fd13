"""Clouds that lie on the road under the peeps, and what rises from them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from assets.bakery.curves import ORIGIN, Point, ribbon, toward
from assets.bakery.recipes import Sprite, within
from assets.bakery.shapes import oval
from assets.bakery.svg import edged, line, placed
from assets.tower_defender.fire import arsenal, grounds, motion, tones
from assets.tower_defender.fire.motifs import motif
from assets.tower_defender.fire.motion import arch, around, faded, on_ground, scatter, wave
from assets.tower_defender.fire.strokes import bolt, bubble, crystal, flame, puff
from assets.tower_defender.fire.tones import Tones
from game.kit.easing import ease_out, mix
from game.tower_defender.content import palette
from game.tower_defender.content.weapons import Category, DamageType


class Vapour(NamedTuple):
    """What lies on the ground, and what moves in it."""

    rim: Callable[[Tones, float, float], str]
    tones: Tones
    inset: float
    """Rims lie at different depths, so that one does not cover another on the same spot."""
    ornament: Callable[[int, float], str]
    """Given its number and its phase."""


def recipes() -> list[Sprite]:
    clouds = arsenal.lingering(arsenal.weapons(*set(Category) - {Category.VERTICAL}))
    types = sorted({damage for damage, _ in clouds})
    return [
        *(_cloud_sprite(damage, radius) for damage, radius in clouds),
        *(motion.played(f"mote-{damage}", partial(_mote, damage), 8, 26) for damage in types),
        *(motion.played(f"wisp-{damage}", partial(_wisp, damage), 6, 12) for damage in types),
    ]


def _cloud_sprite(damage: DamageType, radius: int) -> Sprite:
    vapour = arsenal.drawing_for("cloud", damage, _VAPOURS)
    frames = motion.swelling_then_looping(
        lambda size, phase: motion.swollen(_cloud(vapour, radius, phase), size)
    )
    return Sprite(f"cloud-{damage}-{radius}", frames, within(radius + 18))


def _cloud(vapour: Vapour, radius: float, phase: float) -> str:
    rim = radius - vapour.inset
    ornaments = (
        placed(vapour.ornament(index, (phase + scatter(index)) % 1), at=at)
        for index, at in sorted(enumerate(_spots(rim - 3)), key=lambda spot: spot[1][1])
    )
    wash = grounds.wash(oval(ORIGIN, (radius, radius * motion.GROUND_SQUASH)), vapour.tones.base)
    return wash + vapour.rim(vapour.tones, rim, phase) + "".join(ornaments)


def _spots(rim: float) -> Iterator[Point]:
    """On the rim, which leaves the middle clear for the peeps."""
    for _, angle in around(round(rim / 7), rim * 7):
        yield on_ground(angle, rim)


def _bubbling(index: int, phase: float) -> str:
    paint = tones.VENOM if index % 2 else tones.PLASMA
    if phase < 0.85:
        return bubble((0, -4 * phase), 1 + 3 * phase, paint)
    return line(oval((0, -4), (4.4, 4.4)), paint.bright, 1.2, stroke_dasharray="1 3")


def _burning(index: int, phase: float) -> str:
    return placed(flame(11 + 6 * scatter(index * 2) + 2.5 * wave(phase), phase), at=(0, 5))


def _freezing(index: int, phase: float) -> str:
    if index % 2:
        return motif(DamageType.ICE, 5.5, turn=phase * 60)
    spears = ((-135, 7), (-48, 8), (-94, 11))
    return "".join(crystal((0, 4), turn, length + wave(phase)) for turn, length in spears)


def _crackling(index: int, phase: float) -> str:
    beat = int(phase * 4)
    ends = (toward(ORIGIN, index * 70 + beat * 50, reach) for reach in (-9, 9))
    return bolt(next(ends), next(ends), index + beat) if beat != 3 else ""


def _orbiting(index: int, phase: float) -> str:
    return motif(DamageType.PLASMA, 4.6 + index % 2 * 1.6, (0, 1.5 * wave(phase)), 30 * wave(phase))


def _sleeting(_index: int, phase: float) -> str:
    if phase < 0.4:
        return motif(DamageType.WATER, 4.2, (2 - 5 * phase, 25 * phase - 11), 12)
    ripple = oval(ORIGIN, (8 * phase, 4.4 * phase))
    return line(ripple, palette.WHITE, 2.4 - 1.8 * phase)


def _smouldering(index: int, phase: float) -> str:
    rising = [
        (2.4 * wave(step / 4 - phase + index / 3), -4 * step - 6 * phase) for step in range(5)
    ]
    thread = ribbon(rising, (1, 3.4, 3.6, 2.4, 0))
    return faded(edged(thread, palette.WHITE, palette.STEEL, 0.6), arch(phase))


def _mote(damage: DamageType, progress: float) -> str:
    size = mix(3, 5.8, ease_out(progress * 2.5)) * mix(1, 0.7, motion.during(progress, 0.6, 1))
    at = (2 * wave(progress), -16 * progress)
    return faded(motif(damage, size, at, 12 * wave(progress + 0.25)), motion.dying(progress, 0.6))


def _wisp(damage: DamageType, progress: float) -> str:
    size, parting = mix(3.6, 6.4, ease_out(progress)), motion.during(progress, 0.55, 1)
    cloud = puff(size, tones.OF_DAMAGE[damage], progress * 70, parting)
    return faded(cloud, 0.95 * motion.dying(progress, 0.55))


_THUNDER = tones.CURRENT._replace(edge=palette.NIGHT)
_SLEET = Tones(palette.NIGHT, palette.COBALT, palette.SKY, palette.ICE)
_VAPOURS = {
    DamageType.POISON: Vapour(
        grounds.froth, tones.VENOM._replace(edge=palette.PINE), -2, _bubbling
    ),
    DamageType.FIRE: Vapour(grounds.cinders, tones.FIRE, 10, _burning),
    DamageType.ICE: Vapour(grounds.rime, tones.FROST, 6, _freezing),
    DamageType.ELECTRIC: Vapour(grounds.zigzag, _THUNDER, 2, _crackling),
    DamageType.PLASMA: Vapour(grounds.plait, tones.PLASMA, 3, _orbiting),
    DamageType.WATER: Vapour(grounds.ripples, _SLEET, 3, _sleeting),
    DamageType.SMOKE: Vapour(grounds.billows, tones.SOOT, -3, _smouldering),
}
