"""The furnishings of the Still Hour, where every clock says 5:59."""

from assets.bakery.curves import Point
from assets.bakery.recipes import Sprite
from assets.bakery.shapes import cog, disc, oval, pointed_arch, rounded, spokes
from assets.bakery.svg import both_ways, circle, line, placed, shape
from assets.small_wiener.castle.clockwork import wheel
from assets.small_wiener.castle.furnishings import rack
from assets.small_wiener.castle.sky import hands
from assets.small_wiener.castle.suite import Suite
from assets.small_wiener.castle.theme import TIMBER, Theme, mixed, modelled, rimmed
from assets.small_wiener.ink import Tones
from game.small_wiener.content.palette import BRASS, STEEL

FISH = "M-26 0q14-16 36-3l14-9q-4 12 0 24L10 3Q-12 16-26 0Z"


def recipes(theme: Theme) -> list[Sprite]:
    wood, brass = theme.dimmed(TIMBER), theme.dimmed(BRASS)
    return Suite(
        furniture=(rack(theme), _longcase(theme, wood, brass), _works(brass), kegs(theme)),
        fittings=(_portrait(theme, brass), _trophy(theme, wood), _wall_clock(theme, brass)),
        hangings=(_weights(brass), cage(brass)),
        keepsake=fishbone(mixed(theme.stone.base, theme.stone.rim, 0.4)),
    ).recipes(theme)


def kegs(theme: Theme) -> str:
    wood, hoop = theme.dimmed(TIMBER), theme.dimmed(STEEL)
    staves = line("M-8-20v40M1-20v40M10-20v40", wood.shadow, 1.2)
    end = modelled(disc((0, 0), 21), hoop) + modelled(disc((0, 0), 17), wood, staves, depth=-2)
    end += circle((0, 8), 2.5, theme.gloom)
    return "".join(placed(end, at=at) for at in ((-22, -21), (22, -21), (0, -57)))


def cage(metal: Tones) -> str:
    bars = "".join(f"M0 8Q{x * 1.15} 12 {x} 40V66" for x in (-22, -12, 0, 12, 22))
    return (
        line(disc((0, 4), 3.5) + bars + "M-21 38q21 5 42 0M22 44l14 5v18l-14-3", metal.base, 1.8)
        + line("M0 8Q-25 12-22 40V66", metal.rim, 1.2)
        + modelled("M-25 65h50l-4 7H5L0 80l-5-8H-21Z", metal)
    )


def fishbone(colour: str) -> str:
    ribs = "".join(f"M{x + 3} {-2 + x // 6}q-5 8 0 {16 - x // 3}" for x in (-8, -2, 4, 10))
    ends = "M-11-2Q-22-1-26 7q6 7 15 7ZM16 6l9-7-2 7 2 7Z" + disc((-17, 4), 1.6)
    return line(ribs + "M-12 6H18", colour, 1.8) + shape(ends, colour, fill_rule="evenodd")


def _face(theme: Theme, centre: Point, radius: float) -> str:
    return placed(
        circle((0, 0), 100, mixed(theme.horizon, theme.haze, 0.3)),
        line(spokes((0, 0), 78, 92, range(0, 360, 30)), theme.middle, 7),
        hands(theme.gloom),
        at=centre,
        scale=radius / 100,
    )


def _longcase(theme: Theme, wood: Tones, brass: Tones) -> str:
    case = "M-22 0v-18l6-5V-68l-6-5V-96q10-2 14-8l8-6 8 6q4 6 14 8v23l-6 5v45l6 5V0Z"
    return (
        modelled(case, wood, line("M-22-18h44M-22-70h44", wood.shadow, 2))
        + shape(pointed_arch((0, -24), 18, 42, 10), theme.gloom)
        + line("M0-64l-4 26", brass.rim, 1.5)
        + modelled(disc((-4, -35), 5), brass, depth=2)
        + _face(theme, (0, -86), 14)
    )


def _works(brass: Tones) -> str:
    wheels = (((-10, -38), 39, 12, 6), ((32, -22), 23, 8, 4), ((-42, -14), 15, 6, 3))
    tints = (brass.shadow, brass.base, brass.base)
    return "".join(
        rimmed(wheel(hub, radius, teeth, arms, 9), tint, brass.rim, (-1, -1))
        for (hub, radius, teeth, arms), tint in zip(wheels, tints, strict=True)
    )


def _portrait(theme: Theme, brass: Tones) -> str:
    sitter = "M-20 34q2-20 12-24-9-5-8-15l-1-17 11 8h12l11-8-1 17q1 10-8 15 10 4 12 24Z"
    likeness = shape(sitter, theme.horizon) + both_ways(line("M3-3l7-2M8 4l12 2", theme.near, 1.5))
    likeness += shape("M-6-15l-1-9 4 4 3-6 3 6 4-4-1 9Z", brass.rim)
    canvas = Tones(theme.near, theme.gloom, brass.shadow)
    return (
        modelled(oval((0, 0), (31, 38)), brass, depth=2)
        + line(oval((0, 0), (27.5, 34.5)), brass.rim, 1.6, stroke_dasharray=".1 5")
        + modelled(oval((0, 0), (24, 31)), canvas, likeness)
    )


def _trophy(theme: Theme, wood: Tones) -> str:
    gills = line("M-13-7q5 7 0 14M-4-4q3 4 0 8M3-3q3 3 0 6", theme.near, 1.3)
    shield = "M-28-26q16 2 28-8 12 10 28 8Q32 20 0 36-32 20-28-26Z"
    fish = modelled(FISH, theme.dimmed(STEEL), gills, circle((-19, -2), 1.6, theme.gloom), depth=2)
    return modelled(shield, wood) + placed(fish, turn=14, scale=1.35)


def _wall_clock(theme: Theme, brass: Tones) -> str:
    return modelled(cog((0, 0), 33, 14), brass, depth=2) + _face(theme, (0, 0), 22)


def _weights(brass: Tones) -> str:
    drops = ((-13, 62), (13, 40))
    cords = "".join(f"M{x} 14V{y}" for x, y in drops)
    return (
        line(cords, brass.shadow, 2)
        + rimmed(wheel((0, 15), 15, 8, 4, 0), brass.base, brass.rim)
        + "".join(
            modelled(
                rounded((x - 7, y), (14, 32), 5), brass, line(f"M-30 {y + 8}h60", brass.rim, 1)
            )
            for x, y in drops
        )
    )
