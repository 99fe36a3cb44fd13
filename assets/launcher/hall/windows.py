"""The arched windows, and the moonlit sea and big wheel beyond them."""

from random import Random

from assets.bakery.curves import Point, pair, toward
from assets.bakery.shapes import disc, round_arch, spokes
from assets.bakery.svg import box, circle, clipped, glow, gradient_shape, line, shape
from assets.launcher.hall.finishes import pierced
from game.arcade.content.palette import (
    CREAM,
    CYAN,
    GOLD,
    HEATHER,
    INDIGO,
    INK,
    LILAC,
    NIGHT,
    PINK,
    VIOLET,
)

SILL_Y = 250
NIGHT_SKY, HORIZON, NIGHT_SEA = "#1B2260", "#56459C", "#1C2564"


def window(x: int) -> str:
    glass, hub = round_arch((x, SILL_Y), 84, 150), (x, SILL_Y - 108)
    chance = Random(x)
    stars = (
        circle(
            (x + chance.uniform(-40, 40), chance.uniform(104, 200)), chance.uniform(0.5, 1.1), LILAC
        )
        for _ in range(12)
    )
    sky = gradient_shape(glass, [(0.1, NIGHT_SKY, 1), (0.85, HORIZON, 1)])
    view = clipped(glass, *stars, _outdoors())
    fan = spokes(hub, 14, 42, (-135, -90, -45))
    bars = f"M{x - 42} {hub[1]}h84M{x - 42} 196h84" + round_arch((x, SILL_Y), 28, 122)
    return (
        shape(
            round_arch((x, SILL_Y + 2), 100, 160),
            INDIGO,
            stroke=INK,
            stroke_opacity=0.5,
            stroke_width=2,
        )
        + sky
        + view
        + line(bars + fan, NIGHT, 2)
        + line(glass, NIGHT, 4)
        + shape(f"M{x - 7} 88h14l-2 14h-10Z", VIOLET)
        + box((x - 53, SILL_Y), (106, 6), VIOLET, 2)
    )


def _outdoors() -> str:
    """One view, of which each window shows its part."""
    crescent = pierced(disc((338, 165), 11), circle((331, 170), 12, CREAM))
    ripples = "M322 230h18M326 235h14M320 240h9M334 240h10M327 245h10M620 234h12M640 240h10"
    sea = box((0, 226), (960, 30), NIGHT_SEA) + line(ripples, LILAC, 1.2, opacity=0.6)
    return glow((332, 170), (34, 34), LILAC, 0.4) + crescent + _big_wheel((640, 186)) + sea


def _big_wheel(hub: Point) -> str:
    angles = range(0, 360, 30)
    rim = [toward(hub, angle, 32) for angle in angles]
    frame = spokes(hub, 0, 32, angles) + disc(hub, 32) + disc(hub, 20)
    cars = (circle(point, 2.4, (PINK, GOLD, CYAN)[index % 3]) for index, point in enumerate(rim))
    legs = line(f"M{pair(hub)}l-16 42M{pair(hub)}l16 42", NIGHT_SEA, 3)
    return line(frame, HEATHER, 1) + legs + "".join(cars)
