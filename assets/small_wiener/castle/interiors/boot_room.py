"""The Boot Room: a wall of boots in pairs, and one that no foot in the castle would fill."""

from random import Random

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import round_arch
from assets.bakery.svg import circle, line, placed, shape
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.theme import COPPER, LINEN, TIMBER, Theme, mixed, modelled
from game.small_wiener.content.palette import BRASS, MOSS

WELLINGTON = "M-12 0V-38H3v24q14 2 14 10V0H-2v-3h-3v3Z"
SLIPPER = "M-12 0V-22H1q2 8 10 10 8 2 8 12H-2v-3h-3v3Z"
GREAT_BOOT = (
    "M-130-30Q-142-90-124-150L-134-350q70 22 140-8l10-22q18 0 14 26L20-190Q34-136 92-124"
    "q60 10 58 94Z"
)
SOLE_Y = 300
"""It comes through the ceiling, and stops well above the pit, lest it be taken for a floor."""


def recipes(theme: Theme) -> list[Sprite]:
    racks = (_rack(theme, Random(seed)) for seed in (1, 2, 5))
    return [
        stage.lining(theme, "boot-racks", (144, 192), *racks),
        stage.hanging(
            theme, "great-boot", (330, SOLE_Y), placed(_great_boot(theme), at=(0, SOLE_Y))
        ),
    ]


def _rack(theme: Theme, chance: Random) -> str:
    drawing = shape("M-72 0V-192H72V0Z", stage.sunk(theme, TIMBER, 0.55).base)
    for place in ((x, y) for x in (-36, 36) for y in (-4, -68, -132)):
        leather = stage.sunk(theme, chance.choice((COPPER, MOSS, theme.cloth, BRASS)), 0.34)
        boot = modelled(chance.choice((WELLINGTON, WELLINGTON, SLIPPER)), leather, depth=2)
        pair = stage.copies(boot, ((6, 0), (-12, 0))[: chance.choice((1, 2, 2, 2))])
        drawing += placed(shape(round_arch((0, 0), 62, 56), theme.gloom), pair, at=place)
    return drawing


def _great_boot(theme: Theme) -> str:
    leather, lace = theme.dimmed(mixed(MOSS, theme.growth.base, 0.3)), theme.dimmed(LINEN)
    seams = (
        "M-134-318q70 22 150-8M-128-140q70 10 76 110M84-126q-26 40-14 96M-30-330L-24-180q6 50 60 66"
    )
    eyelets = [(-8, y) for y in range(-300, -170, 32)] + [(6, -156)]
    laces = "".join(f"M{x} {y}l32-14M{x} {y}l32 14" for x, y in eyelets)
    eyelet = circle((0, 0), 7, theme.dimmed(BRASS).rim) + circle((0, 0), 3, theme.gloom)
    polish = line("M-108-300l6 130M100-106q26 6 32 34", leather.rim, 7)
    polish += line("M-122-150q30 14 60 4M-118-128q22 8 44 2", leather.shadow, 4)
    sole = "M-136-44H154v26Q100-4 20-10L-50-24V0h-82Z"
    return (
        stage.massive(
            theme,
            GREAT_BOOT,
            leather,
            line(seams, leather.shadow, 3, stroke_dasharray="8 7"),
            polish,
            depth=22,
        )
        + stage.copies(eyelet, eyelets)
        + line(laces + "M24-314q60-40 56-4t-56 4q50 30 40 96", lace.base, 5)
        + modelled(sole, stage.sunk(theme, TIMBER, 0.2))
    )
