"""The Looking Glass: a hall of pier glasses, and one great mirror that holds itself for ever."""

from assets.bakery.curves import toward
from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, oval, round_arch
from assets.bakery.svg import both_ways, box, clipped, line, shape
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.theme import Theme, mixed, modelled
from game.small_wiener.content.palette import AMBER, BRASS

GLASS = oval((0, -156), (150, 112))


def recipes(theme: Theme) -> list[Sprite]:
    return [
        stage.lining(theme, "pier-glasses", (144, 352), _pier_glass(theme)),
        stage.standing(theme, "great-mirror", (400, 320), _mirror(theme)),
        stage.standing(theme, "cracked-mirror", (230, 330), _cracked(theme)),
    ]


def _pier_glass(theme: Theme) -> str:
    gilt, glass = stage.sunk(theme, BRASS, 0.3), round_arch((0, -70), 76, 200)
    glints = shape("M-40-130l80-80v26l-80 80ZM-40-94l80-80v8l-80 80Z", theme.far, opacity=0.3)
    pilaster = box((-12, -352), (24, 352), theme.near) + stage.strokes(
        "M-6 0V-352M0 0V-352M6 0V-352", theme.gloom, 2
    )
    return (
        box((-72, -44), (144, 44), mixed(theme.near, theme.gloom, 0.55))
        + stage.copies(pilaster, ((-72, 0), (72, 0)))
        + line(glass + disc((0, -281), 5), gilt.base, 10)
        + stage.receding(glass, (10, -130), theme.near, theme.middle, 4)
        + clipped(glass, glints)
    )


def _mirror(theme: Theme) -> str:
    gilt = theme.dimmed(AMBER)
    scroll = modelled(disc((0, 0), 13), gilt, line("M-6 2a6 6 0 1 1 7 5", gilt.shadow, 2), depth=3)
    rim = (toward((0, 0), angle, 1) for angle in range(0, 360, 18))
    scrolls = stage.copies(scroll, ((round(x * 168), round(y * 130) - 156) for x, y in rim))
    leg = modelled("M70-50q50 0 56 26 16-4 20 24H96q8-22-26-28Z", gilt)
    shell = modelled("M0-272l-40-20q6-16 18-12 8-14 22-12 14-2 22 12 12-4 18 12Z", gilt)
    glints = shape(
        "M-150-110L10-290h56L-130-66ZM-100-60L100-290h14L-86-60Z", theme.haze, opacity=0.16
    )
    return (
        both_ways(leg)
        + line(GLASS, theme.gloom, 54)
        + scrolls
        + line(GLASS, gilt.base, 26)
        + line(GLASS, gilt.rim, 12)
        + shell
        + stage.receding(GLASS, (40, -150), theme.middle, theme.horizon, 7)
        + clipped(GLASS, glints)
    )


def _cracked(theme: Theme) -> str:
    gilt, glass = theme.dimmed(AMBER), round_arch((0, -44), 144, 256)
    post = modelled("M72 0q18-10 18-34V-196l6-22 6 22V-34q0 24 12 34Z", gilt, depth=3)
    shards = shape(
        "M16-190L-72-260v90ZM16-190L72-100v-70ZM16-190L-50-44h60Z", theme.horizon, opacity=0.4
    )
    cracks = (
        "M16-190L-72-260M16-190L-72-170M16-190L72-100M16-190l56 20M16-190L-50-44"
        "M16-190L10-44M16-190L40-300M-14-214l-8 32 16 40 20 6 26-16 8-26-24-44Z"
    )
    return (
        both_ways(post)
        + stage.strokes("M-96-170H96", gilt.shadow, 10)
        + line(glass, gilt.shadow, 24)
        + line(glass, gilt.base, 16)
        + shape(glass, mixed(theme.middle, theme.far, 0.6))
        + clipped(
            glass, shards, line(cracks, theme.near, 2), shape("M16-190l32 12-8 26Z", theme.gloom)
        )
    )
