"""The demonstration of Tower Defender: peeps march up the path, and a cannon pops them."""

import math

from assets.bakery.curves import toward
from assets.bakery.motion import phased
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import cog, disc, oval, pointed_arch, rounded, star
from assets.bakery.svg import box, circle, ellipse, line, placed, shape
from assets.launcher.hall.coin import coin
from assets.launcher.hall.finishes import inked
from assets.launcher.hall.fittings import SCREEN_BOUNDS
from assets.launcher.hall.tin import toys
from assets.launcher.hall.tin.palette import (
    BRASS,
    CHERRY,
    COBALT,
    CREAM,
    FELT,
    PINE,
    SAND,
    TIN,
    WHITE,
)
from game.arcade.content.palette import INK

PATH = "M96 22H6Q-14 22-14 42V70"
STEP_FRAMES = 6
AROUND = Bounds(-40, -64, 80, 100)


def recipes() -> list[Sprite]:
    peeps = {"walker": toys.WALKER, "runner": toys.RUNNER, "flyer": toys.FLYER}
    return [
        Sprite("tin-table", [_table()], SCREEN_BOUNDS),
        Sprite(
            "tin-tower", [placed(toys.tower(kick), scale=1.15) for kick in (5, 3, 1, 0)], AROUND
        ),
        *(Sprite(f"tin-{name}", _march(kind), AROUND) for name, kind in peeps.items()),
        Sprite(
            "tin-shot", [line("M-9 0H0", BRASS.lit, 2) + inked(disc((0, 0), 3), BRASS.base)], AROUND
        ),
        Sprite("tin-burst", [_burst(size) for size in (15, 20, 18, 13, 7)], AROUND),
        Sprite("tin-scrap", phased(_scrap, 5), AROUND),
        Sprite("tin-prize", [placed(coin(), scale=0.42)], AROUND),
    ]


def _march(kind: toys.Peep) -> list[str]:
    ground = ellipse((0, 0), (12, 3.4), INK, opacity=0.25)
    phases = (math.tau * frame / STEP_FRAMES for frame in range(STEP_FRAMES))
    return [ground + placed(toys.peep(kind, phase), scale=(-1.1, 1.1)) for phase in phases]


def _table() -> str:
    patches = oval((-52, 26), (44, 30)) + oval((44, -16), (52, 20))
    stitches = line(
        oval((-52, 26), (40, 26)) + oval((44, -16), (48, 16)),
        "#A5C86A",
        0.8,
        stroke_dasharray="3 3",
    )
    trees = (
        (-74, -28, 1.1),
        (-54, -36, 0.9),
        (-34, -34, 1),
        (-12, -40, 0.8),
        (8, -38, 0.9),
        (76, -32, 1),
        (66, 60, 1),
    )
    flowers = (
        circle(at, 2.4, CREAM.base) + circle(at, 1, BRASS.base)
        for at in ((18, 46), (26, 50), (-8, -12), (-66, 44), (44, 44))
    )
    return (
        box((-84, -60), (168, 120), FELT.base)
        + shape("M-84-60H84V-34Q30-24-10-32T-84-22Z", FELT.shaded)
        + shape(patches, FELT.lit)
        + stitches
        + line(PATH, FELT.shaded, 28)
        + line(PATH, CREAM.shaded, 24)
        + line(PATH, SAND, 20)
        + line(PATH, CREAM.base, 1.2, stroke_dasharray="4 5")
        + "".join(flowers)
        + "".join(placed(_fir(), at=(x, y), scale=size) for x, y, size in trees)
        + placed(_keep(), at=(46, -22))
        + ellipse((-48, 36), (25, 6), INK, opacity=0.3)
    )


def _fir() -> str:
    boughs = "M0-26L7-15H4L10-6H6L12 3H-12L-6-6H-10L-4-15H-7Z"
    return shape(boughs, PINE) + shape("M0-26V3H-12L-6-6H-10L-4-15H-7Z", "#3B7F58")


def _keep() -> str:
    def turret(x: float) -> str:
        wall = inked(rounded((-5, -16), (10, 17)), CREAM.base, 0.8)
        return placed(
            wall,
            inked("M-7-16L0-28 7-16Z", COBALT.base, 0.8),
            box((-1, -12), (2, 5), INK, 1),
            at=(x, 0),
        )

    return (
        ellipse((1, 1), (22, 4), INK, opacity=0.3)
        + inked("M-10 0V-16h4v3h4v-3h4v3h4v-3h4V0Z", CREAM.base, 0.8)
        + inked(pointed_arch((0, 0), 8, 9, 4), CHERRY.base, 0.6)
        + turret(-14)
        + turret(14)
    )


def _burst(size: float) -> str:
    core = shape(star((0, 0), size * 0.62, size * 0.34, 8), WHITE)
    return inked(star((0, 0), size, size * 0.55, 8), BRASS.base, 0.8) + core


def _scrap(progress: float) -> str:
    reach, size = 8 + 26 * progress, 6 - 4 * progress
    flights = ((-140, TIN), (-60, CHERRY), (0, BRASS), (60, TIN), (140, CHERRY))
    return "".join(
        inked(cog(toward((0, 0), angle, reach), size, 5), paint.base, 0.6)
        for angle, paint in flights
    )
