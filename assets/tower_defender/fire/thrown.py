"""What the Expand towers send outward: spikes, rocks and saw blades."""

from functools import partial

from assets.bakery.curves import ORIGIN, pair, polygon, toward
from assets.bakery.recipes import Sprite, within
from assets.bakery.shapes import disc, oval, spokes
from assets.bakery.svg import glow, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import inked
from assets.tower_defender.fire import arsenal, motion
from assets.tower_defender.fire.motion import around, faded, scatter
from assets.tower_defender.fire.strokes import bolt, flame, puff
from assets.tower_defender.fire.tones import DUST
from assets.tower_defender.towers.sizes import for_the_table
from game.kit.easing import ease_out, mix
from game.tower_defender.content import palette
from game.tower_defender.content.layout import FORESHORTENING
from game.tower_defender.content.towers import TOWERS
from game.tower_defender.content.weapons import Blade, Category, DamageType

LIGHT_ANGLE = 235
BLADE_RADIUS, BLADE_TEETH, BLADE_HEIGHT = 18, 10, 8

_SPIKES = {
    DamageType.IMPACT: ("M-5 0V-2.8L8 0Z", enamel.BRASS, palette.NIGHT),
    DamageType.POISON: ("M-5 0V-1.6L-1-1.4-2.4-4.2 3-1.4 2.4-3 8 0Z", enamel.ACID, palette.PLUM),
}
_STONES = {DamageType.IMPACT: enamel.TAN, DamageType.FIRE: enamel.WINE}
_BLADES = {DamageType.IMPACT: enamel.TIN, DamageType.ELECTRIC: enamel.LEMON}


def recipes() -> list[Sprite]:
    spikes = arsenal.damage_types(arsenal.weapons_of(TOWERS["Spike"]))
    rocks = arsenal.damage_types(arsenal.weapons_of(TOWERS["Rock"]))
    blades = arsenal.damage_types(
        arsenal.weapons(Category.EXPAND), lambda weapon: isinstance(weapon.footprint, Blade)
    )
    link = line(disc(ORIGIN, 1.6), palette.INK, 2.3) + line(disc(ORIGIN, 1.6), palette.TIN, 1.1)
    return [
        *(motion.aimed(f"spike-{damage}", partial(_spike, damage), 12) for damage in spikes),
        *(motion.looping(f"rock-{damage}", partial(_rock, damage), 8, 19) for damage in rocks),
        *(
            for_the_table(motion.looping(f"blade-{damage}", partial(_blade, damage), 4, 30))
            for damage in blades
        ),
        motion.played("dust", _dust, 6, 14),
        Sprite("blade-link", [link], within(4)),
    ]


def _facing_light(degrees: float) -> float:
    return toward(ORIGIN, degrees - LIGHT_ANGLE, 1)[0]


def _spike(damage: DamageType, angle: float) -> str:
    half, paint, collar = arsenal.drawing_for("spike", damage, _SPIKES)
    halves = [
        placed(
            shape(half, paint.lit if _facing_light(angle - 90 * side) > 0 else paint.base),
            scale=(1, side),
        )
        for side in (1, -1)
    ]
    butt = shape("M-6.4-2.6H-4V2.6H-6.4Z", collar)
    outline = inked(*halves, butt, contour=2)
    return placed(outline, *halves, butt, turn=angle)


def _rock(damage: DamageType, phase: float) -> str:
    paint = arsenal.drawing_for("rock", damage, _STONES)
    angles = [angle + 16 * scatter(index * 2) for index, angle in around(6, phase * 360)]
    rim = [toward(ORIGIN, angle, 5.4 + 1.8 * scatter(index)) for index, angle in enumerate(angles)]
    top = [(x * 0.5 - 0.6, y * 0.5 - 0.8) for x, y in rim]
    facets = ""
    for index, angle in enumerate(angles):
        light = _facing_light(angle - 30)
        colour = paint.lit if light > 0.4 else paint.shaded if light < -0.1 else paint.base
        facets += shape(polygon([rim[index - 1], rim[index], top[index], top[index - 1]]), colour)
    stone = inked(shape(polygon(rim), paint.base), contour=2.2) + facets
    if damage is not DamageType.FIRE:
        return stone
    cracks = polygon(top) + "".join(
        f"M{pair(top[corner])}L{pair(rim[corner])}" for corner in (0, 2, 3, 5)
    )
    molten = line(cracks, palette.ORANGE, 1.5) + line(cracks, palette.LEMON, 0.6)
    return placed(flame(22, phase * 2), at=(0, 7)) + stone + molten


def _dust(progress: float) -> str:
    cloud = puff(
        mix(4, 8.4, ease_out(progress)), DUST, progress * 40, motion.during(progress, 0.3, 1)
    )
    return faded(placed(cloud, at=(0, -3 * progress), scale=(1, 0.85)), motion.dying(progress, 0.4))


def _blade(damage: DamageType, phase: float) -> str:
    paint, pitch = arsenal.drawing_for("blade", damage, _BLADES), 360 / BLADE_TEETH
    profile = ((0, 0.76), (0.5, 0.93), (1.05, 1))
    teeth = polygon(
        [
            toward(ORIGIN, angle + pitch * share, BLADE_RADIUS * reach)
            for _, angle in around(BLADE_TEETH, phase * pitch)
            for share, reach in profile
        ]
    )
    lying = partial(placed, scale=(1, FORESHORTENING))
    steel = inked(
        lying(shape(teeth, paint.shaded), at=(0, 1.6)),
        lying(enamel.flat(teeth, paint)),
        contour=2.6,
    )
    slots = spokes(ORIGIN, 8, 11, [angle for _, angle in around(3, phase * 120)])
    face = line(disc(ORIGIN, 11), paint.shaded, 0.8) + line(slots, paint.shaded, 1.6)
    hub = inked(
        enamel.domed(oval((0, -0.5), (5.4, 4.2)), enamel.CHERRY),
        enamel.ball((0, -2), 2, enamel.TIN),
        contour=1.6,
    )
    swish = ""
    for index, angle in around(2, phase * 180):
        start, end = toward(ORIGIN, angle, 21.5), toward(ORIGIN, angle + 75, 21.5)
        if damage is DamageType.ELECTRIC:
            swish += bolt(start, toward(ORIGIN, angle + 55, 21.5), index + phase * 4, 1.5)
        else:
            arc = f"M{pair(start)}A21.5 21.5 0 0 1 {pair(end)}A28 28 0 0 0 {pair(start)}Z"
            swish += shape(arc, palette.WHITE, stroke=palette.WHITE, stroke_width=0.8)
    shadow = glow((1, BLADE_HEIGHT), (22, 15), palette.INK, 0.6)
    return shadow + steel + lying(face, swish) + hub
