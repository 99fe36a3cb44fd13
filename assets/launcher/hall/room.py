"""A pier's iron hall after closing time: windows, a far row of machines, and a tiled floor."""

from random import Random

from assets.bakery.curves import Point, between, pair, polygon, toward
from assets.bakery.recipes import Backdrop, Bounds
from assets.bakery.svg import (
    box,
    circle,
    clipped,
    ellipse,
    glow,
    gradient_shape,
    group,
    line,
    placed,
    shape,
)
from assets.launcher.hall import neon, props
from assets.launcher.hall.finishes import mirrored, pierced
from assets.launcher.hall.lighting import dais, lamp
from assets.launcher.hall.shapes import disc, round_arch, rounded, star
from game.arcade.content.hall import CABINET_XS, FLOOR_Y, NEON_CENTRE
from game.arcade.content.palette import (
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    HEATHER,
    INDIGO,
    INK,
    LILAC,
    NIGHT,
    PINK,
    VIOLET,
)

WIDTH, HEIGHT = 960, 540
VANISHING_POINT = (480, 200)
SKIRTING_Y = 334
WINDOW_XS = (30, 330, 630, 930)
SILL_Y = 250
NIGHT_SKY, HORIZON, NIGHT_SEA = "#1B2260", "#56459C", "#1C2564"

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


def backdrop() -> Backdrop:
    drawing = (
        _wall()
        + "".join(_window(x) for x in WINDOW_XS)
        + _floor()
        + "".join(
            placed(_far_machine(colour), at=(x, SKIRTING_Y + 8)) for x, colour in FAR_MACHINES
        )
        + _roof()
        + props.on_the_floor()
        + "".join(placed(dais(), at=(x, FLOOR_Y)) + placed(lamp(), at=(x, 0)) for x in CABINET_XS)
        + placed(mirrored(_drape()), at=(WIDTH / 2, 0))
        + placed(neon.sign(), at=NEON_CENTRE)
    )
    return Backdrop("hall", drawing, Bounds(0, 0, WIDTH, HEIGHT), grain=0.022)


def _wall() -> str:
    plaster = gradient_shape(
        rounded((0, 0), (WIDTH, SKIRTING_Y)), [(0, INK, 1), (0.3, NIGHT, 1), (0.8, INDIGO, 1)]
    )
    stripes = (box((x, 0), (10, SILL_Y + 8), VIOLET, opacity=0.16) for x in range(5, WIDTH, 20))
    wainscot = box((0, SILL_Y + 8), (WIDTH, 80), NIGHT) + box((0, SILL_Y + 6), (WIDTH, 3), VIOLET)
    return plaster + "".join(stripes) + wainscot


def _window(x: int) -> str:
    glass, hub = round_arch((x, SILL_Y), 84, 150), (x, SILL_Y - 108)
    chance = Random(x)
    stars = (
        circle(
            (x + chance.uniform(-40, 40), chance.uniform(104, 200)), chance.uniform(0.5, 1.1), LILAC
        )
        for _ in range(12)
    )
    sky = gradient_shape(glass, [(0.1, NIGHT_SKY, 1), (0.85, HORIZON, 1)])
    view = clipped(glass, *stars, _outdoors())
    fan = "".join(
        f"M{pair(toward(hub, a, 14))}L{pair(toward(hub, a, 42))}" for a in (-135, -90, -45)
    )
    bars = f"M{x - 42} {hub[1]}h84M{x - 14} {SILL_Y}V{hub[1]}a14 14 0 0 1 28 0V{SILL_Y}M{x - 42} 196h84"
    return (
        shape(
            round_arch((x, SILL_Y + 2), 100, 160),
            INDIGO,
            stroke=INK,
            stroke_opacity=0.5,
            stroke_width=2,
        )
        + sky
        + view
        + line(bars + fan, NIGHT, 2)
        + line(glass, NIGHT, 4)
        + shape(f"M{x - 7} 88h14l-2 14h-10Z", VIOLET)
        + box((x - 53, SILL_Y), (106, 6), VIOLET, 2)
    )


def _outdoors() -> str:
    moon = glow((332, 170), (34, 34), LILAC, 0.4) + pierced(
        disc((338, 165), 11), circle((331, 170), 12, CREAM)
    )
    ripples = line(
        "M322 230h18M326 235h14M320 240h9M334 240h10M327 245h10M620 234h12M640 240h10",
        LILAC,
        1.2,
        opacity=0.6,
    )
    return moon + _big_wheel((640, 186)) + box((0, 226), (WIDTH, 30), NIGHT_SEA) + ripples


def _big_wheel(hub: Point) -> str:
    rim = [toward(hub, angle, 32) for angle in range(0, 360, 30)]
    spokes = "".join(f"M{pair(hub)}L{pair(point)}" for point in rim)
    cars = (circle(point, 2.4, (PINK, GOLD, CYAN)[index % 3]) for index, point in enumerate(rim))
    legs = line(f"M{pair(hub)}l-16 42M{pair(hub)}l16 42", NIGHT_SEA, 3)
    return line(spokes + disc(hub, 32) + disc(hub, 20), HEATHER, 1) + legs + "".join(cars)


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
    dusk = [(0, INK, 0.6), (0.2, INK, 0.15), (0.42, INK, 0.35), (0.58, INK, 0.72), (1, INK, 0.86)]
    return shape(floor, INDIGO) + shape(tiles, VIOLET) + gradient_shape(floor, dusk)


def _far_machine(colour: str) -> str:
    case = "M-17 0V-30L-20-33-17-42V-64L-19-66V-78H19V-66L17-64V-42L20-33 17-30V0Z"
    reflection = gradient_shape("M-13 2H13L15 34H-15Z", [(0, colour, 0.2), (1, colour, 0)])
    lights = group(
        box((-15, -75), (30, 7), colour, 1.5),
        box((-12, -62), (24, 18), colour, 4),
        line("M-4-19v3M4-19v3", colour, 2.4),
        line("M3-37h1M9-37h1M-8-37v-3", colour, 3),
        opacity=0.5,
    )
    invader = shape("M-6-49v-5h2v-3h2v2h4v-2h2v3h2v5h-2v-2h-8v2Z", NIGHT, opacity=0.8)
    return (
        reflection
        + ellipse((0, 0), (24, 3), INK, opacity=0.6)
        + shape(case, INDIGO, stroke=INK, stroke_width=1.5)
        + shape("M-17-31H17V0H-17ZM-15-65H15V-42H-15Z", NIGHT)
        + line("M-18-77H18M-19-33H19", VIOLET, 1.4)
        + lights
        + invader
    )


def _roof() -> str:
    lattice = "M0 24" + "l15-18 15 18" * 32
    girder = (
        line(lattice, INDIGO, 2.5)
        + line("M0 5H960M0 25H960", INDIGO, 5)
        + line("M0 23H960", VIOLET, 1)
    )
    swags = (_bunting((x - 150, 58), (x + 150, 58)) for x in WINDOW_XS)
    return girder + group(*swags, opacity=0.5)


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
    folds = "M424 0C428 70 448 150 474 208M446 0C448 60 460 140 478 200M466 0C466 60 472 120 480 170M475 226C466 300 468 400 464 540"
    return (
        placed(shape(cloth, INK, opacity=0.4), at=(-6, 0))
        + gradient_shape(cloth, [(0, "#3D1238", 1), (0.5, "#4E1642", 1), (1, "#1C0C26", 1)])
        + clipped(cloth, line(folds, INK, 7, opacity=0.45), line(cloth, PINK, 3, opacity=0.22))
        + line("M467 214Q474 220 482 214", "#8A5A24", 5)
        + shape(star((468, 216), 5, 3), "#B07A2C")
    )
