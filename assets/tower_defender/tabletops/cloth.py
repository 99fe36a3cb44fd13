"""The felt itself: its patches, its nap, the hem of the woods and the lamp over it all."""

from collections.abc import Sequence

from assets.bakery.curves import Point, pair, smooth, toward
from assets.bakery.recipes import Backdrop, Bounds, Recipe, Sprite
from assets.bakery.svg import (
    blurred,
    box,
    centred_box,
    circle,
    define,
    element,
    glow,
    line,
    placed,
    radial_paint,
    shape,
)
from assets.tower_defender.enamel import Enamel
from assets.tower_defender.tabletops.craft import blob, dab, stitches
from game.engine.dice import Dice
from game.engine.geometry import PICTURE_WIDTH
from game.tower_defender.content import palette
from game.tower_defender.content.layout import BOARD_BOTTOM, BOARD_TOP, TILE

TABLE = Bounds(0, 0, PICTURE_WIDTH, BOARD_BOTTOM - BOARD_TOP)
NAP_SIZE = 170
STITCH_ANGLES = 24


def felt(colour: str, markings: str, sites: Sequence[str]) -> list[Recipe]:
    """`sites` are the light and dark squares of a chequer."""
    return [
        Backdrop("felt", _whole(colour) + markings, TABLE),
        Sprite("site", sites, Bounds(-TILE // 2, -TILE // 2, TILE, TILE)),
    ]


def site(colour: str, strength: float) -> str:
    """Its rim marks out a site that has no neighbours to make a chequer with."""
    rim = centred_box((TILE - 5, TILE - 5), "none", 5, stroke=colour, opacity=strength * 0.9)
    return centred_box((TILE - 4, TILE - 4), colour, 5.5, opacity=strength) + rim


def patches(paint: Enamel, shadow: str, places: Sequence[tuple[Point, Point]]) -> str:
    """Each place is a centre and radii. They are sewn on with the paint's lit colour."""

    def patch(centre: Point, radii: Point, seed: int) -> str:
        outline = smooth(blob(centre, radii, 8, 0.11, seed))
        seam = smooth(blob(centre, (radii[0] - 7, radii[1] - 7), 8, 0.11, seed))
        return (
            placed(blurred(2.5, shape(outline, shadow, opacity=0.5)), at=(2, 4))
            + placed(shape(outline, paint.shaded), at=(0, 2))
            + shape(outline, paint.base)
            + stitches(seam, paint.lit, 1.3, opacity=0.6)
        )

    return "".join(patch(*place, seed) for seed, place in enumerate(places))


def hem(top: str, side: str, shadow: str, trims: Sequence[str]) -> list[Recipe]:
    """The edge of the floor of a wood. `trims` are for its headings, through half a turn."""
    return [
        dab("hem-shadow", glow((2, 7), (10, 9), shadow, 0.28), 18),
        dab("hem-side", line("M0 0V5", side, 7), 10),
        dab("hem-top", circle((0, 0), 3.5, top), 5),
        Sprite("hem-trim", trims, Bounds(-16, -16, 32, 36)),
    ]


def running_stitch(thread: str) -> list[str]:
    stitch = line("M-2.4 0H2.4", thread, 1.3, opacity=0.75)
    return [placed(stitch, turn=180 * step / STITCH_ANGLES) for step in range(STITCH_ANGLES)]


def lamp(light: str, brightness: float, dusk: str, darkness: float) -> Recipe:
    falloff = ((0, light, brightness), (0.5, light, 0.03), (0.6, dusk, 0), (1, dusk, darkness))
    definition, paint = radial_paint(falloff, cx=0.45, cy=0.46, r=0.72)
    return Sprite("lamp", [definition + _whole(paint)], TABLE)


def nap() -> Recipe:
    """A tile of specks and stray fibres, to lay over everything that is made of felt."""
    dice = Dice(3)

    def fibre() -> str:
        start = (dice.between(7, NAP_SIZE - 7), dice.between(7, NAP_SIZE - 7))
        bend, end = (toward((0, 0), dice.between(0, 360), reach) for reach in (3, 6))
        return f"M{pair(start)}q{pair(bend)} {pair(end)}"

    fibres = (
        line("".join(fibre() for _ in range(110)), colour, 0.5, opacity=0.14)
        for colour in (palette.CREAM, palette.PINE)
    )
    specks = _specks(palette.INK, 0.085, 3) + _specks(palette.CREAM, 0.05, 8)
    return Sprite("nap", [specks + "".join(fibres)], Bounds(0, 0, NAP_SIZE, NAP_SIZE))


def _specks(colour: str, strength: float, seed: int) -> str:
    """In three strengths only, because smooth noise does not compress."""
    steps = f"0 0 0 0 {strength / 2} {strength} {strength} {strength}"
    noise, reference = define(
        "filter",
        element("feTurbulence", type="fractalNoise", baseFrequency=0.75, numOctaves=2, seed=seed),
        element("feComponentTransfer", element("feFuncA", type="discrete", tableValues=steps)),
        element("feComposite", operator="in", in_="SourceGraphic"),
    )
    return noise + box((0, 0), (NAP_SIZE, NAP_SIZE), colour, filter=reference)


def _whole(fill: str) -> str:
    return box((0, 0), (TABLE.width, TABLE.height), fill)
