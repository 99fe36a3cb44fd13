"""Pipes, valves and tiles, which the Baths have at every distance."""

from random import Random

from assets.bakery.curves import Point
from assets.bakery.recipes import Bounds
from assets.bakery.shapes import disc, spokes
from assets.bakery.svg import box, circle, line, placed
from assets.small_wiener.castle.theme import Theme, mixed, modelled
from assets.small_wiener.ink import Tones

TILE_SIZE = 28
TAP = (
    "M-96-22H-34q6-14 22-16V-56h-6v-8H18v8H12v18q16 2 22 16h10Q92-22 92 30v12h6V54H46V42h6V32"
    "q0-12-12-12h-8Q20 36 0 36T-32 20H-96Z"
)
TAP_HANDLE = "M-6-62V-76H-30a10 10 0 1 1 0-10H-9a10 10 0 0 1 18 0H30a10 10 0 1 1 0 10H6v14Z"


def pipe(route: str, width: float, tones: Tones) -> str:
    collars = {"stroke_dasharray": f"{width * 0.4} {width * 5}", "stroke_linecap": "butt"}
    return (
        line(route, tones.shadow, width, stroke_linecap="butt")
        + placed(
            line(route, tones.base, width * 0.6, stroke_linecap="butt"), at=(-width / 6, -width / 6)
        )
        + placed(line(route, tones.rim, width / 8), at=(-width / 4, -width / 4))
        + line(route, tones.base, width * 1.35, **collars)
    )


def valve(hub: Point, radius: float, tones: Tones) -> str:
    wheel = disc(hub, radius) + spokes(hub, 0, radius, range(18, 360, 72))
    lit = placed(line(wheel, tones.rim, radius / 4.5), at=(-1, -1))
    return lit + line(wheel, tones.shadow, radius / 4.5) + circle(hub, radius / 4, tones.base)


def gauge(theme: Theme, hub: Point, radius: float, tones: Tones) -> str:
    return (
        modelled(disc(hub, radius), tones, depth=2)
        + circle(hub, radius * 0.76, theme.horizon)
        + line(spokes(hub, radius * 0.5, radius * 0.64, range(150, 391, 40)), theme.near, 1.2)
        + line(spokes(hub, 0, radius * 0.6, [-40]), theme.gloom, 2)
    )


def tiling(theme: Theme, face: str, area: Bounds, chance: Random) -> str:
    """Glazed squares, a few of them odd."""
    tints = [face] * 7 + [mixed(face, theme.far, 0.14), mixed(face, theme.far, 0.28)]
    tints.append(mixed(face, theme.gloom, 0.3))
    drawing = box(area[:2], area[2:], mixed(face, theme.gloom, 0.55))
    for y in range(area.top, area.top + area.height, TILE_SIZE):
        for x in range(area.left, area.left + area.width, TILE_SIZE):
            drawing += box((x + 1, y + 1), (TILE_SIZE - 2, TILE_SIZE - 2), chance.choice(tints))
            if chance.random() < 0.16:
                glaze = mixed(face, theme.far, 0.6)
                drawing += box((x + 4, y + 4), (8, 2), glaze) + box((x + 4, y + 4), (2, 6), glaze)
    return drawing
