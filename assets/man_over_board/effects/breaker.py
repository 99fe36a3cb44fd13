"""The wave that one player sends at the other: rolling, and then breaking over a head."""

import math
from random import Random

from assets.bakery.curves import Corner, Point, between, ribbon, smooth, toward
from assets.bakery.svg import circle, clipped, define, gradient_shape, group, line, placed, shape
from assets.man_over_board.effects.bubbles import bubble
from assets.man_over_board.paper import DETAIL, Edge, Paper
from game.man_over_board.content.palette import DEEP, FATHOM, FOAM, LAGOON, MINT, SHIRT, TEAL

FROTH = Paper(shaded=Edge((1.5, -2.5), MINT, 1))
FADE_TOP, FADE_BOTTOM = -6, 20
CREST_BALLS = (3, 4.5, 6, 7.5, 8.5, 9, 8.5, 8, 7, 5.5, 4)
"""The radius of each ball of foam, from the wave's back to its lip."""

JETS = ((-84, 72), (-62, 112), (64, 104), (86, 64))
"""Where each streak of white water starts on the surface, and how deep it goes."""

CRASH_BALL_COUNT = 30
CRASH_BUBBLE_COUNT = 16
CRASH_DROP_COUNT = 14


def rolling(heading: int, phase: float) -> str:
    """`heading` is 1 to the right, -1 to the left. Foam is finished after it, to keep the light."""
    facing = (heading, 1)
    return (
        placed(_fading_into_the_sea(_wall(phase)), _spray(phase), scale=facing)
        + DETAIL(FROTH(placed(_crest(phase), scale=facing)))
        + FROTH(placed(_bow_foam(phase), scale=facing))
    )


def crash(progress: float) -> str:
    """The same from either side, so that it serves both players."""
    fading = min(1, 3.2 * (1 - progress))
    return group(
        _jets(progress), _dome(progress), _plume(progress), _drops(progress), opacity=fading
    )


def _fading_into_the_sea(water: str) -> str:
    fade = gradient_shape(
        f"M-90 {FADE_TOP}H90V{FADE_BOTTOM}H-90Z", [(0, "white", 1), (1, "white", 0)]
    )
    definition, mask = define("mask", shape(f"M-90-100H90V{FADE_TOP}H-90Z", "white"), fade)
    return definition + group(water, mask=mask)


def _ridge(phase: float) -> list[Point]:
    """From the wave's back, over the top, to the tip of the curl."""
    rear, reach = 2.5 * math.sin(math.tau * phase), 3 * math.cos(math.tau * phase)
    return [
        (-30, -46),
        (-12, -67 - rear),
        (14, -79 - rear),
        (41 + reach / 2, -75 - rear),
        (59 + reach, -59),
        (57 + reach, -42 + rear),
    ]


def _wall(phase: float) -> str:
    *ridge, tip = _ridge(phase)
    hollow = [(44, -52), (28, -48), (21, -31), (34, -10), Corner(76, 1)]
    keel = [(44, 18), (-44, 18)]
    outline = smooth([Corner(-78, 1), (-52, -16), *ridge, Corner(*tip), *hollow, *keel])
    barrel = shape("M10-60H50Q38-30 60 0H10Z", FATHOM)
    bands = (
        line("M-64 20C-24-2-22-62 22-64Q50-64 54-44", TEAL, 15),
        line("M-26 22C0-4-4-52 28-54Q48-54 52-40", DEEP, 15),
        line("M30 22C2-6 6-48 30-50", DEEP, 22),
    )
    streaks = (
        line(path, MINT, 2, stroke_dasharray="26 22", stroke_dashoffset=start - 48 * phase)
        for path, start in (
            ("M-66 0C-34-12-34-66 16-72", 48),
            ("M-36 2C-12-12-16-56 24-60", 66),
            ("M10 2C-2-18 2-48 30-52", 80),
        )
    )
    body = shape(outline, LAGOON) + clipped(outline, *bands, *streaks)
    back = line(smooth([(-76, 0), (-52, -16), *ridge[:2]], closed=False), FOAM, 2.6)
    return barrel + body + back


def _crest(phase: float) -> str:
    ridge = _ridge(phase)
    balls = []
    for ball, radius in enumerate(CREST_BALLS):
        joint, share = divmod(ball / 2, 1)
        centre = between(ridge[int(joint)], ridge[math.ceil(ball / 2)], share)
        boil = 1.3 * math.sin(math.tau * phase - ball * 2.1)
        balls.append(circle(centre, radius + boil, SHIRT))
    return "".join(balls)


def _bow_foam(phase: float) -> str:
    return "".join(
        circle((x, -1), radius + 1.4 * math.sin(math.tau * phase + x), FOAM)
        for x, radius in ((-70, 3), (-62, 4), (24, 3.5), (33, 5), (44, 7), (56, 8), (68, 5.5))
    )


def _spray(phase: float) -> str:
    drops = []
    for drop, start in enumerate(((62, -68), (66, -50), (58, -38), (-6, -78), (-26, -60))):
        age = (phase + drop * 0.37) % 1
        x, y = toward(start, 50 if start[0] > 0 else 200, 20 * age)
        drops.append(circle((x, y), 0.6 + 2.6 * (1 - age), FOAM))
    return "".join(drops)


def _dome(progress: float) -> str:
    """The water that closes over his head and flattens into a raft of foam."""
    height = 62 * max(0, 1 - (progress * 2.3) ** 1.6)
    half_width = 46 + 46 * (1 - (1 - progress) ** 3)
    arch = [
        (-half_width * math.cos(angle), -height * math.sin(angle) ** 1.5)
        for angle in (math.pi * (step + 0.2) / 12.4 for step in range(13))
    ]
    water = shape(smooth(arch), LAGOON) + placed(shape(smooth(arch), TEAL), scale=0.68)
    size = 1.1 - 0.7 * progress
    foam = (circle(at, size * (7 + step * 5 % 4 * 1.5), SHIRT) for step, at in enumerate(arch))
    return water + FROTH(*foam)


def _plume(progress: float) -> str:
    chance = Random(4)
    plunge = 1 - (1 - progress) ** 2.2
    balls, bubbles = [], []
    for ball in range(CRASH_BALL_COUNT):
        depth = (ball + 1) / CRASH_BALL_COUNT
        across = (ball * 3 % 5 / 2 - 1) * (46 - 26 * depth) + chance.uniform(-7, 7)
        across *= 0.8 + 0.5 * plunge
        radius = chance.uniform(11, 18) * min(1, 1.1 + depth * 0.7 - 1.6 * progress)
        if radius > 1:
            balls.append(circle((across, 114 * depth * plunge), radius, FOAM))
    for _ in range(CRASH_BUBBLE_COUNT):
        across, depth = chance.uniform(-78, 78), chance.uniform(30, 128)
        bubbles.append(bubble((across * plunge, depth * plunge), chance.uniform(2.5, 6.5)))
    return "".join(bubbles) + (group(FROTH(*balls), opacity=0.85) if balls else "")


def _jets(progress: float) -> str:
    head, tail = 1 - (1 - progress) ** 3, progress**1.5
    shares = [tail + (head - tail) * step / 3 for step in range(4)]
    widths = [(9 - 6 * progress) * taper for taper in (0.1, 0.7, 1, 0)]
    spines = ([(x * (1 - 0.3 * share**2), depth * share) for share in shares] for x, depth in JETS)
    return "".join(shape(ribbon(spine, widths), FOAM, opacity=0.8) for spine in spines)


def _drops(progress: float) -> str:
    chance = Random(9)
    drops = []
    for drop in range(CRASH_DROP_COUNT):
        reach, height = chance.uniform(55, 100) * (-1) ** drop, chance.uniform(30, 66)
        at = (reach * (0.45 + 0.55 * progress), -4 * height * progress * (1 - progress))
        drops.append(circle(at, chance.uniform(2.5, 5) * (1 - 0.6 * progress), FOAM))
    return "".join(drops)
