"""The tongue at a Spray tower's nozzle, and the puffs that carry it on. Drawn pointing right."""

from functools import partial

from assets.bakery.curves import ORIGIN, Corner, Point, smooth, toward
from assets.bakery.recipes import Sprite, within
from assets.bakery.svg import edged, line, placed, shape
from assets.tower_defender.fire import arsenal, motion
from assets.tower_defender.fire.motifs import motif
from assets.tower_defender.fire.motion import around, during, faded
from assets.tower_defender.fire.strokes import billow, bubble, crystal, curl, flame, puff
from assets.tower_defender.fire.tones import FIRE, FROST, OF_DAMAGE, PLASMA, VENOM, WATER
from game.kit.easing import ease_out, mix
from game.tower_defender.content import palette
from game.tower_defender.content.weapons import Category, DamageType

FLICKERS = (1, -1)
"""A jet's second frame is much like its first, mirrored along its length."""

_FLAME: list[Point] = [
    *(Corner(0, -2), (9, -7), (18, -10.5), Corner(30, -14), Corner(26, -8.5), (33, -8.5)),
    *(Corner(41, -9), Corner(35, -3.5), (41, -2), Corner(47, 1.5), (40, 3.5), Corner(33, 4.5)),
    *(Corner(38, 10), (30, 10), Corner(22, 8.5), Corner(24, 13), (15, 9.5), (8, 6), Corner(0, 2)),
]


def recipes() -> list[Sprite]:
    made = []
    for damage in arsenal.damage_types(arsenal.weapons(Category.SPRAY)):
        jet = arsenal.drawing_for("jet", damage, _JETS)
        frames = [jet(angle, side) for angle in motion.ANGLES for side in FLICKERS]
        made.append(Sprite(f"jet-{damage}", frames, within(54)))
        made.append(motion.played(f"puff-{damage}", partial(_puff, damage), 8, 20))
    return made


def _fire(angle: float, side: int) -> str:
    tongue = smooth(_FLAME)
    layers = (
        edged(tongue, FIRE.deep, FIRE.edge, 0.6),
        placed(shape(tongue, FIRE.base), scale=(0.88, 0.8)),
        placed(shape(tongue, FIRE.bright), scale=(0.64, -0.5)),
        shape("M0-1Q8-4 17 0Q8 4 0 1Z", palette.WHITE),
    )
    return placed(*layers, turn=angle, scale=(1 + 0.03 * side, side))


def _poison(angle: float, side: int) -> str:
    def at(along: float, across: float) -> Point:
        return toward(toward(ORIGIN, angle, along), angle + 90, across * side)

    plan = ((3, 0, 2.4), (8, 0.5, 3.6), (15, -1, 5.4), (23, 3.5, 6), (26, -4.5, 6.4), (35, 6, 6.6))
    lobes = [(at(along, across), size) for along, across, size in (*plan, (38, -4, 7.6))]
    curls = "".join(curl(centre, size * 0.6, angle, VENOM.edge, 1) for centre, size in lobes[-2:])
    bubbles = bubble(at(24, 0), 2.4, PLASMA) + bubble(at(44, 8), 2, PLASMA)
    return billow(lobes, VENOM) + curls + bubbles + bubble(at(19, -10), 1.5, VENOM)


def _ice(angle: float, side: int) -> str:
    gust = "M0-1.5 24-5.5 22-3 38-6 34-1.5 44 0 33 2.5 36 6 18 3 19 5 0 1.5Z"
    return placed(
        edged(gust, FROST.base, FROST.deep, 0.9),
        shape("M0-.8 30-1.4 22 .4 27 2.4 0 .8Z", FROST.bright),
        crystal((20 + 3 * side, -2), -7, 12),
        crystal((33 + side, 2), 5, 13),
        turn=angle,
        scale=(1, side),
    )


def _water(angle: float, side: int) -> str:
    stream = "M0-1.8Q12-3.6 20-2.8T35-5Q41-8 41-3.4Q48-1 42 2Q44 7.4 36 4.6Q28 2.6 20 3.6T0 1.8Z"
    return placed(
        edged(stream, WATER.base, WATER.edge, 0.9),
        line("M2-.2Q12-1.6 18-.8M23-.6Q30-.6 36-2.6M30 1.6 38 2", palette.WHITE, 1.3),
        motif(DamageType.WATER, 2.8, (29 + 4 * side, 8), -70),
        motif(DamageType.WATER, 2.4, (44, -8), -120),
        turn=angle,
        scale=(1, side),
    )


def _puff(damage: DamageType, progress: float) -> str:
    """It breaks up into its damage type's shapes as it thins."""
    radius = mix(4, 13, (progress + ease_out(progress)) / 2)
    parting = during(progress, 0.3, 1)
    if damage is DamageType.FIRE and parting < 0.4:
        return faded(placed(flame(radius * 2.2, progress * 2), at=(0, radius)), 0.92)
    cloud = faded(puff(radius, OF_DAMAGE[damage], progress * 60, parting), 0.9 - 0.65 * parting)
    pieces = "".join(
        motif(damage, radius * mix(0.5, 0.28, parting), toward(ORIGIN, angle, radius * 0.62))
        for _, angle in around(1 if damage is DamageType.POISON else 3, progress * 50 - 120)
    )
    return cloud + (faded(pieces, motion.dying(progress, 0.65)) if parting > 0.1 else "")


_JETS = {
    DamageType.FIRE: _fire,
    DamageType.POISON: _poison,
    DamageType.ICE: _ice,
    DamageType.WATER: _water,
}
