"""Basins, boilers, towels and ferns, and the suds that nobody has mopped up."""

from random import Random

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, oval, rounded
from assets.bakery.svg import box, circle, line, placed, shape
from assets.small_wiener.castle.baths.plumbing import TAP, TAP_HANDLE, gauge, pipe, valve
from assets.small_wiener.castle.growth import PATCH_WIDTHS, ground_cover
from assets.small_wiener.castle.ranks import billows, plume
from assets.small_wiener.castle.suite import Suite
from assets.small_wiener.castle.theme import COPPER, LINEN, Theme, mixed, modelled
from assets.small_wiener.ink import Tones
from game.small_wiener.content.palette import BRASS


def recipes(theme: Theme) -> list[Sprite]:
    chance, brass = Random(3), theme.dimmed(BRASS)
    outfall = circle((0, 2), 15, brass.shadow) + circle((0, 2), 11, theme.gloom)
    outfall += shape("M-7 8H7l2 12H-9Z", theme.far) + line(
        "M-5-8V12M0-9V13M5-8V12", brass.shadow, 2
    )
    suite = Suite(
        furniture=(_basin(theme), _boiler(theme), _urn(theme), _hip_bath(theme)),
        fittings=(_mirror(theme), _towels(theme), _stopcock(theme)),
        hangings=(_shower(theme), _basket(theme)),
        keepsake=outfall,
    )
    foam = Tones(mixed(theme.haze, theme.gleam, 0.7), theme.haze, theme.gleam)
    suds = [_suds(foam, width, chance) for width in PATCH_WIDTHS]
    bubbles = [
        line(disc((0, -size), size) + disc((size + 3, -2), 2), foam.base, 1) for size in (3, 4, 5)
    ]
    return [*suite.recipes(theme), *ground_cover(theme, suds, bubbles)]


def _suds(foam: Tones, width: int, chance: Random) -> str:
    froth = billows(5 - width / 2, width / 2 - 3, 4, 8, chance) + disc((width / 6, 14), 3.5)
    return modelled(froth, foam, depth=2)


def _basin(theme: Theme) -> str:
    china, brass = theme.dimmed(LINEN), theme.dimmed(BRASS)
    stand = "M-18 0q10-6 10-34Q-34-38-36-56Q0-50 36-56 34-38 8-34 8-6 18 0Z"
    return (
        modelled("M-30-52q-2-26 14-28Q0-96 16-80q16 2 14 28Z", theme.dimmed(theme.horizon))
        + placed(
            modelled(TAP + TAP_HANDLE, brass._replace(base=brass.rim)), at=(-2, -68), scale=0.17
        )
        + modelled(
            stand, china, line("M-18-50l10 14M18-50L8-36M0-50v14", china.shadow, 1.4), depth=6
        )
    )


def _boiler(theme: Theme) -> str:
    copper, brass = theme.dimmed(COPPER), theme.dimmed(BRASS)
    seams = line("M-34-68h56M-34-22h56", copper.shadow, 3) + line("M-26-60v30", copper.rim, 2)
    seams += line("M-30-73h50M-30-17h50", copper.rim, 2, stroke_dasharray=".1 7")
    return (
        pipe("M18-52H32q10 0 10 10V0", 9, brass)
        + plume((-6, -92), 19, theme.gleam, 0.3)
        + modelled(
            "M-34 0V-68q0-20 24-22v-5h8v5q24 2 24 22V0H14L10-8H-22L-26 0Z", copper, seams, depth=9
        )
        + gauge(theme, (-6, -46), 13, brass)
        + valve((42, -26), 9, brass)
    )


def _fern(theme: Theme, turns: range) -> str:
    green = theme.dimmed(theme.growth.rim)
    frond = "M0 0" + "l-7-9 5 1" * 5 + "L-4-56" + "l6 12-4-2" * 2 + "l8 12-5-2" * 3 + "Z"
    return "".join(
        placed(
            shape(frond, green.base if index % 2 else green.shadow),
            turn=turn,
            scale=(-1 if turn > 0 else 1, 1 - abs(turn) / 400),
        )
        for index, turn in enumerate(turns)
    )


def _urn(theme: Theme) -> str:
    glaze = theme.dimmed(theme.cloth)
    band = line("M-24-28" + "q4-7 8 0t8 0" * 3, glaze.rim, 1.6)
    urn = "M-14 0l7-9Q-30-22-17-42l-5-7H22l-5 7Q30-22 7-9l7 9Z"
    return placed(_fern(theme, range(-66, 67, 22)), at=(0, -46)) + modelled(
        urn, glaze, band, depth=6
    )


def _hip_bath(theme: Theme) -> str:
    china, brass = theme.dimmed(LINEN), theme.dimmed(BRASS)
    tub = "M-54-58q14-6 24 6 14 14 84 12v6h-5Q46-8 22-8H-20Q-46-10-49-52Z"
    return (
        line("M36-40V-86a12 12 0 0 0-24 0", brass.base, 3.5)
        + modelled("M12-88l10 10H2Z", brass)
        + modelled(billows(-26, 40, -42, 11, Random(2)), theme.dimmed(theme.gleam), depth=3)
        + line("M-26-10l-6 9M28-10l6 9", brass.base, 6)
        + modelled(tub, china, depth=7)
    )


def _mirror(theme: Theme) -> str:
    glass = Tones(theme.far, theme.middle, theme.near)
    glints = line("M-20 8L12-26M-14 20L22-18", theme.horizon, 4)
    return modelled(
        oval((0, 2), (27, 35)) + disc((0, -33), 5), theme.dimmed(BRASS), depth=2
    ) + modelled(oval((0, 2), (22, 30)), glass, glints)


def _towels(theme: Theme) -> str:
    drawing = ""
    for x, drop, colour in ((-20, 56, theme.cloth), (18, 46, LINEN)):
        cloth = theme.dimmed(colour)
        stripes = "".join(box((-20, drop - up), (40, 3), cloth.rim) for up in (10, 16))
        folds = line(f"M-1 6L-6 {drop}M2 6L6 {drop}", cloth.shadow, 1.4)
        towel = modelled(f"M-4 0H4Q16 14 16 {drop}l-15 4-17-6Q-16 14-4 0Z", cloth, stripes, folds)
        drawing += placed(line(disc((0, -5), 7), theme.dimmed(BRASS).rim, 2), towel, at=(x, -24))
    return drawing


def _stopcock(theme: Theme) -> str:
    copper, brass = theme.dimmed(COPPER), theme.dimmed(BRASS)
    flanges = "".join(modelled(disc(at, 9), brass, depth=2) for at in ((-34, 28), (34, -10)))
    return (
        flanges
        + pipe("M-34 28V18q0-10 10-10H24q10 0 10-10v-8", 10, copper)
        + pipe("M-18 4V-16", 5, copper)
        + gauge(theme, (-18, -24), 13, brass)
        + valve((10, 8), 13, brass)
    )


def _shower(theme: Theme) -> str:
    brass = theme.dimmed(BRASS)
    drips = "".join(f"M{x} {44 + x * 7 % 9}l{x / 5} 44" for x in range(-20, 21, 8))
    return (
        line(drips, theme.horizon, 1.4, stroke_dasharray="7 9")
        + modelled("M-4 0H4V14Q22 18 26 34H-26Q-22 18-4 14Z", brass, depth=6)
        + shape(rounded((-28, 33), (56, 5), 2), brass.shadow)
    )


def _basket(theme: Theme) -> str:
    brass = theme.dimmed(BRASS)
    return (
        line("M-19 50L0 0 19 50", brass.shadow, 1.6)
        + placed(_fern(theme, range(-125, 126, 31)), at=(0, 52), scale=0.8)
        + modelled("M-21 50H21Q18 70 0 72-18 70-21 50Z", brass)
    )
