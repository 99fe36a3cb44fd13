"""The Overflow: a cistern of spouts, and a tap that somebody left running over three basins."""

from random import Random

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import round_arch
from assets.bakery.svg import box, circle, clipped, line, placed, shape
from assets.small_wiener.castle.baths.plumbing import TAP, TAP_HANDLE, pipe
from assets.small_wiener.castle.interiors import stagecraft as stage
from assets.small_wiener.castle.ranks import billows
from assets.small_wiener.castle.theme import LINEN, Theme, mixed, modelled
from game.small_wiener.content.palette import BRASS


def recipes(theme: Theme) -> list[Sprite]:
    bays = (_cistern(theme, spout_y) for spout_y in (-226, -150))
    return [
        stage.lining(theme, "cistern", (224, 384), *bays),
        stage.standing(theme, "brimming-basins", (400, 352), _basins(theme)),
    ]


def _fall(left: int, top: int, width: int, water: str, streak: str) -> str:
    """Down to the floor."""
    streaks = "".join(
        stage.strokes(f"M{left + x} {top + x * 7 % 23}V0", streak, 2, f"{24 + x * 5 % 31} 22")
        for x in range(3, width - 1, 6)
    )
    return box((left, top), (width, -top), water) + streaks


def _cistern(theme: Theme, spout_y: int) -> str:
    opening = round_arch((0, 4), 170, 330)
    water = mixed(theme.middle, theme.far, 0.3)
    spout = circle((0, spout_y), 19, theme.middle) + circle((0, spout_y), 13, theme.gloom)
    return (
        stage.voussoirs(theme, opening, 32)
        + stage.receding(opening, (0, -80), theme.gloom, theme.near, 4)
        + clipped(
            opening,
            spout,
            _fall(-11, spout_y + 4, 22, water, theme.far),
            box((-90, -70), (180, 70), theme.near),
            shape(billows(-36, 36, -68, 12, Random(1)), water),
            stage.strokes("M-70-56H70M-40-44H60", theme.middle, 2, "30 12"),
        )
    )


def _basins(theme: Theme) -> str:
    china, brass = stage.sunk(theme, LINEN, 0.3), theme.dimmed(BRASS)
    water = mixed(theme.far, theme.horizon, 0.25)
    streak = mixed(theme.horizon, theme.haze, 0.2)
    drawing = pipe("M-150 0V-278q0-16 16-16", 24, brass)
    drawing += _fall(-14, -256, 28, water, streak)
    drawing += placed(
        stage.massive(theme, TAP + TAP_HANDLE, brass, depth=6), at=(-56, -290), scale=(0.8, 0.68)
    )
    drawing += modelled("M-50 0q30-10 30-50V-200h40V-50q0 40 30 50Z", china, depth=14)
    for half, y in ((170, -84), (116, -152), (66, -212)):
        bowl = f"M{-half} {y}q{half} 14 {2 * half} 0c-20 66 {20 - 2 * half} 66 {-2 * half} 0Z"
        flutes = "".join(f"M{half * k / 4} {y}L{half * k / 7} {y + 52}" for k in range(-3, 4))
        drawing += shape(f"M{-half} {y}Q0 {y - 26} {half} {y}Q0 {y + 20} {-half} {y}Z", water)
        drawing += modelled(bowl, china, line(flutes, china.shadow, 2), depth=10)
        drawing += _fall(-half - 6, y - 1, 20, water, streak) + _fall(
            half - 14, y - 1, 20, water, streak
        )
    return drawing + shape(billows(-180, 184, 2, 16, Random(3)), water)
