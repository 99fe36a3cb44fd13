"""Where a shot or a beam meets a peep."""

from functools import partial

from assets.bakery.curves import ORIGIN, toward
from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, spokes
from assets.bakery.svg import glow, placed
from assets.tower_defender.fire import arsenal
from assets.tower_defender.fire.motifs import motif
from assets.tower_defender.fire.motion import around, dying, looping, played, scatter, wave
from assets.tower_defender.fire.strokes import bang, bolt, bubble, crystal, flame, streak, twinkle
from assets.tower_defender.fire.tones import CURRENT, FIRE, FROST, OF_DAMAGE, PLASMA
from game.kit.easing import ease_out, mix
from game.tower_defender.content.weapons import Category, DamageType


def recipes() -> list[Sprite]:
    beams = arsenal.damage_types(arsenal.weapons(Category.BEAM))
    return [
        *(played(f"spark-{damage}", partial(_spark, damage), 5, 16) for damage in DamageType),
        *(looping(f"glint-{damage}", partial(_glint, damage), 4, 16) for damage in beams),
    ]


def _spark(damage: DamageType, progress: float) -> str:
    """A flash, then the damage type's shape, which flies apart into little ones."""
    tones = OF_DAMAGE[damage]
    if progress == 0:
        return bang(7.5, tones, points=6)
    reach, angles = mix(4, 9.5, ease_out(progress)), around(4, -55)
    if progress <= 0.5:
        rays = spokes(ORIGIN, reach + 0.5, reach + 2.5, [angle for _, angle in angles])
        return streak(rays, tones.bright, tones.edge, 1) + motif(damage, mix(10, 4, progress))
    size = 4.4 * dying(progress, 0.55) + 0.6
    return "".join(
        motif(damage, size, toward(ORIGIN, angle, reach - 1), angle + 90) for _, angle in angles
    )


def _glint(damage: DamageType, phase: float) -> str:
    halo = glow(ORIGIN, (12, 12), OF_DAMAGE[damage].base, 0.7)
    return halo + arsenal.drawing_for("glint", damage, _GLINTS)(phase)


def _lazer(phase: float) -> str:
    tones, throb = OF_DAMAGE[DamageType.LAZER], 1.6 * wave(phase)
    behind = twinkle(ORIGIN, 7.5 - throb, tones, turn=45 + phase * 90)
    return behind + twinkle(ORIGIN, 10.4 + throb, tones, turn=phase * 90)


def _plasma(phase: float) -> str:
    orbit = placed(streak(disc(ORIGIN, 9.5), PLASMA.bright, PLASMA.edge, 1.5), scale=(1, 0.45))
    orbits = "".join(placed(orbit, turn=turn + phase * 90) for turn in (20, 110))
    return orbits + bubble(ORIGIN, 4.4, PLASMA) + twinkle(ORIGIN, 6 + wave(phase), PLASMA)


def _electric(phase: float) -> str:
    forks = (
        bolt(ORIGIN, toward(ORIGIN, angle, 11), index + phase * 4, 1.2, kinks=2)
        for index, angle in around(3, phase * 200)
    )
    return "".join(forks) + twinkle(ORIGIN, 6, CURRENT, points=6, turn=phase * 60)


def _fire(phase: float) -> str:
    licks = (
        placed(flame(height + wave(phase + turn / 100), phase + turn / 90), at=(0, 4), turn=turn)
        for turn, height in ((-55, 11), (55, 11), (0, 15))
    )
    return "".join(licks) + twinkle((0, 1), 6, FIRE._replace(base=CURRENT.bright), turn=phase * 90)


def _ice(phase: float) -> str:
    spears = (
        crystal(ORIGIN, angle, 9 + 2 * wave(phase + scatter(index)))
        for index, angle in around(6, 30)
    )
    return "".join(spears) + twinkle(ORIGIN, 5, FROST, turn=phase * 90)


_GLINTS = {
    DamageType.LAZER: _lazer,
    DamageType.PLASMA: _plasma,
    DamageType.ELECTRIC: _electric,
    DamageType.FIRE: _fire,
    DamageType.ICE: _ice,
}
