"""Darts and spiked balls, flying right: as they are fired, and once Art has sent them back."""

from typing import NamedTuple

from assets.bakery.curves import polygon
from assets.bakery.recipes import Bounds, Sprite, within
from assets.bakery.svg import circle, line, placed, shape
from assets.small_wiener.ink import inked
from game.small_wiener.content import palette
from game.small_wiener.content.enemy_moves import DART, SPIKED_BALL

BOUNDS = Bounds(-64, -32, 96, 64)
DART_FRAMES = 3
BALL_FRAMES = 6
SPIKES = 8
AIMS = 16
AIMED_BOUNDS = within(64)


class Fire(NamedTuple):
    """A shot's colours, which say whose it is."""

    dark: str
    bright: str
    core: str


FIRES = {
    "": Fire(palette.PLUM, palette.DANGER, palette.MOON),
    "-returned": Fire(palette.UMBER, palette.AMBER, palette.FLAME),
}


def recipes() -> list[Sprite]:
    level = [
        Sprite(f"shot-{kind.name}{suffix}", [draw(fire, frame) for frame in range(count)], BOUNDS)
        for kind, draw, count in ((DART, _dart, DART_FRAMES), (SPIKED_BALL, _ball, BALL_FRAMES))
        for suffix, fire in FIRES.items()
    ]
    aimed = [
        Sprite(f"shot-{DART.name}-aimed{suffix}", _aimed_darts(fire), AIMED_BOUNDS)
        for suffix, fire in FIRES.items()
    ]
    # One that arcs or falls has no trail, which would point the wrong way.
    bare = [
        Sprite(
            f"shot-ball-bare{suffix}",
            [_bare_ball(fire, frame) for frame in range(BALL_FRAMES)],
            BOUNDS,
        )
        for suffix, fire in FIRES.items()
    ]
    return level + aimed + bare


def _aimed_darts(fire: Fire) -> list[str]:
    """One for each direction, clockwise from the right."""
    return [placed(_dart(fire, 0), turn=360 * aim / AIMS) for aim in range(AIMS)]


def _dart(fire: Fire, frame: int) -> str:
    fin, trail = (6, 4, 5)[frame], (50, 42, 56)[frame]
    side = [(0, 5), (-8, 3.6), (-7, 2), (-18, fin)]
    outline = polygon([(13, 0), *side, (-14, 0), *((x, -y) for x, y in reversed(side))])
    spark = placed(
        shape("M0 0L-3 -1L-13 0L-3 1Z", fire.bright), at=(-20 - 8 * frame, (-5, 5, -4)[frame])
    )
    return (
        shape(polygon([(-10, -2.6), (-trail, 0), (-10, 2.6)]), fire.bright, opacity=0.7)
        + spark
        + inked(outline, fire.bright)
        + shape("M11 0L0 -2.2L-11 0L0 2.2Z", fire.core)
    )


def _ball(fire: Fire, frame: int) -> str:
    radius = SPIKED_BALL.radius
    top, middle, bottom = ((40, 58, 34), (46, 50, 42), (34, 55, 47))[frame % 3]
    flames = polygon(
        [(0, -radius), (-top, -12), (-26, -6), (-middle, 0), (-28, 5), (-bottom, 11), (0, radius)]
    )
    trail = shape(flames, fire.bright, opacity=0.5) + placed(shape(flames, fire.bright), scale=0.7)
    return trail + _bare_ball(fire, frame)


def _bare_ball(fire: Fire, frame: int) -> str:
    radius = SPIKED_BALL.radius
    spike = inked("M12 -5L23 0L12 5Z", fire.bright) + shape("M14 -2.6L21 0H14Z", fire.core)
    spikes = [
        placed(spike, turn=360 / SPIKES * (index + frame / BALL_FRAMES)) for index in range(SPIKES)
    ]
    return "".join(
        [
            *spikes,
            circle((0, 0), radius - 0.5, fire.dark, stroke=palette.INK, stroke_width=2),
            shape("M-13 -5A14 14 0 0 0 11 9A17 17 0 0 1 -13 -5Z", palette.INK, opacity=0.55),
            circle((0, 0), 7, "none", stroke=fire.bright, stroke_width=2.4),
            circle((0, 0), (4, 3.4, 2.8)[frame % 3], fire.core),
            line("M-4 -10.5Q4 -12.5 9.5 -6", fire.core, 1.4),
        ]
    )
