"""Fish that differ by outline as well as colour. All face right; `beat` swings from -1 to 1."""

from collections.abc import Callable
from functools import partial

from assets.bakery.curves import Point, polygon, toward
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import circle, clipped, group, line, placed, shape
from assets.man_over_board.paper import Edge, Paper, Shadow
from assets.man_over_board.sea.palettes import DUSK, STORM
from assets.man_over_board.sea.stage import SPRITE_SHADOW, swing
from game.man_over_board.content.palette import (
    APRICOT,
    COCOA,
    CORAL,
    CREAM,
    DUNE,
    GOLD,
    INK,
    MINT,
    MULBERRY,
    MUSTARD,
    PLUM,
    SAND,
    SHIRT,
)

SCALES = Paper(Shadow((-2, 3), 1.2, SPRITE_SHADOW, 0.3), lit=Edge((-0.7, 1), CREAM, 0.45))
AROUND = Bounds(-40, -32, 72, 68)


def recipes() -> list[Sprite]:
    poses = {
        "perch": _swimming(_perch, 0.92),
        "perch-young": _swimming(_perch, 0.56),
        "angelfish": _swimming(_angelfish, 0.8),
        "puffer": _swimming(_puffer, 0.85),
        "fry": swing(partial(fry, MINT), 5),
        "fry-small": [placed(pose, scale=0.7) for pose in swing(partial(fry, MINT), 5)],
    }
    return [
        palette.sprite(subject, frames, AROUND)
        for palette in (DUSK, STORM)
        for subject, frames in poses.items()
    ]


def _swimming(pose: Callable[[float], str], size: float) -> list[str]:
    return [placed(SCALES(frame), scale=size) for frame in swing(pose, 6)]


def fin(outline: str, colour: str, root: Point, beat: float) -> str:
    """A fin seems to shorten as it sweeps away from the eye."""
    return placed(shape(outline, colour), at=root, turn=11 * beat, scale=(0.85 + 0.18 * beat, 1))


def eye(centre: Point, radius: float) -> str:
    return circle(centre, radius, SHIRT) + circle(
        toward(centre, 0, radius * 0.3), radius * 0.58, INK
    )


def _perch(beat: float) -> str:
    body = "M-16 0C-8-13 12-15 23 1C14 13-6 12-16 0Z"
    belly = shape("M-16 2Q4 7 24 2V14H-16Z", CREAM, opacity=0.45)
    return (
        fin("M0 0Q-8-10-17-11Q-12 0-17 10Q-7 8 0 0Z", APRICOT, (-12, 0), beat)
        + shape("M-8-6Q-6-17 9-11ZM-4 7Q-3 15 6 9Z", APRICOT)
        + shape(body, MUSTARD)
        + clipped(body, belly, line("M-6-12Q-2 0-6 12M3-13Q8 0 3 13", CREAM, 3.4))
        + fin("M0 0Q-7-1-10 5Q-3 6 0 0Z", APRICOT, (7, 2), -beat)
        + eye((14, -2.5), 3.3)
        + line("M22 2.5Q20 4 18 3.2", COCOA, 0.8)
    )


def _angelfish(beat: float) -> str:
    body = "M-12 0C-9-17 8-17 16-3L20 0 16 3C8 17-9 17-12 0Z"
    sail = shape("M9-10Q1-24-17-27Q-8-17-9-3Z", MULBERRY)
    return (
        fin("M0 0L-13-8Q-10 0-13 8Z", MULBERRY, (-9, 0), beat)
        + placed(sail, turn=3 * beat)
        + placed(sail, turn=3 * beat, scale=(1, -0.9))
        + shape(body, CORAL)
        + clipped(body, line("M-6-15Q-2 0-6 15M1-16Q6 0 1 16", CREAM, 2.8))
        + eye((10.5, -2.5), 3.1)
        + line("M19 1H16.5", PLUM, 0.9)
    )


def _puffer(beat: float) -> str:
    body = "M-14 0A14 13 0 1 1 14 0A14 13 0 1 1-14 0Z"
    spines = [toward((0, 0), 15 * index, 12 if index % 2 else 17.5) for index in range(2, 23)]
    freckles = (circle(centre, 1.2, DUNE) for centre in ((-7, -5), (-2, -9), (-2, -3)))
    return (
        fin("M0 0L-11-7Q-15 0-11 7Z", APRICOT, (-12, 0), beat)
        + shape(polygon(spines), SAND)
        + shape(body, GOLD)
        + clipped(body, shape("M-15 1Q0 7 15 2V15H-15Z", CREAM), *freckles)
        + fin("M0 0L-6-3Q-9 1-6 4Z", APRICOT, (0, 3), -beat)
        + eye((7, -4), 4)
        + circle((14, 2), 2.3, CORAL)
    )


def fry(colour: str, beat: float) -> str:
    tail = fin("M1 0L-5-3.5-4 0-5 3.5Z", colour, (-5, 0), 1.6 * beat)
    return group(placed(shape("M-6 0Q1-5.4 8 0Q1 4.5-6 0Z", colour), tail, turn=-5), opacity=0.7)
