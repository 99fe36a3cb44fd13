"""The Pigeonholes: three storeys of them, a round window, the founder, and the backlog."""

from random import Random

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, round_arch, spokes
from assets.bakery.svg import box, circle, clipped, line, placed, shape
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.ranks import billows
from assets.small_wiener.castle.rookery.distance import SUNRISE
from assets.small_wiener.castle.rookery.post import letter
from assets.small_wiener.castle.theme import LINEN, TIMBER, Theme, mixed, modelled
from game.small_wiener.content.palette import SLATE

PIGEON = "M-22-8L-9-14Q-2-20 4-21 3-32 11-32q6 0 7 6l5 2-6 2Q22-2 4 0H-6Z"


def recipes(theme: Theme) -> list[Sprite]:
    cases = (_case(theme, Random(seed)) for seed in (1, 2, 3))
    return [
        stage.lining(theme, "pigeonholes", (208, 256), *cases),
        stage.mounted(theme, "oculus", (300, 300), _oculus(theme)),
        stage.standing(theme, "founder", (340, 330), _founder(theme)),
        stage.standing(theme, "letter-drift", (270, 120), _drift(theme)),
    ]


def _case(theme: Theme, chance: Random) -> str:
    wood, paper = stage.sunk(theme, TIMBER, 0.55), stage.sunk(theme, LINEN, 0.72)
    lodger = placed(shape(PIGEON, paper.base), circle((12, -27), 1.5, theme.gloom), scale=0.9)
    scrolls = line("M-10-2L-4-26M0-2l8-22", paper.base, 5)
    contents = (
        "",
        "",
        lodger,
        scrolls,
        letter(paper, (0, -12), -14, 1.5),
        letter(paper, (0, -9), 0, 1.5),
    )
    hole = shape(round_arch((0, 0), 44, 50), theme.gloom)
    holes = "".join(
        placed(hole, chance.choice(contents), at=(x, y - 32 * (x == 0)))
        for x in (-58, 0, 58)
        for y in range(-6, -256, -64)
        if x or y > -190
    )
    post = box((-11, -256), (22, 256), wood.base) + box((7, -256), (4, 256), wood.shadow)
    face = box((-104, -256), (208, 256), mixed(wood.base, wood.shadow, 0.5))
    return (
        face
        + holes
        + stage.copies(hole, ((0, -230), (0, 26)))
        + stage.copies(post, ((-104, 0), (104, 0)))
    )


def _oculus(theme: Theme) -> str:
    oak, glass = theme.dimmed(TIMBER), disc((0, 0), 118)
    dawn = stage.stepped_glow((20, 80), (190, 170), mixed(theme.haze, SUNRISE, 0.6), 0.15)
    clouds = shape(billows(-130, 130, 112, 34, Random(2)), theme.far)
    bars = disc((0, 0), 44) + spokes((0, 0), 44, 120, range(0, 360, 45))
    return (
        stage.massive(theme, disc((0, 0), 140), oak, depth=6)
        + clipped(glass, shape(glass, theme.far), dawn, clouds)
        + line(bars + glass, theme.near, 6)
        + stage.copies(placed(shape(PIGEON, theme.near), scale=1.1), ((-88, -2), (76, -2)))
    )


def _founder(theme: Theme) -> str:
    stone, paper = stage.sunk(theme, SLATE, 0.12), stage.sunk(theme, LINEN, 0.25)
    bird = "M-160-110L-70-160Q-24-204 18-214 6-306 70-306q42 0 48 42l30 14-34 12Q160-110 40-76H-40Z"
    wing = modelled(
        "M50-176Q40-96-120-112-50-130-20-176 20-204 50-176Z",
        stone,
        line("M-60-122q50 0 70-26M-34-146q30-2 44-22", stone.shadow, 3),
        depth=8,
    )
    cap = modelled("M34-294l-8-22q36-20 76-4l2 20 24 10Z", theme.dimmed(theme.cloth))
    return (
        stage.strokes("M-6-80v40M30-80v40", stone.shadow, 10)
        + stage.massive(theme, "M-100 0Q-90-56 10-56T120 0Z", stone)
        + stage.massive(theme, bird, stone, line("M16-214q50 30 104 4", stone.shadow, 8), depth=18)
        + wing
        + cap
        + circle((88, -270), 6, theme.gloom)
        + letter(paper, (140, -228), 24, 2.4)
    )


def _drift(theme: Theme) -> str:
    chance, heap = Random(6), "M-130 0Q-70-20-40-78-10-120 24-74 60-20 130 0Z"
    papers = (stage.sunk(theme, LINEN, 0.58), stage.sunk(theme, LINEN, 0.44))
    letters = "".join(
        letter(
            chance.choice(papers), (x + chance.randint(-4, 4), y), chance.choice((-24, 0, 20)), 1.4
        )
        for y, reach in ((-88, 8), (-70, 30), (-52, 44), (-34, 66), (-12, 100))
        for x in range(-reach - 4, reach, 27)
    )
    return shape(heap, papers[0].shadow) + letters
