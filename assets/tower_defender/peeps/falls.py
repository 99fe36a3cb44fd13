"""A boss's end: it reels while its key runs down, sheds its works, and lies still."""

import math
from collections.abc import Iterator

from assets.bakery.curves import ORIGIN
from assets.bakery.recipes import Bounds, Sprite, within
from assets.bakery.shapes import cog
from assets.bakery.svg import circle, ellipse, placed, radial_paint
from assets.tower_defender.enamel import BRASS, flat, inked, unlined
from assets.tower_defender.peeps.parts import key
from assets.tower_defender.peeps.pops import COG, SPRING
from assets.tower_defender.peeps.pose import Costume, Pose
from assets.tower_defender.peeps.rig import CONTOUR, figure, shadow, shadow_of
from game.kit.easing import clamped, ease_out
from game.tower_defender.content import palette
from game.tower_defender.content.figures import GROUNDED_DROP, PARTS
from game.tower_defender.content.layout import slug
from game.tower_defender.content.peeps import PeepKind

BOUNDS, WORKS_BOUNDS = Bounds(-76, -112, 152, 140), Bounds(-20, -130, 40, 146)
REELING_FRAMES, LAST_TURNS, REELS, REEL_DEGREES = 20, 2.6, 2.25, 17
FLIGHT_FRAMES, LANDS_AT, RESTS_AT, THROWN_FROM = 24, 0.55, 0.8, 28
SKIRT_ROOM = 5
"""A flyer sits this much lower than it stands."""

_BRASS_COG = flat(cog(ORIGIN, 5.6, 8), BRASS) + unlined(circle(ORIGIN, 1.7, palette.INK))
WORKS = ((SPRING, 1.6, 92), (_BRASS_COG, 1.5, 58), (COG, 1.4, 76), (SPRING, 1.2, 40))
"""What flies out, how large, and how high."""


def fall(kind: PeepKind, costume: Costume) -> Iterator[Sprite]:
    if kind.name not in PARTS:
        raise ValueError(f"The boss {kind.name!r} needs an entry in PARTS.")
    times = (frame / (REELING_FRAMES - 1) for frame in range(REELING_FRAMES))
    ground, name = shadow_of(costume, Pose()), slug(kind.name)
    yield Sprite(f"reeling-{name}", [ground + _reeling(kind, costume, t) for t in times], BOUNDS)
    yield Sprite(f"fallen-{name}", [ground + run_down(kind, costume)], BOUNDS)


def run_down(kind: PeepKind, costume: Costume, phase: float = 0, contour: float = CONTOUR) -> str:
    asleep = figure(costume, Pose(phase, is_asleep=True), contour)
    return placed(asleep, at=(0, (GROUNDED_DROP + SKIRT_ROOM) * kind.flies))


def trappings() -> list[Sprite]:
    """What all bosses share."""
    times = [frame / (FLIGHT_FRAMES - 1) for frame in range(FLIGHT_FRAMES)]
    winder = placed(key(), at=(4.5, 0)), 1.1, 66
    flights = (
        Sprite(f"works-{index}", [_flying(*piece, time) for time in times], WORKS_BOUNDS)
        for index, piece in enumerate((*WORKS, winder))
    )
    definition, paint = radial_paint([(0.6, palette.INK, 0.55), (1, palette.INK, 0)])
    shade = definition + ellipse(ORIGIN, (52, 54), paint)
    return [*flights, Sprite("boss-shade", [shade], within(56))]


def _reeling(kind: PeepKind, costume: Costume, time: float) -> str:
    wound = 1 - (1 - time) ** 2
    pose = Pose(LAST_TURNS * wound % 1, is_furious=costume.has_temper, is_dazed=True)
    lean = REEL_DEGREES * math.sin(math.tau * REELS * wound) * (0.5 + 0.5 * time)
    swell = 1 + 0.14 * clamped((time - 0.75) * 4)
    sunk = GROUNDED_DROP * kind.flies * time**2
    return placed(figure(costume, pose), at=(0, sunk), turn=lean, scale=swell)


def _flying(drawing: str, size: float, arc: float, time: float) -> str:
    """Straight up and down, with a bounce. The game carries it outward."""
    if time < LANDS_AT:
        through = time / LANDS_AT
        height = THROWN_FROM * (1 - through) + 4 * arc * through * (1 - through)
    else:
        through = clamped((time - LANDS_AT) / (RESTS_AT - LANDS_AT))
        height = 0.7 * arc * through * (1 - through)
    size *= min(1, 0.3 + 5 * (1 - time))
    piece = inked(drawing, contour=2)
    beneath = shadow((1, 1), 6 * size, 0.3) if height < 16 else ""
    return beneath + placed(piece, at=(0, -height - 4), turn=9 * arc * ease_out(time), scale=size)
