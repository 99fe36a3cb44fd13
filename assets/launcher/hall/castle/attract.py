"""The demonstration of Small Wiener: a run along the battlements, and one rat fewer."""

import math

from assets.bakery.curves import pair, toward
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import disc, oval, rounded, spokes, star
from assets.bakery.svg import box, circle, gradient_shape, group, line, placed, shape
from assets.launcher.hall.castle import dog
from assets.launcher.hall.castle.palette import BRASS, CLOAK, LEDGE, MOSS, STEEL, STONE
from assets.launcher.hall.finishes import contoured, inked, solid, wire
from assets.launcher.hall.fittings import SCREEN_BOUNDS
from game.arcade.content.hall import PARAPET_REPEAT
from game.arcade.content.palette import INK
from game.small_wiener.content.palette import (
    DANGER,
    DUSK,
    HAZE,
    INDIGO,
    MIST,
    MOON,
    MOONBEAM,
    NIGHT,
    SOOT,
)

SCALE = 0.76
RUN_FRAMES = 8

FAR_SPIRES = ((-66, -22), (-44, -4), (-22, 4), (52, 0), (72, -16))
NEAR_SPIRES = ((-78, 2), (-54, 12), (8, 16), (64, 14))


def recipes() -> list[Sprite]:
    run = [dog.dog(dog.running(math.tau * frame / RUN_FRAMES)) for frame in range(RUN_FRAMES)]
    smears = ("", "", _smear(-150, -52), _smear(-110, 12), "")
    strike = [smear + dog.dog(pose) for smear, pose in zip(smears, dog.STRIKE, strict=True)]
    tumble = [placed(_rat(0), turn=turn) for turn in (20, 50, 85, 120)]
    return [
        Sprite("castle-night", [_night()], SCREEN_BOUNDS),
        Sprite("castle-parapet", [_parapet()], Bounds(-84, -8, 168 + PARAPET_REPEAT, 34)),
        _actor("castle-run", run),
        _actor("castle-strike", strike),
        _actor("castle-rat", [_rat(stride) for stride in (-3, 0, 3, 0)]),
        _actor("castle-rat-struck", tumble),
        _actor("castle-clash", [_clash(size) for size in (14, 22, 12)]),
    ]


def _actor(name: str, frames: list[str]) -> Sprite:
    return Sprite(
        name, [placed(frame, scale=SCALE) for frame in frames], Bounds(-70, -96, 160, 136)
    )


def _night() -> str:
    sky = gradient_shape(rounded((-84, -60), (168, 120)), [(0, DUSK, 1), (0.75, MIST, 1)])
    far = (_spire(x, top, INDIGO) for x, top in FAR_SPIRES)
    near = (_spire(x, top, DUSK) for x, top in NEAR_SPIRES)
    town = group(*far, *near, box((-84, 32), (168, 28), DUSK))
    windows = line("M-66-2v2M72 4v2M-44 14v2M52 20v2", BRASS.base, 2)
    return sky + placed(_moon_dial(), at=(30, -20)) + town + windows


def _moon_dial() -> str:
    """Duller than the sword's arc, which sweeps across it."""
    craters = group(circle((7, -7), 4, MIST), circle((-8, 8), 5, MIST), opacity=0.35)
    dial = disc((0, 0), 24) + disc((0, 0), 31) + spokes((0, 0), 25, 30, range(0, 360, 30))
    hands = line("M-10-6L0 0 12-13", DUSK, 2)
    return circle((0, 0), 22, HAZE) + craters + line(dial, NIGHT, 1.4, opacity=0.6) + hands


def _spire(x: int, top: int, colour: str) -> str:
    return shape(f"M{x} {top - 6}l8 20h-2V60h-12V{top + 14}h-2Z", colour)


def _parapet() -> str:
    stretch = (
        box((0, 0), (PARAPET_REPEAT, 26), INK)
        + box((0.5, 8), (14, 10), STONE.shaded, 1)
        + box((16, 8), (31, 10), SOOT, 1)
        + solid(rounded((1, 0), (27, 6), 1.5), LEDGE, depth=2, ink=0.8)
        + solid(rounded((30, 0), (17, 6), 1.5), LEDGE, depth=2, ink=0.8)
        + shape("M8 0l1-4 2 3 2-5 2 5 3-3V3L15 8 13 4 10 6Z", MOSS.base)
    )
    return "".join(
        placed(stretch, at=(x, 0)) for x in range(-84, 84 + PARAPET_REPEAT, PARAPET_REPEAT)
    )


def _smear(start: float, end: float) -> str:
    centre = (10, -34)
    tail, tip, heel = (
        toward(centre, start, 66),
        toward(centre, end, 80),
        toward(centre, end - 6, 52),
    )
    return shape(
        f"M{pair(tail)}A74 74 0 0 1 {pair(tip)}L{pair(heel)}A66 66 0 0 0 {pair(tail)}Z",
        MOON,
        stroke=HAZE,
        stroke_width=1.5,
    )


def _rat(stride: float) -> str:
    def foot(x: float) -> str:
        return placed(inked("M-4-1L-3-10H2L1-4 7-1Z", STEEL.base, 0.7), at=(x, 0))

    cloak = "M-14-7C-18-20-10-34 2-35L12-26 11-9 6-12 3-6-2-10-6-5-9-9Z"
    snout = "M3-33C8-37 15-35 19-31L32-25 30-22 17-20 10-19 11-22H5L6-25 1-27Z"
    figure = contoured(
        wire("M-10-9C-24 0-36-10-28-24", STEEL.base, 2, ink=0.5),
        foot(-4 - stride) + foot(5 + stride),
        solid(cloak, CLOAK, depth=4, ink=0.7),
        solid(snout, STEEL, ink=0.7),
        inked(oval((4, -38), (5.4, 6.4)), STEEL.base, 0.7)
        + shape(oval((5, -37), (3, 4)), CLOAK.shaded),
        inked("M14-31L21-27.6 16-26Z", DANGER, 0.8) + circle((31, -24), 2, INK),
        inked("M12-14L20-16 31-13 20-11Z", MOONBEAM, 0.7)
        + inked(disc((11, -14), 2.8), STEEL.base, 0.7),
    )
    return placed(figure, at=(0, abs(stride) / 3 - 1), scale=(-1, 1))


def _clash(size: float) -> str:
    core = shape(star((0, 0), size * 0.65, size * 0.2, 7), MOON)
    return inked(star((0, 0), size, size * 0.3, 7), BRASS.base, 0.7) + core
