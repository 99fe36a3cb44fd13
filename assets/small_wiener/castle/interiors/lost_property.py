"""Lost Property: hats and umbrellas with their tickets, a heap of luggage, and an odd sock."""

from random import Random

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import oval, round_arch, rounded
from assets.bakery.svg import box, line, placed, shape
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.theme import COPPER, LINEN, TIMBER, Theme, modelled
from game.small_wiener.content.palette import AMBER, BRASS, MOSS

UNCLAIMED = (
    "M-2 20V8a6 6 0 1 1 12 0H7a3 3 0 0 0-6 0V20l9 4L1 66v8h-2v-8l-9-42Z",
    "M-22 40q8-4 10-8L-14 4H14L12 32q2 4 10 8Z",
    "M-8 4H8V36l12 10q2 14-12 10L-8 42Z",
    "M-10 4H10v14l8-6 5 5-11 15q2 20-12 20T-12 30Z",
)
"""An umbrella, a hat, a sock and a mitten, each hanging from the origin."""


def recipes(theme: Theme) -> list[Sprite]:
    closets = (_closet(theme, Random(seed)) for seed in (1, 2, 3))
    return [
        stage.lining(theme, "unclaimed", (192, 320), *closets),
        stage.standing(theme, "luggage", (440, 310), _luggage(theme)),
        stage.hanging(theme, "odd-sock", (180, 280), _sock(theme)),
    ]


def _closet(theme: Theme, chance: Random) -> str:
    ticket = box((9, 6), (7, 10), stage.sunk(theme, LINEN, 0.45).base)
    things = ""
    for y in (-250, -170, -90):
        things += box((-80, y), (160, 3), stage.sunk(theme, TIMBER).base)
        for x, outline in zip((-48, 0, 48), chance.sample(UNCLAIMED, 3), strict=True):
            dye = stage.sunk(theme, chance.choice((COPPER, MOSS, theme.cloth)), 0.52)
            things += placed(shape(outline, dye.base), ticket, at=(x, y))
    return stage.recess(theme, round_arch((0, 0), 156, 300), things)


def _trunk(theme: Theme, width: int, height: int, colour: str) -> str:
    hide, half = stage.sunk(theme, colour, 0.22), width // 2
    straps = stage.strokes(f"M{24 - half} 0V{-height}M{half - 28} 0V{-height}", hide.shadow, 9)
    straps += line(f"M{-half} {18 - height}H{half}", hide.shadow, 2)
    straps += box((-7, 12 - height), (12, 15), theme.dimmed(BRASS).rim)
    label = shape(oval((12, -18), (14, 9)), theme.dimmed(LINEN).base)
    return stage.massive(
        theme, rounded((-half, -height), (width, height), 12), hide, straps, label, depth=7
    )


def _luggage(theme: Theme) -> str:
    silk, brass = theme.dimmed(theme.cloth), stage.sunk(theme, AMBER, 0.22)
    canopy = "M-130 0Q-110-92 0-92T130 0q-32-22-65 0-32-22-65 0-32-22-65 0-32-22-65 0Z"
    gores = shape("M0-92Q-60-70-65 0H0ZM0-92Q60-70 65 0H130Q110-92 0-92Z", silk.shadow)
    umbrella = line("M0-104V150", brass.shadow, 6) + stage.massive(
        theme, canopy, silk, gores, depth=5
    )
    horn = modelled("M-8 0Q-8-70-46-104H46Q8-70 8 0Z", brass, depth=8)
    horn += shape(oval((0, -104), (46, 12)), brass.shadow, stroke=brass.rim, stroke_width=3)
    heap = (
        ((170, 84), TIMBER, (-110, 4), -4),
        ((150, 70), MOSS, (122, 6), 7),
        ((130, 66), COPPER, (-76, -76), -13),
        ((120, 96), theme.cloth, (14, 4), 3),
        ((96, 52), BRASS, (52, -84), 17),
    )
    trunks = (placed(_trunk(theme, *size, hide), at=at, turn=turn) for size, hide, at, turn in heap)
    return (
        placed(umbrella, at=(-44, -200), turn=-16)
        + placed(horn, at=(104, -60), turn=24)
        + "".join(trunks)
    )


def _sock(theme: Theme) -> str:
    wool, darn = stage.sunk(theme, COPPER, 0.25), stage.sunk(theme, LINEN, 0.3)
    sock = "M-62 44H14L10 176l56 44q20 20 4 40-16 14-40 0L-48 212q-16-12-12-34Z"
    hoops = stage.strokes("M-24 76V180", darn.base, 100, "14 18") + shape(
        oval((-54, 200), (28, 28)) + oval((62, 248), (28, 28)), darn.base
    )
    ribs = stage.strokes("M-60 56H14", wool.shadow, 24, "2 6")
    pegs = line("M-48 0V50M0 0V50", theme.dimmed(TIMBER).rim, 4)
    return stage.massive(theme, sock, wool, hoops, ribs, depth=10) + pegs
