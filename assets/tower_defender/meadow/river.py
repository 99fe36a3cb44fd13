"""The river, its bridges of lolly sticks, and the duck."""

import math

from assets.bakery.curves import Point, pair
from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.bakery.svg import blurred, box, circle, ellipse, group, line, placed, shape
from assets.tower_defender.enamel import CHERRY, LEMON, ball, domed, inked, unlined, wire
from assets.tower_defender.meadow.craft import dab
from game.tower_defender.content import palette

LAYERS = {
    "shade": ("#2F6A4F", 26, (0, 0)),
    "bank": (palette.SAND, 23.5, (0, 0)),
    "brink": (palette.NIGHT, 20, (0, 0)),
    "deep": (palette.COBALT, 18, (1, 1.6)),
    "shallow": ("#3B98E8", 13, (2, 2.6)),
    "gleam": ("#43AFEE", 6.5, (3, 3)),
}
BRIDGE_BOUNDS = Bounds(-52, -56, 104, 112)
PLANKS, PLANK_PITCH = 7, 9
DUCK_FRAMES = 4


def recipes() -> list[Recipe]:
    ripples = [
        line(data, palette.ICE, 1.4) for data in ("M-6 0q3-3 6 0t6 0", "M-4 0q2-2.4 4 0t4 0")
    ]
    ducks = [_duck(frame / DUCK_FRAMES) for frame in range(DUCK_FRAMES)]
    return [
        *(
            dab(f"river-{name}", circle(at, radius, colour), 28)
            for name, (colour, radius, at) in LAYERS.items()
        ),
        Sprite("meadow-ripple", ripples, Bounds(-10, -6, 20, 12)),
        Sprite("meadow-bridge-across", [_bridge_across()], BRIDGE_BOUNDS),
        Sprite("meadow-bridge-down", [_bridge_down()], BRIDGE_BOUNDS),
        Sprite("duck", ducks, Bounds(-24, -22, 48, 34)),
    ]


def _deck() -> str:
    half = PLANKS * PLANK_PITCH / 2
    planks = (
        box((index * PLANK_PITCH - half, index % 2 - 23), (8.4, 45), colour, 4)
        + line(f"M{index * PLANK_PITCH - half + 4} {index * 7 % 19 - 13}v9", palette.WOOD, 0.5)
        for index in range(PLANKS)
        for colour in [palette.TAN if index % 2 else palette.SAND]
    )
    bearers = box((-half - 1, -19), (2 * half + 2, 43), palette.WALNUT, 3)
    return bearers + group(*planks, stroke=palette.WALNUT, stroke_width=1)


def _shadow(size: Point) -> str:
    return blurred(2, box((3 - size[0] / 2, 6 - size[1] / 2), size, palette.INK, 3, opacity=0.42))


def _post(x: float, y: float) -> str:
    knob = inked(ball((x, y - 11), 2.6, CHERRY), contour=1.8)
    return wire(f"M{pair((x, y))}v-10", palette.TAN, 2) + knob


def _bridge_across() -> str:
    rails = (
        wire(f"M-31 {y - 7}Q0 {y - 14} 31 {y - 7}", palette.CREAM, 1.5)
        + _post(-31, y)
        + _post(0, y - 3)
        + _post(31, y)
        for y in (-19, 24)
    )
    return _shadow((68, 48)) + _deck() + "".join(rails)


def _bridge_down() -> str:
    rails = (
        wire(f"M{x} -35Q{x * 1.14} -8 {x} 25", palette.CREAM, 1.5)
        + _post(x, -28)
        + _post(x * 1.07, 1)
        + _post(x, 32)
        for x in (-21, 21)
    )
    return _shadow((48, 66)) + placed(_deck(), turn=90, scale=(1, -1)) + "".join(rails)


def _duck(phase: float) -> str:
    """It faces left."""
    body = inked(
        domed("M10-6Q6-3 2-5L-8-4Q-10 4 0 4 9 4 10-6Z", LEMON),
        shape("M-9-9.4-14-7.5-9-6Z", palette.ORANGE),
        ball((-5, -8), 4.8, LEMON),
        unlined(circle((-6.4, -8.6), 1, palette.INK)),
        contour=2.2,
    )
    wing = line("M-1-2Q3 2 6-2", palette.OCHRE, 0.9)
    spread = 13 + 7 * phase
    ring = ellipse((0, 2), (spread, spread * 0.36), "none", stroke=palette.ICE, stroke_width=1.1)
    bob, rock = math.sin(math.tau * phase), math.cos(math.tau * phase)
    return (
        group(ring, opacity=0.95 - 0.85 * phase)
        + ellipse((1, 2.5), (11, 3.6), palette.COBALT, opacity=0.8)
        + placed(body, wing, at=(0, 0.9 * bob - 1), turn=4 * rock)
    )
