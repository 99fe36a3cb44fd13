"""The Smokehouse: rank behind rank of hams in the smoke, and the hearth that makes it."""

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, oval, round_arch
from assets.bakery.svg import box, clipped, line, placed, shape
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.ranks import plume
from assets.small_wiener.castle.theme import COPPER, LINEN, TIMBER, Theme, mixed, modelled
from game.small_wiener.content.palette import SCARF

HAM = "M-9 0H9V24Q56 70 54 122 50 170 0 170T-54 122Q-56 70-9 24Z"
BAY = 320


def recipes(theme: Theme) -> list[Sprite]:
    return [
        stage.lining(theme, "smoke", (BAY, 352), _smoke(theme)),
        stage.hanging(theme, "great-ham", (170, 270), placed(_ham(theme, 20), scale=1.3)),
        stage.hanging(theme, "ham", (110, 200), placed(_ham(theme, 50), scale=0.8)),
        stage.standing(theme, "hearth", (340, 256), _hearth(theme)),
    ]


def _smoke(theme: Theme) -> str:
    ash = mixed(theme.far, theme.stone.rim, 0.35)
    drawing = ""
    for y, thickness in ((-70, 0.14), (-140, 0.28), (-210, 0.42), (-280, 0.56)):
        swell = f"M{-BAY + y} {y}" + "q40 30 80 0t80 0" * 5 + f"V-360H{-BAY}Z"
        drawing += shape(swell, mixed(stage.plaster(theme), ash, thickness))
    for scale, pitch, y, distance in ((0.24, 40, -190, 0.24), (0.42, 80, -286, 0.1)):
        tint = mixed(theme.near, ash, distance * 0.5)
        ham = line(f"M0 0V{-352 - y}", tint, 2) + placed(shape(HAM, tint), scale=scale)
        places = ((x, y + x // pitch % 2 * 14) for x in range(-BAY // 2, BAY // 2 + 1, pitch))
        drawing += stage.copies(ham, places)
    post = modelled(
        "M-11 0V-250L-90-352h26l53 68v-70h22v70l53-68h26L11-250V0Z", stage.sunk(theme, TIMBER, 0.45)
    )
    joist = box((-BAY // 2, -352), (BAY, 16), theme.gloom)
    return drawing + joist + stage.copies(post, ((-BAY // 2, 0), (BAY // 2, 0)))


def _ham(theme: Theme, drop: int) -> str:
    meat, bone = stage.sunk(theme, mixed(COPPER, SCARF, 0.4), 0.2), theme.dimmed(LINEN)
    net = "".join(f"M-60 {y}q60 20 120 70M60 {y}q-60 20-120 70" for y in range(0, 150, 30))
    knuckle = modelled("M-6 20V0H6V20Z" + disc((-6, -2), 8) + disc((6, -2), 8), bone, depth=2)
    joint = stage.massive(theme, HAM, meat, line(net, meat.shadow, 1.6), depth=12)
    return line(f"M0 0V{drop}", theme.gloom, 4) + placed(
        knuckle, placed(joint, at=(0, 12)), at=(0, drop)
    )


def _hearth(theme: Theme) -> str:
    copper, wood = stage.sunk(theme, COPPER, 0.2), stage.sunk(theme, TIMBER, 0.4)
    mouth = round_arch((0, 4), 190, 128)
    hood = "M-56-260H56q6 70 100 96v22Q0-164-156-142v-22q94-26 100-96Z"
    seams = line(
        "M-24-256Q-30-190-76-156M24-256Q30-190 76-156M-156-164Q0-186 156-164", copper.shadow, 3
    )
    fumes = "".join(plume((x, -20), 100, theme.haze, 0.25) for x in (-50, 0, 46))
    logs = "".join(
        modelled(oval((x, y), (34, 10)), wood) for x, y in ((-36, -8), (36, -8), (0, -22))
    )
    return (
        box((-140, -160), (280, 160), theme.middle)
        + stage.voussoirs(theme, mouth, 52, 1)
        + clipped(
            mouth,
            shape(mouth, theme.near),
            stage.stepped_glow((0, 0), (120, 116), theme.haze, 0.26),
            fumes,
            logs,
        )
        + stage.massive(theme, hood, copper, seams)
    )
