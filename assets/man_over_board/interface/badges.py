"""The swimming badges: each a creature, facing right, on a scalloped patch."""

from collections.abc import Callable

from assets.bakery.curves import Point, toward
from assets.bakery.recipes import Sprite, within
from assets.bakery.svg import both_ways, circle, ellipse, line, shape
from assets.man_over_board.paper import DETAIL, PROP
from game.man_over_board.content import palette
from game.man_over_board.content.badges import BADGES

PATCH_RADIUS = 46
SCALLOPS = 20


def recipes() -> list[Sprite]:
    sprites = []
    for badge in BADGES:
        draw, field, rim = CREATURES[badge.name]
        frames = [_patch(field, rim) + DETAIL(draw())]
        sprites.append(Sprite(f"badge-{badge.name.lower()}", frames, within(PATCH_RADIUS + 14)))
    return sprites


def _patch(field: str, rim: str) -> str:
    turns = range(0, 360, 360 // SCALLOPS)
    scallops = (circle(toward((0, 0), turn, PATCH_RADIUS - 4), 7, rim) for turn in turns)
    stitches = circle(
        (0, 0), PATCH_RADIUS - 3, "none", stroke=palette.CREAM, stroke_width=1.4, stroke_dasharray=3
    )
    cloth = PROP(circle((0, 0), PATCH_RADIUS - 4, rim), *scallops)
    return cloth + stitches + circle((0, 0), PATCH_RADIUS - 7, field)


def _eye(at: Point, radius: float = 2.6) -> str:
    pupil = (at[0] + radius / 4, at[1])
    return circle(at, radius * 1.6, palette.SHIRT) + circle(pupil, radius, palette.INK)


def _limpet() -> str:
    rock = shape("M-31 22Q-24 10 0 12Q26 10 31 22Q18 38 0 38Q-18 38-31 22Z", palette.SLATE)
    shell = shape("M-26 6Q-14-2-3-24Q0-28 3-24Q14-2 26 6Q0 12-26 6Z", palette.KHAKI)
    ribs = both_ways(line("M1-20L7 7M3-18L17 5", palette.AUBURN, 1.6))
    return rock + _eye((-6, 12), 2.2) + _eye((6, 12), 2.2) + shell + ribs


def _tadpole() -> str:
    tail = shape("M2-8Q-12-14-18-2Q-24 8-35 0Q-27 20-13 10Q-6 4 4 12Z", palette.KELP)
    smile = line("M17 8Q22 9 25 5", palette.FOAM, 1.6)
    return tail + ellipse((12, 1), (17, 14), palette.KELP) + _eye((18, -4)) + smile


def _duckling() -> str:
    body = shape("M-28-2Q-16 4 0 2Q22 0 22 14Q20 26-2 26Q-26 26-28-2Z", palette.MUSTARD)
    bill = shape("M18-14L32-10L18-5Z", palette.TIE)
    wing = shape("M-16 9Q-4 6 8 11Q2 22-8 19Z", palette.GOLD)
    head = circle((8, -11), 13, palette.MUSTARD) + line("M6-23Q4-29 0-29", palette.MUSTARD, 3)
    return body + bill + wing + head + _eye((12, -14), 2.2)


def _frog() -> str:
    half = (
        ellipse((20, 22), (10, 4.5), palette.KELP)
        + circle((13, -14), 10, palette.GRASS)
        + ellipse((0, 4), (28, 19), palette.GRASS)
    )
    mouth = line("M-18 4Q0 17 18 4", palette.ABYSS, 2.2)
    return both_ways(half) + _eye((-13, -16), 3.4) + _eye((13, -16), 3.4) + mouth


def _otter() -> str:
    ears = both_ways(circle((21, -17), 6, palette.COCOA))
    head = ellipse((0, 0), (26, 23), palette.AUBURN) + ellipse((0, 10), (19, 13), palette.SAND)
    nose = shape("M-6 0H6Q5 7 0 7Q-5 7-6 0Z", palette.INK)
    muzzle = both_ways(line("M0 6Q1 15 8 12M14 7L31 4M14 11L30 14", palette.COCOA, 1.4))
    return ears + head + nose + muzzle + _eye((-11, -7), 2.4) + _eye((11, -7), 2.4)


def _seal() -> str:
    body = shape(
        "M-33 8L-24 16Q-4 14 0-8Q4-18 13-17L20-22Q26-14 22-4Q26 26 0 27Q-14 27-24 22L-31 24Z",
        palette.SLATE,
    )
    flipper = shape("M4 12Q14 14 20 28Q6 30 4 12Z", palette.FATHOM)
    ball = circle((13, -28), 7, palette.TIE) + line("M7-30Q13-25 19-30", palette.SHIRT, 2)
    return body + flipper + ball + _eye((12, -8), 2)


def _penguin() -> str:
    limbs = ellipse((9, 29), (8, 3.5), palette.MUSTARD) + shape(
        "M14-8Q30 2 29 16Q18 12 14 2Z", palette.INK
    )
    body = ellipse((0, 0), (18, 29), palette.INK) + ellipse((0, 9), (12.5, 18), palette.SHIRT)
    beak = shape("M-5-11H5L0-3Z", palette.MUSTARD)
    return both_ways(limbs) + body + _eye((-6, -16), 2) + _eye((6, -16), 2) + beak


def _dolphin() -> str:
    body = shape(
        "M-20 14Q-18-12 0-17L-5-28Q6-27 11-18Q26-16 28-3L35 3Q30 7 22 3Q16 4 13 3L7 13L4 2"
        "Q-10 4-15 17L-8 27L-19 22L-29 23Z",
        palette.FATHOM,
    )
    return body + line("M-13 9Q-4-3 18 0", palette.CREASE, 2.4) + _eye((20, -7), 1.8)


def _shark() -> str:
    body = shape(
        "M-35-15L-22-3Q-14-10-4-11L-4-27Q6-22 10-11Q26-9 36 0Q28 15 4 14L-4 24L-6 12"
        "Q-16 9-22 4L-33 13L-29 0Z",
        palette.SLATE,
    )
    jaws = shape("M12 4L32 3Q26 12 16 11Z", palette.WINE)
    teeth = shape("M12 4L15 9L18 4L21 9L24 4L27 8L30 3Z", palette.SHIRT)
    gills = line("M2-4V4M6-4V4", palette.FATHOM, 1.4)
    return body + jaws + teeth + gills + _eye((20, -3), 1.7)


def _marlin() -> str:
    sail = shape("M-18 2Q-16-18 6-26Q4-14 12-7Z", palette.VIOLET)
    body = shape(
        "M-35-4L-24 7Q-6-10 16-8L38-15L20-2Q8 12-4 13L-8 22L-10 13L-23 12L-27 25L-29 11Z",
        palette.ABYSS,
    )
    return sail + body + line("M-18 9Q0 8 14 0", palette.MINT, 2) + _eye((11, -4), 1.6)


def _kraken() -> str:
    arms = line(
        "M3 8Q4 26 11 28Q17 28 14 22M9 8Q18 20 25 17Q30 13 25 10M12 4Q28 4 29-8Q28-15 23-12",
        palette.WINE,
        5,
    )
    mantle = shape("M0-33Q20-24 16 2Q14 13 0 13Q-14 13-16 2Q-20-24 0-33Z", palette.WINE)
    brows = both_ways(line("M3-5L12-9", palette.INK, 2.4))
    return both_ways(arms) + mantle + _eye((-7, -1)) + _eye((7, -1)) + brows


CREATURES: dict[str, tuple[Callable[[], str], str, str]] = {
    "Limpet": (_limpet, palette.FOAM, palette.DUNE),
    "Tadpole": (_tadpole, palette.LIME, palette.KELP),
    "Duckling": (_duckling, palette.MINT, palette.TEAL),
    "Frog": (_frog, palette.CREAM, palette.GRASS),
    "Otter": (_otter, palette.MINT, palette.AUBURN),
    "Seal": (_seal, palette.FOAM, palette.DEEP),
    "Penguin": (_penguin, palette.CREASE, palette.FATHOM),
    "Dolphin": (_dolphin, palette.GOLD, palette.CORAL),
    "Shark": (_shark, palette.FOAM, palette.ABYSS),
    "Marlin": (_marlin, palette.APRICOT, palette.PLUM),
    "Kraken": (_kraken, palette.GOLD, palette.MUSTARD),
}
"""Each with the colours of its patch's field and rim."""
