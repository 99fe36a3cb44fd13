"""Vegetable plots of brown corduroy. Like the road, they go down in layers so that they join."""

from assets.bakery.recipes import Recipe
from assets.bakery.svg import centred_box, circle, ellipse, group, line, placed, shape
from assets.tower_defender.tabletops.craft import plots, scalloped
from game.engine.dice import Dice
from game.tower_defender.content import palette

FURROWS = (-10, 0, 10)
PLANTINGS = 3


def recipes() -> list[Recipe]:
    return plots(_layers(), [_planting(Dice(seed)) for seed in range(PLANTINGS)])


def _planting(dice: Dice) -> str:
    return "".join(
        placed(crop, at=(x, y), scale=dice.pick((0.85, 1)))
        for crop, y in ((_cabbage(), -7), (_carrot(), 10))
        for x in (-12, 0, 12)
    )


def _layers() -> list[str]:
    seam = "".join(
        f"M{along - 1} {side}h2M{side} {along - 1}v2"
        for along in range(-10, 11, 5)
        for side in (-16.5, 16.5)
    )
    furrows = (
        line(f"M-12 {y + 2.5}H12", "#683E33", 3) + line(f"M-12 {y - 1.5}H12", "#AB7A50", 1.2)
        for y in FURROWS
    )
    return [
        placed(centred_box((40, 40), palette.PINE, 7, opacity=0.25), at=(2, 3)),
        centred_box((39, 39), palette.WALNUT, 6, drop=1.5),
        centred_box((38, 38), palette.WOOD, 6),
        line(seam, palette.SAND, 1),
        centred_box((31, 31), palette.WOOD, 0),
        "".join(furrows),
    ]


def _carrot() -> str:
    top = "M0 0Q-7-3-5-8-1-6 0-3 0-9 3-10 4-5 2-3L6-6Q6-1 0 0Z"
    return group(
        ellipse((0, 1), (3.4, 2.4), palette.ORANGE, stroke=palette.WALNUT),
        shape(top, palette.SPROUT, stroke=palette.MOSS),
        stroke_width=0.7,
    )


def _cabbage() -> str:
    leaves = scalloped((0, -1), (4.6, 3.4), 6)
    return group(
        shape(leaves, palette.MEADOW, stroke=palette.PINE),
        circle((-0.3, -2), 2.7, palette.SPROUT, stroke=palette.MOSS),
        stroke_width=0.7,
    )
