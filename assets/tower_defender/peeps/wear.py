"""How an effect looks on a peep. Each is about the chest, and suits one facing either way."""

import math
from collections.abc import Callable, Iterator

from assets.bakery.motion import phased
from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import star
from assets.bakery.svg import circle, ellipse, group, line, placed, shape
from assets.tower_defender.peeps import elements
from assets.tower_defender.peeps.glyphs import glyph
from assets.tower_defender.peeps.motes import FRAMES, RISING, drifting
from game.tower_defender.content import palette

BOUNDS = Bounds(-28, -36, 56, 60)


def _slowed(phase: float) -> str:
    """A hobble round its feet."""
    rim = "M-13 12.5A14.5 5.4 0 1 0 13 12.5"
    ring = line(rim, palette.PINE, 3.2) + line(rim, palette.TEAL, 1.7)
    chevron = "M-3-1.5 0 1.5 3-1.5"
    down = line(chevron, palette.PINE, 3.6) + line(chevron, palette.ICE, 1.7)
    return ring + drifting(down, (((-15, -2), (-15, 10)), ((15, -2), (15, 10))), phase)


def _brittle(phase: float) -> str:
    cracks = "M-10.5 4.5-6 5-4 8.5 0 6 2.5 9.5 6 6 10 5.5"
    chip = shape("M-2.8-2.4 3.4-.8-.6 3.2Z", palette.BLUSH, stroke=palette.INK, stroke_width=0.8)
    chips = drifting(chip, (((-10, 4), (-17, 15)), ((10, 5), (17, 15))), phase)
    return line(cracks, palette.INK, 2.6) + line(cracks, palette.PINK, 0.9) + chips


def _silenced(phase: float) -> str:
    """A muffler of smoke."""
    puffs = "".join(
        ellipse((x, 9 - abs(x) * 0.25), (radius * 1.15, radius), palette.TIN)
        for x in (-11, -5.5, 0, 5.5, 11)
        for radius in [3 + 0.7 * math.sin(math.tau * phase + x * 0.4)]
    )
    muffler = group(puffs, stroke=palette.SLATE, stroke_width=2) + puffs
    wisp = circle((0, 0), 2.2, palette.TIN, stroke=palette.SLATE, stroke_width=1)
    return muffler + drifting(wisp, (((-14, 3), (-17, -8)), ((14, 3), (17, -8))), phase)


def _drained(phase: float) -> str:
    arcs = ""
    for side, lag in ((-1, 0), (1, 0.5)):
        jolt = "M0-7-2.4-2 2-.6-1.4 3.4 1 7"
        spark = line(jolt, palette.INK, 3) + line(jolt, palette.LEMON, 1.5)
        flip = (-1) ** round(phase * FRAMES)
        turn = side * (75 * ((phase + lag) % 1) - 30)
        arcs += placed(placed(spark, at=(side * 15, 0), scale=(flip, 1)), turn=turn)
    return arcs


def _asleep(phase: float) -> str:
    route = ((10, -8), (21, -28))
    return drifting(glyph("asleep"), (route, route), phase)


def _guarded(phase: float) -> str:
    bob = math.sin(math.tau * phase)
    shields = (
        placed(glyph("guarded"), at=(side * 13, 8 + side * bob), scale=0.78) for side in (-1, 1)
    )
    return "".join(shields)


def _mending(phase: float) -> str:
    return drifting(glyph("mending"), RISING, phase, 0.95)


def _hurried(phase: float) -> str:
    """Sparks from its heels."""
    spark = shape(star((0, 0), 4.2, 1.6, 4), palette.LEMON, stroke=palette.WOOD, stroke_width=0.9)
    routes = (((-6, 15), (-18, 7)), ((6, 15), (18, 7)), ((-5, 16), (-17, 15)), ((5, 16), (17, 15)))
    return drifting(spark, routes, phase)


WEAR: dict[str, Callable[[float], str]] = {
    "burning": elements.burning,
    "blazing": elements.blazing,
    "poisoned": elements.poisoned,
    "frozen": elements.frozen,
    "snowed": elements.snowed,
    "slowed": _slowed,
    "wet": elements.wet,
    "brittle": _brittle,
    "silenced": _silenced,
    "drained": _drained,
    "asleep": _asleep,
    "guarded": _guarded,
    "mending": _mending,
    "hurried": _hurried,
}


def wear() -> Iterator[Sprite]:
    for name, draw in WEAR.items():
        yield Sprite(f"wear-{name}", phased(draw, FRAMES), BOUNDS)
