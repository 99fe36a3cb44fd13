"""Admiral Duck's arena: his flagship, a claw-footed bath, dressed overall with signal flags."""

from random import Random

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc
from assets.bakery.svg import both_ways, circle, clipped, gradient_shape, line, placed, shape
from assets.small_wiener.castle.baths.plumbing import TAP, TAP_HANDLE, pipe, tiling
from assets.small_wiener.castle.ranks import billows, plume
from assets.small_wiener.castle.suite import SET_PIECE
from assets.small_wiener.castle.theme import COPPER, LINEN, Theme, mixed, modelled
from assets.small_wiener.ink import Tones
from game.small_wiener.content.palette import BRASS

HULL = (
    "M-292-196q40-10 70 14 40 24 222 24t222-24q30-24 70-14l-4 16-14 2"
    "Q262-34 160-30H-160Q-262-34-274-178l-14-2Z"
)
CLAW = "M138-52q26-22 52-4-8 18 8 36 16 4 14 20H166q-4-12 6-20-10-20-34-32Z"
PORTHOLE = (0, -270)


def recipes(theme: Theme) -> list[Sprite]:
    brass, chance = theme.dimmed(BRASS), Random(4)
    foam = Tones(mixed(theme.horizon, theme.haze, 0.55), theme.horizon, theme.gleam)
    tap = placed(modelled(TAP + TAP_HANDLE, brass, depth=8), at=(-190, -252), scale=0.55)
    water = gradient_shape("M-162-222h22l4 60h-30Z", [(0, theme.haze, 1), (1, theme.horizon, 1)])
    drawing = (
        tiling(theme, mixed(theme.near, theme.middle, 0.4), SET_PIECE, chance)
        + _porthole(theme)
        + both_ways(pipe("M-240-252H-296q-22 0-22 22V0", 22, brass) + water + tap)
        + "".join(
            plume((x, -180), rise, theme.gleam, 0.16) for x, rise in ((-110, 150), (104, 180))
        )
        + "".join(
            modelled(billows(x, x + 200, -166, 25, chance), foam, depth=6) for x in (-220, 30, -100)
        )
        + _hull(theme)
        + both_ways(modelled(CLAW, brass, line("M182 0v-12M196 0v-12", brass.shadow, 2)))
        + _signals(theme)
        + both_ways(_curtain(theme))
    )
    return [Sprite(f"{theme.name}-set-piece", [drawing], SET_PIECE)]


def _porthole(theme: Theme) -> str:
    brass, glass = theme.dimmed(BRASS), disc(PORTHOLE, 76)
    light = [(0, theme.gleam, 1), (1, theme.horizon, 1)]
    return (
        modelled(disc(PORTHOLE, 94), brass)
        + line(disc(PORTHOLE, 85), brass.rim, 5, stroke_dasharray=".1 33.3")
        + gradient_shape(glass, light)
        + clipped(glass, line("M-80-250L30-360M-60-220L70-350", theme.gleam, 10, opacity=0.3))
        + line(glass, theme.near, 3)
    )


def _hull(theme: Theme) -> str:
    brass = theme.dimmed(BRASS)
    enamel = Tones(mixed(theme.far, theme.middle, 0.2), theme.middle, theme.haze)
    ports = "".join(
        circle((x, -112 - x * x / 3000), 13, brass.base)
        + circle((x, -112 - x * x / 3000), 8, theme.near)
        for x in range(-180, 181, 72)
    )
    gunwale = line("M-290-178q38-8 64 12 44 24 226 24t226-24q26-20 64-12", theme.middle, 4)
    return modelled(
        HULL, enamel, gunwale, ports, line("M-250-150q4 50 30 78", theme.horizon, 6), depth=18
    )


def _signals(theme: Theme) -> str:
    dyes = [theme.dimmed(colour) for colour in (theme.cloth, LINEN, COPPER)]
    flags = ("M-12 0H12L0 30Z", "M-12 0H12V26L0 17-12 26Z")
    drawing = line("M-340-380Q0-290 340-380", theme.gloom, 2)
    for index, x in enumerate(range(-280, 281, 40)):
        dye, stripe = dyes[index % 3], dyes[(index + 1) % 3]
        flag = modelled(flags[index % 2], dye, line("M-12 9H12", stripe.rim, 5), depth=2)
        drawing += placed(flag, at=(x, -335 - 45 * (x / 340) ** 2), turn=-x / 24)
    return drawing


def _curtain(theme: Theme) -> str:
    cloth = theme.dimmed(theme.cloth)
    folds = line("M316-384Q330-250 368-180L356-40M346-384Q352-250 376-180V-40", cloth.shadow, 6)
    outline = "M286-384H390V-30l-26 8-26-12q4-90 20-146Q296-250 286-384Z"
    return modelled(outline, cloth, folds) + shape(
        "M354-186l30-6v12l-30 4Z", theme.dimmed(BRASS).rim
    )
