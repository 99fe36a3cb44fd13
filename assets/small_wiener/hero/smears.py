"""The light that each attack leaves behind. Each is fitted to the reach in the frame data."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from assets.bakery.curves import Corner, Point, between, polygon, smooth, toward
from assets.bakery.svg import edged, placed, shape
from game.small_wiener.content import attacks
from game.small_wiener.content.frame_data import Reach
from game.small_wiener.content.palette import AMBER, FLAME, HAZE, INK, MIST, MOON, SCARF

LIVES = (1, 0.7, 0.42, 0.18)
"""How much of a smear is left in each frame."""
ARC_STEPS = 48
STEEL_BANDS = (MIST, HAZE, MOON)
FIRE_BANDS = (SCARF, AMBER, FLAME)


class Arc(NamedTuple):
    """The path of the sword's point: part of a circle, which is then stretched to fill a reach."""

    start: float
    end: float
    depth: float
    """How far the bright band reaches toward the centre, as a share of the radius."""
    behind: float = 0
    """How many pixels the thin tail starts behind the reach."""
    slant: float = 0
    """How much the front is raised."""
    colours: tuple[str, str, str] = STEEL_BANDS


ARCS = {
    attacks.NIP: Arc(-128, 36, 0.34, behind=26),
    attacks.TUCK: Arc(128, -32, 0.4, behind=10, slant=0.25),
    attacks.LAST_WORD: Arc(-135, 18, 0.34, behind=36),
    attacks.LAUNCHER: Arc(100, -62, 0.36),
    attacks.LOW: Arc(150, -95, 0.34, behind=14),
    attacks.AIR_SLASH: Arc(-125, 72, 0.34, behind=6),
    attacks.AIR_UP: Arc(28, -142, 0.34),
    attacks.AIR_DOWN: Arc(-25, 165, 0.38),
}


def smears() -> dict[str, list[str]]:
    marks = {
        attacks.SLIDE_ATTACK: _bow_wave,
        attacks.SLAM: _speed_lines,
        attacks.COUNTERATTACK: _flash,
        attacks.GRAB: _teeth,
    }
    return {
        **{
            attack.name: [_crescent(attack.reach, arc, life) for life in LIVES]
            for attack, arc in ARCS.items()
        },
        **{
            attack.name: [draw(attack.reach, life) for life in LIVES]
            for attack, draw in marks.items()
        },
    }


def _crescent(reach: Reach, arc: Arc, life: float) -> str:
    *rim, centre = _fitted(reach, arc)

    def band(inset: float, depth: float, start: float, end: float, colour: str) -> str:
        """Thickest near its leading end. As it dies, its tail chases that end."""
        start += (end - start) * (1 - life) * 0.55
        points = rim[round(start * ARC_STEPS) : round(end * ARC_STEPS) + 1]
        outer, inner = [], []
        for index, point in enumerate(points):
            swell = math.sin(math.pi * (index / (len(points) - 1)) ** 2.1)
            outer.append(between(point, centre, inset))
            inner.append(between(point, centre, inset + depth * life * swell))
        return shape(polygon(outer + inner[::-1]), colour)

    dim, middle, bright = arc.colours
    return (
        band(0.02, arc.depth * 1.5, 0.04, 0.98, dim)
        + band(0, arc.depth * 1.25, 0, 1, middle)
        + band(0, arc.depth, 0.02, 1, bright)
        + band(arc.depth * 0.45, 0.04, 0.2, 0.68, middle)
        + band(arc.depth * 1.3, 0.04, 0.3, 0.9, bright)
    )


def _fitted(reach: Reach, arc: Arc) -> list[Point]:
    """The arc's points, and then its centre."""
    angles = [arc.start + (arc.end - arc.start) * step / ARC_STEPS for step in range(ARC_STEPS + 1)]
    rim = [(x, y - x * arc.slant) for x, y in (toward((0, 0), angle, 1) for angle in angles)]
    xs, ys = zip(*rim, strict=True)

    def stretched(value: float, values: Sequence[float], least: float, most: float) -> float:
        return least + (most - least) * (value - min(values)) / (max(values) - min(values))

    return [
        (
            stretched(x, xs, reach.near - arc.behind, reach.far),
            stretched(y, ys, -reach.high, -reach.low),
        )
        for x, y in (*rim, (0, 0))
    ]


def _streak(head: Point, heading: float, length: float, width: float, colour: str) -> str:
    widest = toward(head, heading, -length * 0.2)
    sides = [toward(widest, heading + turn, width / 2) for turn in (90, -90)]
    return shape(polygon([head, sides[0], toward(head, heading, -length), sides[1]]), colour)


def _wedge(point: Point, heading: float, length: float, width: float, life: float) -> str:
    """Air parting around the sword's point."""

    def layer(thickness: float, colour: str) -> str:
        tip = Corner(-length * (0.5 + life / 2), -width / 2)
        outer, inner = (tip.x * 0.45, tip.y * 0.62), (tip.x * 0.45 - thickness * 0.6, tip.y * 0.55)
        return shape(smooth([Corner(0, 0), outer, tip, inner, Corner(-thickness, 0)]), colour)

    side = layer(30 * life, HAZE) + layer(19 * life, MOON)
    return placed(side, placed(side, scale=(1, -1)), at=point, turn=heading)


def _flash(reach: Reach, life: float) -> str:
    arc = Arc(140, -62, 0.44, behind=56, slant=0.3, colours=FIRE_BANDS)
    wake = ((58, -70, AMBER), (-14, -57, FLAME), (-30, -36, AMBER))
    return _crescent(reach, arc, life) + "".join(
        _streak((x - 24 * (1 - life), y), 0, 76 * life, 4.5 * life, colour) for x, y, colour in wake
    )


def _bow_wave(reach: Reach, life: float) -> str:
    height = reach.high - reach.low
    wake = "".join(
        _streak((x - 30 * (1 - life), -height * share), 0, 64 * life + 12, 3.6 * life, colour)
        for x, share, colour in (
            (10, 0.95, MOON),
            (-40, 0.75, HAZE),
            (-56, 0.4, MOON),
            (-8, 0.05, HAZE),
        )
    )
    return wake + _wedge((reach.far, -height / 2), 0, 66, height, life)


def _speed_lines(reach: Reach, life: float) -> str:
    width, middle = reach.far - reach.near, (reach.near + reach.far) / 2
    rise = 24 * (1 - life)
    lines = "".join(
        _streak((middle + width * across, y - rise), 90, 50 + 20 * life, 4 * life, colour)
        for across, y, colour in (
            *((-0.48, -12, HAZE), (-0.33, -24, MOON), (-0.2, 4, HAZE)),
            *((0.17, 2, HAZE), (0.33, -18, MOON), (0.48, -8, HAZE)),
        )
    )
    # By the later frames he has landed, and the wedge would be under the floor.
    return lines + (_wedge((middle, -reach.low), 90, 66, width * 0.8, life) if life > 0.5 else "")


def _teeth(reach: Reach, life: float) -> str:
    """Two rows of fangs, which gape in the first frame and then snap shut and thin away."""
    gape = 27 if life == 1 else 14
    fang = "M-4 0Q0-3 4 0Q3 8 0 13Q-3 8-4 0Z"
    row = "".join(
        placed(
            edged(fang, MOON, INK, 0.8),
            at=(x, abs(x) / 4 - gape),
            scale=(0.25 + life * 0.75, length),
        )
        for x, length in ((-15, 1.1), (-5, 0.75), (5, 0.75), (15, 1.1))
    )
    centre = (reach.far - 19, -(reach.high + reach.low) / 2)
    return placed(row, placed(row, at=(-2, 0), scale=(1, -1)), at=centre)
