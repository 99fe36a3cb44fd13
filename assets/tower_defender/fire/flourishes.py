"""What marks a building, an upgrade, a sale, a broken shield and a lost life."""

from assets.bakery.curves import ORIGIN, polygon, toward
from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, oval, star
from assets.bakery.svg import edged, line, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import inked
from assets.tower_defender.fire import tones
from assets.tower_defender.fire.motion import (
    arch,
    around,
    during,
    dying,
    faded,
    on_ground,
    played,
    scatter,
    wave,
)
from assets.tower_defender.fire.strokes import bang, billow, curl, puff, puff_lobes, twinkle
from game.kit.easing import ease_out, mix, overshoot
from game.tower_defender.content import palette

SHIELD_RADIUS, TOWER_HEIGHT = 19, 54

_CRACK = "L-2.6 6 2.4 1-2.6-3.6 0-8Z"
_HEART_HALVES = {
    -1: f"M0-8C-4-16-15-13-15-4C-15 4-6 9 0 14{_CRACK}",
    1: f"M0-8C4-16 15-13 15-4C15 4 6 9 0 14{_CRACK}",
}
_COIN = inked(enamel.domed(disc(ORIGIN, 4.6), enamel.BRASS), contour=2) + shape(
    star(ORIGIN, 3, 1.4), palette.WHITE
)


def recipes() -> list[Sprite]:
    return [
        played("build-dust", _build_dust, 10, 48),
        played("upgrade-stars", _upgrade_stars, 12, 68),
        played("sell-coins", _sell_coins, 12, 56),
        played("shield-break", _shield_break, 7, 40),
        played("keep-hit", _keep_hit, 12, 52),
    ]


def _build_dust(progress: float) -> str:
    """None is behind the tower, since all of it is drawn in front."""
    tufts, fibres, reach = [], "", mix(19, 32, ease_out(progress))
    for index in range(9):
        angle = -35 + index * 250 / 8
        size = (5.5 + 3 * scatter(index)) * mix(0.7, 1, ease_out(progress * 3))
        turn, parting = index * 137 + 70 * progress, during(progress, 0.3, 1)
        tufts += puff_lobes(on_ground(angle, reach), size * 1.2, turn, parting)
        x, y = on_ground(angle + 14, reach * 1.25)
        if index % 2 == 0:
            fibres += curl((x, y - 7 * arch(progress)), 3, progress * 300, palette.SPROUT, 1)
    return faded(placed(billow(tufts, tones.FLUFF, 0.8), fibres, at=(0, 4)), dying(progress, 0.5))


def _upgrade_stars(progress: float) -> str:
    reach = mix(18, 32, ease_out(progress * 2))
    hoop = f"M{-reach:.1f} 4A{reach:.1f} {reach * 0.6:.1f} 0 0 0 {reach:.1f} 4"
    parts = faded(line(hoop, palette.LEMON, 3), 1 - progress * 2.2)
    for index, angle in around(8, 20):
        age = during(progress, 0.28 * scatter(index) - 0.1, 0.78 + 0.28 * scatter(index))
        if 0 < age < 1:
            x, y = on_ground(angle + 130 * age, 23)
            at, size = (x, 4 + y * 0.4 - TOWER_HEIGHT * age), arch(age) ** 0.5
            trail = shape("M-2 0 0 15 2 0Z", palette.WHITE, opacity=0.7)
            if index % 3 == 2:
                sparkle = twinkle(ORIGIN, 6, tones.CURRENT)
            else:
                sparkle = twinkle(ORIGIN, 7, tones.BRASS, 5, age * 150)
            parts += placed(trail, sparkle, at=at, scale=size)
    return parts


def _sell_coins(progress: float) -> str:
    poof = ""
    for index, angle in around(6, -90):
        x, y = toward((0, -8), angle, mix(7, 18, ease_out(progress)))
        size = (11 + 5 * scatter(index)) * mix(0.8, 1, ease_out(progress * 4))
        cloud = puff(size, tones.STEAM, index * 137 + progress * 60, during(progress, 0.15, 0.8))
        poof += placed(cloud, at=(x, y))
    coins = ""
    for index, across in enumerate((-26, 24, -13, 12, 0)):
        at = (across * ease_out(progress), -8 - (22 + index * 4) * arch(progress * 0.8))
        spin = max(0.45, abs(wave(progress + scatter(index))))
        size = min(1.25, 0.7 + progress * 3) * dying(progress, 0.85)
        coins += placed(_COIN, at=at, turn=across * progress, scale=(spin * size, size))
    return faded(poof, 1 - during(progress, 0.4, 0.9)) + coins


def _shield_break(progress: float) -> str:
    if progress == 0:
        cracks = "M3-19-1-9 4-3-2 3 1 10-3 19M4-3 11-5 18 2M-2 3-10 1-17 7M-1-9-9-9-13-14"
        skin = disc(ORIGIN, SHIELD_RADIUS)
        return shape(skin, palette.ICE, opacity=0.5) + line(skin + cracks, palette.WHITE, 1.8)
    shards = ""
    for index, angle in around(9, 10):
        x, y = toward(
            ORIGIN, angle, SHIELD_RADIUS - 4 + (9 + 6 * scatter(index)) * ease_out(progress)
        )
        outline = polygon([(2.4, -5.4), (3.6, 0), (2.4, 5), (-4 - 3 * scatter(index), 1)])
        shard = edged(outline, palette.SKY, palette.COBALT, 0.8)
        shard += line("M1.6-3.6 2.5 0 1.6 3.2", palette.WHITE, 1.3)
        turn = angle + (scatter(index) - 0.5) * 240 * progress
        shards += placed(shard, at=(x, y + 6 * progress**2), turn=turn, scale=1.1 - 0.7 * progress)
    return faded(shards, dying(progress, 0.65))


def _keep_hit(progress: float) -> str:
    swell = mix(0.6, 1, ease_out(progress * 6)) * (1 - during(progress, 0.25, 0.62))
    burst = bang(29 * swell, tones.FLASH, 11, progress * 40) if swell else ""
    split = ease_out(during(progress, 0.27, 1))
    halves = [
        placed(
            shape(outline, palette.CHERRY),
            enamel.unlined(_heart_shading(side)),
            at=(side * 6 * split, 0),
            turn=side * 22 * split,
        )
        for side, outline in _HEART_HALVES.items()
    ]
    size = mix(0.55, 1, overshoot(progress * 4))
    heart = placed(inked(*halves), at=(0, -24 * during(progress, 0.15, 1)), scale=size)
    return burst + faded(heart, dying(progress, 0.7))


def _heart_shading(side: int) -> str:
    if side < 0:
        return placed(shape(oval(ORIGIN, (3.6, 1.8)), palette.WHITE), at=(-9, -7.5), turn=-40)
    return shape("M14.4-5C14.6 3.6 6 8.6 .2 13.2L-.8 10C6 6 12 2 14.4-5Z", palette.WINE)
