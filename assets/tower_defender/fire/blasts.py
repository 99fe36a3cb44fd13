"""Explosions. Each is hollow after its first frames, so that the peeps in it show."""

from functools import partial

from assets.bakery.curves import ORIGIN, Point, between, polygon, toward
from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc
from assets.bakery.svg import edged, glow, line, placed, shape
from assets.tower_defender.fire import arsenal
from assets.tower_defender.fire.motifs import motif
from assets.tower_defender.fire.motion import (
    around,
    during,
    dying,
    faded,
    on_ground,
    played,
    scatter,
)
from assets.tower_defender.fire.strokes import (
    bang,
    billow,
    crystal,
    curl,
    puff,
    puff_lobes,
    twinkle,
)
from assets.tower_defender.fire.tones import CURRENT, FIRE, FLASH, FROST, SOOT, STEAM
from game.kit.easing import ease_out, mix
from game.tower_defender.content import palette
from game.tower_defender.content.weapons import Burst, DamageType

RADIUS = 40


def recipes() -> list[Sprite]:
    sudden = arsenal.damage_types(
        arsenal.weapons(),
        lambda weapon: isinstance(weapon.footprint, Burst) and not weapon.linger_ticks,
    )
    return [
        *(played(f"blast-{damage}", partial(_blast, damage), 10, RADIUS + 14) for damage in sudden),
        played("scorch", _scorch, 6, 26),
    ]


def _blast(damage: DamageType, progress: float) -> str:
    flash, debris = arsenal.drawing_for("blast", damage, _BLASTS)
    ring = disc(ORIGIN, mix(14, RADIUS, ease_out(progress / 0.7)))
    shockwave = line(ring, flash.bright, mix(4, 0.8, during(progress, 0, 0.7)))
    flash_sizes = (18, 34, 27, 13)
    frame = round(progress * 9)
    core = bang(flash_sizes[frame], flash, 10, frame * 17) if frame < len(flash_sizes) else ""
    if frame == 0:
        return core
    return faded(shockwave, 0.9 - during(progress, 0.4, 0.95)) + debris(progress) + core


def _flung(angle: float, reach: float, progress: float) -> Point:
    return toward(ORIGIN, angle, reach * mix(0.25, 1, ease_out(progress)))


def _fireball(progress: float) -> str:
    """The fire burns down inside its own smoke."""
    smoke, fire, sparks = [], [], ""
    for index, angle in around(7, 10):
        x, y = _flung(angle, 28 + 4 * scatter(index * 3), progress)
        size = (11 + 6 * scatter(index)) * mix(1.05, 0.7, progress)
        turn, centre = index * 137 + progress * 50, (x, y - 8 * progress**2)
        smoke += puff_lobes(centre, size, turn, during(progress, 0.45, 1))
        if heat := 1 - during(progress, 0.25, 0.6 + 0.2 * scatter(index)):
            fire += puff_lobes(between(ORIGIN, centre, 0.94), size * heat, turn, 0)
        if progress < 0.8 and index % 3 != 1:
            sparks += twinkle(_flung(angle + 30, 42, progress), 7 - 5 * progress, FLASH)
    curls = (curl(at, size * 0.6, size * 90, SOOT.deep) for at, size in smoke if size > 5)
    cloud = faded(billow(smoke, SOOT) + "".join(curls), 0.75 * dying(progress, 0.45))
    return cloud + billow(fire, FIRE, 0.6) + sparks


def _shards(progress: float) -> str:
    parts = ""
    for index, angle in around(12, 8):
        if index % 2:
            mist = puff(8 - 3 * progress, STEAM, angle, during(progress, 0.35, 0.9))
            flake = motif(DamageType.ICE, 5.5, turn=progress * 90)
            parts += placed(mist if progress < 0.5 else flake, at=_flung(angle, 28, progress))
        else:
            length = (21 + 5 * scatter(index)) * dying(progress, 0.2)
            foot = toward(_flung(angle, RADIUS + 3, progress), angle, -length)
            parts += crystal(foot, angle, length)
    return faded(parts, dying(progress, 0.7))


def _dazzle(progress: float) -> str:
    rays, stars = "", ""
    for index, angle in around(14):
        outer = (RADIUS + 3 - index % 2 * 8) * ease_out(progress * 2.4)
        inner, spread = outer * during(progress, 0.1, 0.7), 5 * (1 - progress)
        corners = ((angle, inner), (angle - spread, outer), (angle + spread, outer))
        rays += polygon([toward(ORIGIN, *corner) for corner in corners])
    for index, angle in around(6, progress * 80):
        at = _flung(angle, 26 + index % 2 * 7, progress)
        stars += motif(DamageType.STUN, 7.5 * dying(progress, 0.55), at, progress * 200)
    return (edged(rays, CURRENT.bright, CURRENT.deep, 0.7) if progress < 0.65 else "") + stars


def _scorch(progress: float) -> str:
    rays = [
        on_ground(angle, 9 if index % 2 else 14 + 8 * scatter(index / 2))
        for index, angle in around(22)
    ]
    specks = "".join(
        disc(on_ground(angle, 17 + 5 * scatter(index)), 1) for index, angle in around(7, 20)
    )
    mark = shape(polygon(rays) + specks, palette.WALNUT, opacity=0.5)
    return faded(mark + glow(ORIGIN, (13, 10), palette.INK, 0.7), mix(0.9, 0.14, progress))


_BLASTS = {
    DamageType.IMPACT: (FLASH._replace(edge=FIRE.deep), _fireball),
    DamageType.ICE: (FROST, _shards),
    DamageType.STUN: (CURRENT._replace(base=CURRENT.bright, deep=CURRENT.base), _dazzle),
}
