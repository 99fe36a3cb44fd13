"""The Parcel Chute: a wall of slides, and the hopper that they all end in."""

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import oval
from assets.bakery.svg import box, line, placed, shape
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.rookery.furnishings import parcel
from assets.small_wiener.castle.theme import LINEN, TIMBER, Theme, mixed, modelled
from game.small_wiener.content.palette import BRASS


def recipes(theme: Theme) -> list[Sprite]:
    return [
        stage.lining(theme, "slides", (256, 128), _slides(theme)),
        stage.hanging(theme, "hopper", (400, 250), _hopper(theme)),
    ]


def _slides(theme: Theme) -> str:
    wood, paper = stage.sunk(theme, TIMBER, 0.5), stage.sunk(theme, BRASS, 0.4)
    packet = box((-16, -24), (32, 24), paper.base) + line("M0 0v-24M-15-12h30", paper.shadow, 2)
    slide = shape("M-256 64L256-192v14L-256 78Z", wood.base) + shape(
        "M-256 78L256-178v6L-256 84Z", theme.gloom
    )
    slide += stage.copies(placed(packet, turn=-26.6), ((-60, -34), (-20, -54), (70, -99)))
    post = box((-8, -128), (16, 128), wood.shadow)
    return (
        box((-128, -128), (256, 128), mixed(theme.gloom, theme.near, 0.4))
        + stage.copies(post, ((-128, 0), (0, 0), (128, 0)))
        + stage.copies(slide, ((0, -128), (0, 0), (0, 128)))
    )


def _hopper(theme: Theme) -> str:
    tin = theme.dimmed(theme.cloth)
    funnel = "M-140 64Q0 92 140 64L44 170v44Q0 226-44 214V170Z"
    seams = "M-132 78Q0 106 132 78M-44 172Q0 184 44 172M-70 92L-24 176M70 92L24 176"
    rivets = line(seams, tin.shadow, 3) + line(seams, tin.rim, 3, stroke_dasharray=".1 12")
    arrow = shape("M-11 110H7v24h13L-2 160l-22-26h13Z", stage.sunk(theme, LINEN, 0.2).base)
    heap = (
        (52, 36, (-72, 82), -18),
        (46, 40, (68, 82), 20),
        (60, 44, (-2, 80), 6),
        (40, 34, (-6, 238), 18),
    )
    parcels = "".join(placed(parcel(theme, *size), at=at, turn=turn) for *size, at, turn in heap)
    return (
        line("M-134 66V0M134 66V0", tin.shadow, 5)
        + modelled(oval((0, 64), (140, 20)), tin._replace(base=theme.gloom))
        + parcels
        + stage.massive(theme, funnel, tin, rivets, arrow)
    )
