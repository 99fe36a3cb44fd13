"""The Undercroft: aisles that go back into the dark, a long knight's tomb, and a fallen bell."""

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import pointed_arch
from assets.bakery.svg import box, line, placed, shape
from assets.small_wiener.castle.furnishings import BONE
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.theme import Theme, mixed, modelled
from game.small_wiener.content.palette import BRASS, SLATE

EFFIGY = (
    "M-176-104q-6-12 8-15l34-10q8-24 34-24 20 0 28 16Q20-152 112-142q30 2 36 22 26-6 34-40"
    "q10 46-30 62l2 14H88v-10H-50v10h-88v-10l16-4Z"
)


def recipes(theme: Theme) -> list[Sprite]:
    aisles = (_aisle(theme, lean) for lean in (46, -40))
    return [
        stage.lining(theme, "aisles", (256, 288), *aisles),
        stage.standing(theme, "tomb", (420, 230), placed(_tomb(theme), scale=1.05)),
        stage.standing(theme, "fallen-bell", (260, 240), _bell(theme)),
        Sprite(f"{theme.name}-moonbeam", [_moonbeam(theme)], Bounds(-30, 0, 210, 288)),
    ]


def _aisle(theme: Theme, lean: int) -> str:
    opening = pointed_arch((0, 4), 204, 262, 130)
    stone = stage.sunk(theme, SLATE, 0.4)
    pier = modelled("M-26 0v-14l8-10V-126l-12-18v-8h60v8l-12 18V-24l8 10V0Z", stone, depth=8)
    pier += stage.strokes("M-6-28v-96M5-28v-96", stone.shadow, 2)
    return (
        stage.voussoirs(theme, opening, 36)
        + stage.receding(opening, (lean, -50), theme.gloom, mixed(theme.middle, theme.far, 0.6), 6)
        + stage.copies(pier, ((-128, 0), (128, 0)))
    )


def _tomb(theme: Theme) -> str:
    stone, marble = theme.dimmed(SLATE), theme.dimmed(theme.haze)
    niche = shape(pointed_arch((0, -18), 30, 46, 20), stone.shadow)
    niche += placed(shape(BONE, stone.base), at=(0, -37), turn=90, scale=0.9)
    niches = stage.copies(niche, ((x, 0) for x in range(-132, 133, 44)))
    chest = "M-186 0l14-14V-68l-12-8 34-14H150l34 14-12 8v54l14 14Z"
    mail = line("".join(f"M{x}-146q12 24 0 50" for x in range(-40, 100, 22)), marble.shadow, 2)
    ear = modelled("M-106-146q26-6 28 22t-14 30q-18-8-14-52Z", stone, depth=3)
    return (
        stage.massive(theme, chest, stone, niches, depth=8)
        + stage.massive(theme, EFFIGY, marble, mail, depth=8)
        + line("M-130-122q7 6 14 0", theme.near, 2.4)
        + shape("M-178-112a6 5 0 1 0 0-.1Z", theme.near)
        + ear
    )


def _bell(theme: Theme) -> str:
    bronze = theme.dimmed(mixed(BRASS, theme.growth.base, 0.45))
    body = (
        "M-104 0q2-18 18-34 20-22 24-84 4-56 46-60v-14"
        "a16 16 0 0 1 32 0v14q42 4 46 60 4 62 24 84 16 16 18 34Z"
    )
    bands = line("M-96-30Q0-46 96-30M-66-122Q0-134 66-122M-66-140Q0-152 66-140", bronze.shadow, 4)
    crack = shape("M20 0l-12-34 14-18-10-40 20 42-12 18L44 0Z", theme.gloom)
    hole = box((-5, -198), (10, 16), theme.gloom, 5)
    return placed(
        stage.massive(theme, body, bronze, bands, crack, hole, depth=20), at=(0, 14), turn=-8
    )


def _moonbeam(theme: Theme) -> str:
    """Three narrow rays from a grating in a ceiling, for few translucent pixels."""
    rays = "M-22 0h10L74 288H48ZM-6 0H6L128 288H92ZM12 0H22L172 288H148Z"
    cores = "M-22 0h10L26 130 8 124ZM-6 0H6L74 160 42 140ZM12 0H22L84 120 62 106Z"
    light = "".join(shape(outline, theme.gleam, opacity=0.07) for outline in (rays, cores))
    return light + stage.strokes("M-22 2H22", theme.horizon, 4, "11 5")
