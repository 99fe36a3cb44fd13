"""The clock that flashes out around Art, whirls and shatters. Its face is open, to show him."""

from itertools import pairwise

from assets.bakery.curves import ORIGIN, polygon, toward
from assets.bakery.motion import phased
from assets.bakery.shapes import cog, disc, spokes
from assets.bakery.svg import circle, clipped, line, placed
from assets.small_wiener.effects.lights import FIRE, GOLD
from assets.small_wiener.effects.marks import arc, cored, hollowed, ring, solid, sparkle, spread
from assets.small_wiener.effects.spray import Spray
from game.small_wiener.content.palette import AMBER, FLAME, MOON, RUSSET

RADIUS = 72
WHOLE_SCALES = (0.86, 1.04, 1, 1)
CRACKS = (-84, -50, -8, 26, 68, 98, 140, 172, 204, 244, 276)
SHATTERED_FRAMES = 4


def frames() -> list[str]:
    whole = [
        placed(_dial(MOON if index == 0 else AMBER, 4 * index), _hands(index), scale=scale)
        for index, scale in enumerate(WHOLE_SCALES)
    ]
    return whole + phased(_shattered, SHATTERED_FRAMES)


def _dial(colour: str, turn: float) -> str:
    teeth = solid(cog(ORIGIN, RADIUS + 4, 24, turn), FIRE._replace(body=colour))
    rim = hollowed(disc(ORIGIN, RADIUS - 8), clipped(disc(ORIGIN, RADIUS + 2), teeth))
    hours = "".join(
        placed(
            solid(
                "M60-4L42 0 60 4Z" if hour % 3 == 0 else "M60-2L50-1V1L60 2Z",
                FIRE._replace(body=FLAME),
            ),
            turn=30 * hour,
        )
        for hour in range(12)
    )
    minutes = line(spokes(ORIGIN, 57, 61, range(0, 360, 6)), colour, 1)
    return (
        rim
        + minutes
        + hours
        + ring((RADIUS - 4, RADIUS - 4), 6, FIRE._replace(body=colour, core=FLAME))
    )


def _hands(index: int) -> str:
    """They run backward, and stop at twelve as the dial cracks."""
    to_go = len(WHOLE_SCALES) - 1 - index
    minute, hour = -90 + 105 * to_go, -90 - 52 + 62 * to_go
    smears = arc(48, minute + 48, 96, 8, GOLD) + arc(32, hour + 34, 68, 5, GOLD) if to_go else ""
    cracks = "".join(
        placed(line("M8 0L26 3 38-3 56 2 72 0", MOON, 1.4), turn=angle) for angle in CRACKS[::2]
    )
    return (
        (smears or cracks)
        + placed(cored("M-12 0L0-3 34-1.6 39-6 58 0 39 6 34 1.6 0 3Z", FIRE, 0.8), turn=minute)
        + placed(cored("M-8 0L0-3.4 18-2 24-8 40 0 24 8 18 2 0 3.4Z", FIRE, 0.8), turn=hour)
        + circle(ORIGIN, 4.5, FLAME, stroke=RUSSET, stroke_width=1.5)
    )


def _shattered(progress: float) -> str:
    pieces = ""
    for index, (start, end) in enumerate(pairwise(CRACKS)):
        heading = (start + end) / 2
        wedge = polygon([ORIGIN, toward(ORIGIN, start, 100), toward(ORIGIN, end, 100)])
        centred = placed(clipped(wedge, _dial(AMBER, 12)), at=toward(ORIGIN, heading, -62))
        x, y = toward(ORIGIN, heading, spread(68, 88 + index % 3 * 6, progress))
        turn = (12 + 110 * progress) * (1 if index % 2 else -1)
        pieces += placed(
            centred, at=(x, y + 12 * progress**2), turn=turn, scale=0.9 - 0.85 * progress
        )
    motes = "".join(sparkle(bit.at, 7 * bit.size, GOLD) for bit in Spray(8, 46, 84).bits(progress))
    return pieces + motes + Spray(12, 84, 112).sparks(progress, FIRE, 14)
