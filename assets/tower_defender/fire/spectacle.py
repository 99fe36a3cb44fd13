"""The largest effects: a boss's shield and its end, what it says, and the fireworks of a win."""

from functools import partial

from assets.bakery.curves import ORIGIN, polygon, toward
from assets.bakery.recipes import Sprite, within
from assets.bakery.shapes import disc, spokes
from assets.bakery.svg import edged, line, placed, shape
from assets.tower_defender.fire import tones
from assets.tower_defender.fire.motifs import SNORE
from assets.tower_defender.fire.motion import arch, around, during, dying, faded, played, scatter
from assets.tower_defender.fire.strokes import bang, streak, twinkle
from game.kit.easing import ease_out, mix
from game.tower_defender.content import palette

SHIELD_RADIUS, CRACKED_UNTIL = 38, 0.2
FIREWORKS = (palette.LEMON, palette.PINK, palette.TEAL)
CRACKS = "M6-38-2-18 8-6-4 6 2 20-6 38M8-6 22-10 37 4M-4 6-20 2-35 14M-2-18-18-18-27-27M2 20 24 29"


def recipes() -> list[Sprite]:
    tail = shape("M-8-4H8L0 11Z", palette.CREAM) + line("M-6.4-1 0 11 6.4-1", palette.INK, 2)
    return [
        played("boss-shatter", _shatter, 16, 116),
        played("boss-burst", _burst, 10, 124),
        Sprite("speech-tail", [tail, placed(tail, scale=(1, -1))], within(14)),
        played("snore", _snore, 12, 16),
        *(
            played(f"firework-{index}", partial(_firework, colour), 14, 60)
            for index, colour in enumerate(FIREWORKS)
        ),
    ]


def _shatter(progress: float) -> str:
    if progress < CRACKED_UNTIL:
        skin = disc(ORIGIN, SHIELD_RADIUS)
        cracked = line(skin + CRACKS, palette.COBALT, 4) + line(skin + CRACKS, palette.WHITE, 2.2)
        return placed(shape(skin, palette.ICE, opacity=0.35), cracked, scale=1 + progress)
    flown, shards = during(progress, CRACKED_UNTIL, 1), ""
    for index, angle in around(16, 7):
        x, y = toward(ORIGIN, angle, SHIELD_RADIUS + (22 + 34 * scatter(index)) * ease_out(flown))
        outline = polygon([(4, -9), (6, 0), (4, 8), (-7 - 7 * scatter(index), 2)])
        shard = edged(outline, palette.ICE if index % 2 else palette.SKY, palette.COBALT, 1.2)
        shard += line("M2.6-6 4 0 2.6 5", palette.WHITE, 1.8)
        turn = angle + (scatter(index) - 0.5) * 420 * flown
        shards += placed(shard, at=(x, y + 16 * flown**2), turn=turn, scale=1.15 - 0.6 * flown)
    return faded(shards, dying(flown, 0.65))


def _burst(progress: float) -> str:
    reach = mix(36, 112, ease_out(progress))
    ring = line(disc(ORIGIN, reach), palette.WHITE, mix(9, 1.5, progress))
    angles = [angle for _, angle in around(12, 15)]
    rays = line(spokes(ORIGIN, reach * 0.7, reach * 0.92, angles), palette.LEMON, 4 - 3 * progress)
    swell = mix(0.7, 1, ease_out(progress * 5)) * (1 - during(progress, 0.25, 0.7))
    star = bang(76 * swell, tones.FLASH, 12, progress * 30) if swell else ""
    return faded(ring + rays, dying(progress, 0.4)) + star


def _firework(colour: str, progress: float) -> str:
    reach, sparks = mix(8, 46, ease_out(progress)), ""
    for count, share, start in ((12, 1.0, 0), (6, 0.55, 15)):
        angles = [angle for _, angle in around(count, start)]
        trails = spokes(ORIGIN, reach * share * mix(0.35, 0.97, progress), reach * share, angles)
        sparks += streak(trails, palette.WHITE, colour, mix(2.2, 0.8, progress))
    stars = (
        twinkle(toward(ORIGIN, angle, reach + 3), mix(6, 2.5, progress), tones.BRASS)
        for _, angle in around(6)
    )
    return faded(placed(sparks, *stars, at=(0, 8 * progress**2)), dying(progress, 0.6))


def _snore(progress: float) -> str:
    return faded(placed(SNORE, scale=mix(0.7, 1.5, progress)), 0.2 + 2 * arch(progress))
