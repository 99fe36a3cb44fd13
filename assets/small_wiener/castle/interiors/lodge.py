"""The Doorcat's Lodge: the great door that he keeps, its cat flap, and every key but the one."""

from random import Random

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, oval, pointed_arch, round_arch
from assets.bakery.svg import both_ways, box, circle, clipped, line, placed, shape
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.theme import TIMBER, Theme, mixed, modelled
from game.small_wiener.content.palette import BRASS

CAT_FLAP = "M-38 0V-62l-4-42 26 18q16-5 32 0l26-18-4 42V0Z"


def recipes(theme: Theme) -> list[Sprite]:
    boards = (_key_board(theme, Random(seed)) for seed in (1, 2))
    return [
        stage.lining(theme, "key-boards", (128, 320), *boards),
        stage.standing(theme, "great-door", (380, 320), _door(theme)),
        stage.standing(theme, "porters-chair", (150, 200), _chair(theme)),
    ]


def _key_board(theme: Theme, chance: Random) -> str:
    wood, brass = stage.sunk(theme, TIMBER, 0.45), stage.sunk(theme, BRASS, 0.3)
    hooks = [(x, y) for x in (-26, 0, 26) for y in (-214, -174, -134)]
    key = line(disc((0, 5), 5) + "M0 10v19h6M0 23h5", brass.rim, 2.4)
    keys = stage.copies(key, chance.sample(hooks, 7))
    panel = box((0, 0), (48, 52), wood.shadow) + box((3, 3), (45, 49), mixed(*wood[:2], 0.4))
    return (
        stage.recess(theme, pointed_arch((0, -94), 88, 176, 50), keys)
        + box((-64, -76), (128, 76), wood.base)
        + stage.copies(panel, ((-56, -64), (8, -64)))
    )


def _door(theme: Theme) -> str:
    oak, iron = theme.dimmed(TIMBER), theme.dimmed(theme.far)
    opening = pointed_arch((0, 8), 260, 280, 130)
    planks = stage.strokes("".join(f"M{x} 0V-280" for x in range(-104, 105, 26)), oak.shadow, 2)
    hinge = shape("M-130-8h76l10-9 26 17-26 17-10-9h-76Z", theme.near) + line(
        "M-118 0h80", iron.rim, 4, stroke_dasharray=".1 16"
    )
    half = stage.copies(hinge, ((0, -176), (0, -122))) + placed(hinge, at=(-34, -40))
    half += line(disc((-20, -142), 10), theme.dimmed(BRASS).rim, 3)
    face = line(
        "M-22-62q7 7 14 0M8-62q7 7 14 0M-12-44l-20-4m20 10l-20 4M12-44l20-4M12-38l20 4",
        theme.near,
        2.4,
    )
    face += shape("M-5-50H5L0-43Z", theme.near)
    return (
        stage.voussoirs(theme, opening, 88, 0.5)
        + stage.voussoirs(theme, opening, 42, 1)
        + clipped(
            opening,
            shape(opening, oak.shadow),
            placed(shape(opening, oak.base), at=(14, 16)),
            planks + both_ways(half) + stage.strokes("M0 0V-280", theme.horizon, 2),
        )
        + line(CAT_FLAP, theme.near, 12)
        + shape(CAT_FLAP, theme.dimmed(BRASS).base, stroke=theme.horizon, stroke_width=2)
        + face
    )


def _chair(theme: Theme) -> str:
    plush, wool = stage.sunk(theme, theme.growth.base, 0.1), theme.dimmed(BRASS)
    hood = (
        "M-46 0l4-18q-14-4-14-40l8-20q-10-112 48-112T48-78l8 20q0 36-14 40l4 18H34L28-16H-28L-34 0Z"
    )
    buttons = [(x, y) for x in (-16, 0, 16) for y in range(-140 + abs(x) // 2, -70, 20)]
    return (
        stage.massive(theme, hood, plush, depth=7)
        + shape(round_arch((0, -50), 68, 122), mixed(plush.shadow, theme.gloom, 0.5))
        + stage.copies(circle((0, 0), 2, plush.base), buttons)
        + modelled(oval((0, -50), (38, 13)), plush)
        + modelled(
            disc((6, -72), 14), wool, line("M-8-78q16-4 24 12M-8-70q10 0 16 12", wool.shadow, 2)
        )
        + line("M16-64q10 30-6 44t40 18", wool.base, 2)
    )
