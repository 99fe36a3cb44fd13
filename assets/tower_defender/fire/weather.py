"""What the Vertical towers call down: rain, snow and hail."""

from functools import partial

from assets.bakery.curves import ORIGIN, between, heading, polygon, smooth, toward
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import oval, spokes
from assets.bakery.svg import edged, glow, line, placed, shape
from assets.tower_defender.fire import arsenal, motion, tones
from assets.tower_defender.fire.grounds import wash
from assets.tower_defender.fire.motifs import motif
from assets.tower_defender.fire.motion import around, during, faded, on_ground, scatter
from assets.tower_defender.fire.strokes import billow, bolt, curl, twinkle
from game.tower_defender.content import palette
from game.tower_defender.content.weapons import Category, DamageType

CLOUD_HEIGHT, FLAKE_FALL = 62, 36
RAINDROPS = 10
RAINCLOUD_SCALE = 0.66

_RAINCLOUDS = {
    DamageType.WATER: tones.Tones(palette.COBALT, palette.ICE, palette.WHITE, palette.WHITE),
    DamageType.ELECTRIC: tones.Tones(palette.INK, palette.NIGHT, palette.SLATE, palette.STEEL),
}
_LOBES = (
    (-21, 3, 7),
    (21, 3, 7),
    (-12, -3, 9.5),
    (11, -2, 9),
    (0, -6, 11),
    (-9, 5, 7),
    (7, 5, 7.5),
)
_RAINDROP = edged("M0-8Q2-1 1.8.6A1.8 1.8 0 0 1-1.8.6Q-2-1 0-8Z", palette.ICE, palette.COBALT, 0.6)


def recipes() -> list[Sprite]:
    weapons = arsenal.weapons(Category.VERTICAL)
    made = []
    for damage, radius in arsenal.lingering(weapons):
        bounds = Bounds(
            -radius - 8, -CLOUD_HEIGHT - 24, 2 * radius + 16, CLOUD_HEIGHT + radius + 24
        )
        for subject, draw in (("puddle", _puddle), ("shower", _shower)):
            frames = motion.swelling_then_looping(partial(draw, damage, radius))
            made.append(Sprite(f"{subject}-{damage}", frames, bounds))
    for damage in arsenal.damage_types(weapons, lambda weapon: not weapon.linger_ticks):
        falling = arsenal.drawing_for("flake", damage, _FLAKES)
        made.append(motion.played(f"flake-{damage}", falling, 10, FLAKE_FALL + 12))
    return made


def _puddle(damage: DamageType, radius: float, size: float, phase: float) -> str:
    shore = smooth(
        [
            on_ground(angle, radius * (1 - index % 2 * 0.1 - 0.1 * scatter(index)))
            for index, angle in around(16)
        ]
    )
    is_live = damage is DamageType.ELECTRIC
    parts = wash(shore, palette.SKY) + line(shore, palette.COBALT, 3)
    glint = palette.LEMON if is_live else palette.ICE
    parts += placed(line(shore, glint, 1.8, stroke_dasharray="22 7 3 26"), scale=0.92)
    for index, angle in around(5):
        at, age = on_ground(angle, radius * (0.2 + 0.5 * scatter(index))), (phase + index * 0.4) % 1
        parts += line(oval(at, (2 + 8 * age, 1.2 + 4.6 * age)), palette.WHITE, 1.7 - 1.5 * age)
    if is_live:
        beat = int(phase * 4)
        for index, angle in around(3, beat * 75):
            start, end = on_ground(angle, radius * 0.75), on_ground(angle + 32, radius * 0.7)
            parts += bolt(start, end, index + beat, 1.4)
    return motion.swollen(parts, size)


def _shower(damage: DamageType, radius: float, size: float, phase: float) -> str:
    paint = arsenal.drawing_for("shower", damage, _RAINCLOUDS)
    lobes = [((x, y), size + 0.6 * motion.wave(phase + x / 40)) for x, y, size in _LOBES]
    cloud = billow(lobes, paint, 1.3) + curl((-9, 3), 5, 200, paint.edge, 1)
    cloud += curl((12, 2), 4.4, 160, paint.edge, 1)
    drops = (index for index in range(RAINDROPS) if _age(index, phase) < size**3)
    falling = "".join(_raindrop(index, radius, phase) for index in drops)
    if damage is DamageType.ELECTRIC and size == 1 and phase % 0.5 < 0.25:
        side = -1 if phase < 0.5 else 1
        tip = (side * 20, -14)
        falling += bolt((side * 7, 5 - CLOUD_HEIGHT), tip, phase * 8, 2.2, kinks=4)
        falling += twinkle(tip, 5, tones.CURRENT)
    return falling + motion.swollen(placed(cloud, scale=RAINCLOUD_SCALE), size, (0, -CLOUD_HEIGHT))


def _age(index: int, phase: float) -> float:
    return (phase + scatter(index)) % 1


def _raindrop(index: int, radius: float, phase: float) -> str:
    across, age = 2 * index / (RAINDROPS - 1) - 1, _age(index, phase)
    top, ground = (across * 14, 10 - CLOUD_HEIGHT), (across * radius * 0.7, index * 5 % 7 * 6 - 14)
    if age > 0.86:
        return line(spokes(ground, 2, 5, (-150, -90, -30)), palette.WHITE, 1.2)
    at = between(top, ground, age / 0.86)
    return placed(_RAINDROP, at=at, turn=heading(top, ground) - 90)


def _snowflake(progress: float) -> str:
    fall, melt = during(progress, 0, 0.68), during(progress, 0.68, 1)
    at = (3.5 * motion.wave(fall), -FLAKE_FALL * (1 - fall))
    flake = motif(DamageType.ICE, 8.5 * min(1, 0.55 + fall * 2), turn=fall * 120)
    if not melt:
        return placed(flake, at=at)
    patch = shape(oval(ORIGIN, (7 + 3 * melt, 3.4 + melt)), palette.WHITE, opacity=0.8)
    settled = placed(flake, scale=(1 - 0.5 * melt, 0.7 - 0.4 * melt))
    return faded(patch + settled, motion.dying(melt, 0.2))


def _hailstone(progress: float) -> str:
    fall, bounce = during(progress, 0, 4 / 9), during(progress, 4 / 9, 1)
    corners = [
        toward(ORIGIN, angle, 3 + scatter(index)) for index, angle in around(6, bounce * 160)
    ]
    stone = edged(polygon(corners), palette.WHITE, palette.NIGHT, 0.8)
    stone += shape("M3-.4A3 3 0 0 1-1.2 2.8Q2 2 3-.4Z", palette.SKY)
    if fall < 1:
        trail = shape("M-2.4-2 1.6-15 2.6-1Z", palette.WHITE, opacity=0.65 * min(1, fall * 4))
        return placed(trail, stone, at=(5 * (1 - fall), -FLAKE_FALL * (1 - fall)))
    chips = spokes((0, 1), 5 + 8 * bounce, 9 + 4 * bounce, (-165, -125, -55, -15))
    shadow = glow((1 - 8 * bounce, 3), (5, 2.5), palette.INK, 0.4)
    bouncing = shadow + placed(stone, at=(-8 * bounce, -9 * motion.arch(bounce)))
    splinters = line(chips, palette.WHITE, 1.3) if bounce < 0.5 else ""
    return splinters + faded(bouncing, motion.dying(bounce, 0.6))


_FLAKES = {DamageType.ICE: _snowflake, DamageType.IMPACT: _hailstone}
