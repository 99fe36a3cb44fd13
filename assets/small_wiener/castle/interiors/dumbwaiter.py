"""The Dumbwaiter: a shaft with an endless rope, its wheel, its weight, and dinner going up."""

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, round_arch, rounded, spokes
from assets.bakery.svg import both_ways, box, circle, clipped, line, placed, shape
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.theme import COPPER, LINEN, TIMBER, Theme, mixed, modelled
from game.small_wiener.content.palette import BRASS, SLATE, STEEL

WHEEL_RADIUS = 112
"""The rope comes down on either side of it."""


def recipes(theme: Theme) -> list[Sprite]:
    return [
        stage.lining(theme, "hoistway", (576, 192), _hoistway(theme)),
        stage.hanging(theme, "hoist-wheel", (330, 270), _wheel(theme)),
        stage.mounted(theme, "hoist-car", (260, 320), _car(theme)),
        stage.mounted(theme, "counterweight", (110, 170), _weight(theme)),
        stage.standing(theme, "hatch", (150, 150), _hatch(theme)),
    ]


def _hoistway(theme: Theme) -> str:
    oak, rope = stage.sunk(theme, TIMBER, 0.3), stage.sunk(theme, LINEN, 0.25)
    brace = mixed(theme.gloom, theme.near, 0.9)
    twists = "".join(f"M-4 {y}l8-6" for y in range(-192, 12, 12))
    hawser = box((-4, -192), (8, 192), rope.base) + line(twists, rope.shadow, 2)
    side = box((216, -192), (48, 192), mixed(theme.gloom, theme.near, 0.5))
    side += box((262, -192), (26, 192), oak.base) + box((262, -192), (4, 192), oak.shadow)
    side += stage.copies(circle((276, 0), 3, oak.rim), ((0, -48), (0, -144)))
    return (
        box((-288, -192), (576, 192), theme.gloom)
        + line("M-216 0L0-192 216 0M-216-192L0 0 216-192", brace, 14)
        + both_ways(side)
        + stage.copies(hawser, ((-WHEEL_RADIUS, 0), (WHEEL_RADIUS, 0)))
    )


def _wheel(theme: Theme) -> str:
    iron, oak, hub = stage.sunk(theme, COPPER, 0.2), theme.dimmed(TIMBER), (0, 140)
    wheel = disc(hub, WHEEL_RADIUS - 8) + spokes(hub, 0, WHEEL_RADIUS - 8, range(22, 382, 45))
    return (
        box((-124, 0), (248, 140), theme.gloom)
        + line(disc(hub, WHEEL_RADIUS), stage.sunk(theme, LINEN, 0.25).base, 8)
        + placed(line(wheel, iron.rim, 13), at=(-2, -2))
        + line(wheel, iron.base, 13)
        + line(disc(hub, WHEEL_RADIUS - 8), iron.shadow, 3)
        + stage.massive(theme, "M-150-4H-112L0 116 112-4h38L14 160H-14Z", oak, depth=4)
        + modelled(disc(hub, 24), theme.dimmed(BRASS))
        + circle(hub, 8, theme.gloom)
    )


def _car(theme: Theme) -> str:
    oak, silver = theme.dimmed(TIMBER), theme.dimmed(STEEL)
    case = "M-112 118V-64Q-60-70 0-112 60-70 112-64V118Q40 122 0 152-40 122-112 118Z"
    opening = round_arch((0, 100), 176, 166)
    cloche = modelled(
        "M-66 86a66 68 0 0 1 132 0Z" + disc((0, 12), 9),
        silver,
        line("M-48 66q4-28 30-36", silver.rim, 5),
        depth=14,
    )
    dinner = cloche + shape("M-80 86H80l-16 14H-64Z", silver.shadow)
    return (
        line("M-100-64L0-140 100-64" + disc((0, -144), 9), theme.dimmed(SLATE).rim, 5)
        + stage.massive(theme, case, oak, depth=6)
        + clipped(
            opening,
            shape(opening, theme.near),
            stage.stepped_glow((0, 50), (112, 116), theme.haze, 0.16),
            dinner,
        )
        + line(opening, theme.dimmed(BRASS).base, 4)
    )


def _weight(theme: Theme) -> str:
    iron = theme.dimmed(SLATE)
    bands = line("M-50 10q50 12 100 0M-50 44q50 12 100 0", iron.shadow, 3)
    body = "M-14-48Q-44-30-44 0V56Q0 96 44 56V0Q44-30 14-48Z"
    return line(disc((0, -60), 15), iron.base, 8) + stage.massive(theme, body, iron, bands)


def _hatch(theme: Theme) -> str:
    opening, oak = round_arch((0, 4), 104, 128), theme.dimmed(TIMBER)
    shutter = shape(rounded((-52, -130), (104, 56)), oak.base)
    shutter += stage.strokes("M0-130v56", oak.shadow, 104, "2 9")
    passage = stage.receding(opening, (0, -36), theme.near, theme.horizon)
    return stage.voussoirs(theme, opening, 30, 1) + passage + clipped(opening, shutter)
