"""The Larder: cold vaults hung with onions, the catch, the cheeses and the churns."""

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, oval, round_arch
from assets.bakery.svg import box, circle, clipped, line, placed, shape
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.theme import COPPER, LINEN, Theme, mixed, modelled
from game.small_wiener.content.palette import HAZE, STEEL, WINE

SALMON = (
    "M0 70L-40 36q26-2 40 10 14-12 40-10L10 78Q26 110 34 140l22 30-18 6Q44 250 0 300-46 250-38 190"
    "l-18-4 20-34Q-28 110-10 78Z"
)
RIPE = "#F0DC64"
CHURN = "M-46 0V-92l20-34v-16l-8-8q34-22 68 0l-8 8v16l20 34V0Z"


def recipes(theme: Theme) -> list[Sprite]:
    vaults = (_vault(theme, lean) for lean in (-30, 30))
    return [
        stage.lining(theme, "cold-vaults", (208, 352), *vaults),
        stage.hanging(theme, "catch", (330, 310), _catch(theme)),
        stage.standing(theme, "cheeses", (370, 200), _cheeses(theme)),
        stage.standing(theme, "churns", (260, 200), _churns(theme)),
    ]


def _vault(theme: Theme, lean: int) -> str:
    opening, chill = round_arch((0, 4), 156, 216), mixed(theme.cloth, theme.gloom, 0.55)
    skin = stage.sunk(theme, COPPER, 0.35)
    onion = modelled("M0-10q10 6 9 12a9 7 0 0 1-18 0q-1-6 9-12Z", skin, depth=3)
    plait = line("M0-352V-200", skin.shadow, 2)
    plait += stage.copies(onion, ((6 * (-1) ** row, -214 + 12 * row) for row in range(9)))
    vent = round_arch((0, -262), 56, 56)
    return (
        stage.voussoirs(theme, opening, 28)
        + stage.receding(opening, (lean, -50), theme.gloom, chill)
        + stage.recess(theme, vent, stage.strokes("M0-320v60", chill, 56, "6 5"))
        + box((-104, -12), (208, 12), theme.gloom)
        + stage.copies(plait, ((-104, 0), (104, 0)))
    )


def _catch(theme: Theme) -> str:
    skin = theme.dimmed(mixed(HAZE, theme.cloth, 0.4))
    scales = "".join(
        f"M{-30 + row % 2 * 8} {120 + row * 16}" + "q8-12 16 0" * 4 for row in range(7)
    )
    markings = line(scales, skin.shadow, 2) + line(
        "M-36 232q34 22 70 0M0 300l-6-22", skin.shadow, 3
    )
    markings += circle((10, 262), 7, skin.rim) + circle((10, 262), 3, theme.gloom)
    fish = line("M0 0V74", theme.horizon, 3) + stage.massive(
        theme, SALMON, skin, markings, depth=10
    )
    return stage.copies(placed(fish, scale=0.74), ((-108, 0), (108, 0))) + fish


def _cheeses(theme: Theme) -> str:
    paste, rind = stage.sunk(theme, RIPE, 0.38), stage.sunk(theme, WINE, 0.2)
    wedge = "M-170 0V-40L10-150q40 6 60 34V0Z"
    eyes = ((-120, -24, 13), (-64, -56, 20), (-20, -14, 16), (14, -78, 22), (56, -30, 12))
    holes = "".join(
        circle((x, y), size, paste.shadow)
        + clipped(
            disc((x, y), size), circle((x + 5, y + 5), size, mixed(paste.base, paste.shadow, 0.5))
        )
        for x, y, size in eyes
    )
    top = shape("M-170-40L10-150q40 6 60 34Z", mixed(paste.base, paste.rim, 0.6))
    stamp = line(disc((76, -96), 66), rind.shadow, 3) + shape("M76-96L150-160l30 70Z", paste.base)
    return stage.massive(theme, disc((76, -96), 96), rind, stamp) + stage.massive(
        theme, wedge, paste, top, holes, depth=4
    )


def _churns(theme: Theme) -> str:
    tin = stage.sunk(theme, STEEL, 0.25)
    hoops = line("M-46-90q46 10 92 0M-46-16q46 10 92 0M-26-126q26 6 52 0", tin.shadow, 4)
    badge = shape(oval((-4, -50), (18, 13)), stage.sunk(theme, LINEN, 0.2).base)
    churn = line("M-28-122q-26-4-18 26M28-122q26-4 18 26", tin.shadow, 4)
    churn += stage.massive(theme, CHURN, tin, hoops, badge)
    return placed(churn, scale=1.2) + stage.copies(placed(churn, scale=0.8), ((-82, 0), (80, 0)))
