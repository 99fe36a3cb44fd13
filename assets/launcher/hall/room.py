"""A pier's iron hall after closing time: windows, a far row of machines, and a tiled floor."""

from assets.bakery.curves import Point, between, pair, polygon, toward
from assets.bakery.recipes import Backdrop, Bounds
from assets.bakery.shapes import rounded, star
from assets.bakery.svg import (
    both_ways,
    box,
    clipped,
    ellipse,
    gradient_shape,
    group,
    line,
    placed,
    shape,
)
from assets.launcher.hall import props
from assets.launcher.hall.lighting import dais, lamp
from assets.launcher.hall.windows import SILL_Y, window
from game.arcade.content.hall import CABINET_XS, FLOOR_Y
from game.arcade.content.palette import CYAN, GOLD, GREEN, HEATHER, INDIGO, INK, NIGHT, PINK, VIOLET

WIDTH, HEIGHT = 960, 540
VANISHING_POINT = (480, 200)
SKIRTING_Y = 334
WINDOW_XS = (30, 330, 630, 930)

FAR_MACHINES = (
    (14, PINK),
    (56, CYAN),
    (308, GREEN),
    (352, PINK),
    (608, GOLD),
    (652, CYAN),
    (904, PINK),
    (946, GREEN),
)
FAR_GAMES = {
    PINK: star((0, -53), 6.5, 3),
    CYAN: "M-10-46L-4-56 0-51 4-58 10-46Z",
    GREEN: "M-9-58h2v8h-2ZM7-55h2v8H7ZM-1-54h3v3h-3Z",
    GOLD: "M-2-60H3L0-54H4L-3-46-1-52H-5Z",
}
"""What shows on a far screen of each colour."""


def backdrop() -> Backdrop:
    machines = (placed(_far_machine(colour), at=(x, SKIRTING_Y + 8)) for x, colour in FAR_MACHINES)
    bays = (placed(dais(), at=(x, FLOOR_Y)) + placed(lamp(), at=(x, 0)) for x in CABINET_XS)
    drawing = group(
        _wall(),
        *map(window, WINDOW_XS),
        _floor(),
        *machines,
        _roof(),
        props.on_the_floor(),
        _gloom(),
        *bays,
        placed(both_ways(_drape()), at=(WIDTH / 2, 0)),
    )
    return Backdrop("hall", drawing, Bounds(0, 0, WIDTH, HEIGHT), grain=0.022)


def _gloom() -> str:
    """Sets the room back, so that even an unlit cabinet stands out from it."""
    return box((0, 0), (WIDTH, HEIGHT), INK, opacity=0.24)


def _wall() -> str:
    plaster = gradient_shape(
        rounded((0, 0), (WIDTH, SKIRTING_Y)), [(0, INK, 1), (0.3, NIGHT, 1), (0.8, INDIGO, 1)]
    )
    stripes = (box((x, 0), (10, SILL_Y + 8), VIOLET, opacity=0.16) for x in range(5, WIDTH, 20))
    wainscot = box((0, SILL_Y + 8), (WIDTH, 80), NIGHT) + box((0, SILL_Y + 6), (WIDTH, 3), VIOLET)
    return plaster + "".join(stripes) + wainscot


def _floor() -> str:
    def at(column: int, row: int) -> Point:
        """Rows are counted from the wall, and columns from the middle."""
        return between(VANISHING_POINT, (WIDTH / 2 + column * 44, SKIRTING_Y), 14 / (14 - row))

    tiles = "".join(
        polygon(
            [at(column, row), at(column + 1, row), at(column + 1, row + 1), at(column, row + 1)]
        )
        for row in range(9)
        for column in range(-11, 11)
        if (row + column) % 2
    )
    floor = rounded((0, SKIRTING_Y), (WIDTH, HEIGHT - SKIRTING_Y))
    dusk = [(0, INK, 0.6), (0.2, INK, 0.15), (0.42, INK, 0.35), (0.58, INK, 0.62), (1, INK, 0.8)]
    return shape(floor, INDIGO) + shape(tiles, VIOLET) + gradient_shape(floor, dusk)


def _far_machine(colour: str) -> str:
    case = "M-17 0V-30L-20-33-17-42V-64L-19-66V-78H19V-66L17-64V-42L20-33 17-30V0Z"
    reflection = gradient_shape("M-13 2H13L15 34H-15Z", [(0, colour, 0.2), (1, colour, 0)])
    lights = group(
        box((-15, -75), (30, 7), colour, 1.5),
        box((-12, -62), (24, 18), colour, 4),
        line("M-4-19v3M4-19v3", colour, 2.4),
        line("M3-37h1M9-37h1M-8-37v-3", colour, 3),
        opacity=0.42,
    )
    game = shape(FAR_GAMES[colour], NIGHT, opacity=0.7)
    return (
        reflection
        + ellipse((0, 0), (24, 3), INK, opacity=0.6)
        + shape(case, INDIGO, stroke=INK, stroke_width=1.5)
        + shape("M-17-31H17V0H-17ZM-15-65H15V-42H-15Z", NIGHT)
        + line("M-18-77H18M-19-33H19", VIOLET, 1.4)
        + lights
        + game
    )


def _roof() -> str:
    lattice = "M0 24" + "l15-18 15 18" * 32
    girder = (
        line(lattice, INDIGO, 2.5)
        + line("M0 5H960M0 25H960", INDIGO, 5)
        + line("M0 23H960", VIOLET, 1)
    )
    swags = (_bunting((x - 150, 58), (x + 150, 58)) for x in WINDOW_XS)
    return girder + group(*swags, opacity=0.36)


def _bunting(start: Point, end: Point) -> str:
    def at(share: float) -> Point:
        x, y = between(start, end, share)
        return x, y + 150 * share * (1 - share)

    flags = ""
    for index in range(14):
        left, right = at((index + 0.15) / 14), at((index + 0.85) / 14)
        tip = toward(between(left, right, 0.5), 90, 17)
        flags += shape(polygon([left, right, tip]), (PINK, HEATHER, CYAN, GOLD)[index % 4])
    return flags + line("M" + " ".join(pair(at(step / 14)) for step in range(15)), HEATHER, 1.2)


def _drape() -> str:
    """Nearer than everything, so almost black. Measured from the middle of the picture."""
    cloth = "M482-2H404C410 70 436 150 470 214C458 280 456 380 448 542H482Z"
    folds = (
        "M424 0C428 70 448 150 474 208M446 0C448 60 460 140 478 200"
        "M466 0C466 60 472 120 480 170M475 226C466 300 468 400 464 540"
    )
    return (
        placed(shape(cloth, INK, opacity=0.4), at=(-6, 0))
        + gradient_shape(cloth, [(0, "#3D1238", 1), (0.5, "#4E1642", 1), (1, "#1C0C26", 1)])
        + clipped(cloth, line(folds, INK, 7, opacity=0.45), line(cloth, PINK, 3, opacity=0.22))
        + line("M467 214Q474 220 482 214", "#8A5A24", 5)
        + shape(star((468, 216), 5, 3), "#B07A2C")
    )
