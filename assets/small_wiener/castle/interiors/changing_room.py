"""The Changing Room: curtained cubicles, and a striped tent with a very long costume in it."""

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, round_arch
from assets.bakery.svg import both_ways, box, circle, clipped, line, shape
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.theme import LINEN, Theme, mixed, modelled
from game.small_wiener.content.palette import BRASS

DRAWN = "M-44-200H44V-26q-11 6-22 0t-22 0-22 0-22 0Z"
TIED_BACK = "M-44-200H30Q20-120-28-92l10 66h-26Z"
COSTUME = "M-14-186q14 12 28 0l26 14-8 20-12-5V-78l6 34H6L0-64l-6 20h-20l6-34v-79l-12 5-8-20Z"


def recipes(theme: Theme) -> list[Sprite]:
    return [
        stage.lining(
            theme, "cubicles", (128, 352), *(_cubicle(theme, each) for each in (DRAWN, TIED_BACK))
        ),
        stage.standing(theme, "bathing-tent", (360, 320), _tent(theme)),
    ]


def _cubicle(theme: Theme, curtain: str) -> str:
    cloth, opening = stage.sunk(theme, theme.cloth, 0.25), round_arch((0, -28), 88, 204)
    folds = stage.strokes("".join(f"M{x}-200V0" for x in range(-33, 44, 22)), cloth.shadow, 7)
    stool = shape("M0-28l4-30h-6v-6h40v6h-6l4 30h-6l-4-30H10L6-28Z", theme.middle)
    rail = stage.strokes("M-44-200H44", stage.sunk(theme, BRASS, 0.2).rim, 3)
    fanlight = line("M0-200l-26-22M0-200v-32M0-200l26-22", theme.near, 3)
    return stage.recess(
        theme,
        opening,
        stool,
        box((-44, -236), (88, 36), theme.middle),
        fanlight,
        modelled(curtain, cloth, folds),
        rail,
    )


def _tent(theme: Theme) -> str:
    canvas, dye = stage.sunk(theme, LINEN, 0.22), stage.sunk(theme, theme.cloth, 0.12)
    roof, walls = "M0-300Q50-240 156-214H-156Q-50-240 0-300Z", "M-140-216H140L164 0H-164Z"
    door = "M30-208Q50-110 96-84L104 0H-104L-96-84Q-50-110-30-208Z"
    gores = "".join(f"M0-304L{x}-212h26Z" for x in range(-143, 156, 52))
    stripes = "".join(f"M{x * 0.88}-216h23L{x + 30} 0h-30Z" for x in range(-165, 170, 60))
    valance = "".join(
        shape(f"M{x}-215v10a13 13 0 0 0 26 0v-10Z", dye.rim if x % 52 else canvas.rim)
        for x in range(-156, 156, 26)
    )
    spots = stage.copies(
        circle((0, 0), 4, dye.base), ((7 * (-1) ** row, -166 + 12 * row) for row in range(10))
    )
    return (
        stage.massive(
            theme,
            walls,
            canvas,
            shape(stripes, dye.base),
            box((-170, -216), (340, 34), theme.gloom, opacity=0.35),
        )
        + line(door, canvas.shadow, 8)
        + clipped(
            door,
            shape(door, theme.gloom),
            stage.stepped_glow((0, -70), (100, 110), theme.far, 0.16),
            line("M0-210v26", theme.far, 2),
            modelled(COSTUME, canvas, spots),
        )
        + both_ways(line("M94-86l50-8" + disc((146, -94), 4), theme.dimmed(BRASS).rim, 4))
        + stage.massive(theme, roof, canvas, shape(gores, dye.base), depth=4)
        + valance
        + circle((0, -304), 8, mixed(BRASS, theme.middle, 0.5))
    )
