"""Water and bridges, in any table's paints."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from assets.bakery.curves import Point, pair
from assets.bakery.motion import phased
from assets.bakery.recipes import Bounds, Recipe, Sprite, within
from assets.bakery.svg import blurred, box, centred_box, circle, ellipse, group, line, placed
from assets.tower_defender.enamel import Enamel, ball, inked, wire
from assets.tower_defender.tabletops.craft import dab
from game.tower_defender.content import palette

BRUSHES = (
    (26, (0, 0)),
    (23.5, (0, 0)),
    (20, (0, 0)),
    (18, (1, 1.6)),
    (13, (2, 2.6)),
    (6.5, (3, 3)),
)
"""The radius and offset of each layer of `Water`."""
BRIDGE_BOUNDS = Bounds(-52, -56, 104, 112)
PLANKS, PLANK_PITCH = 7, 9
FLOATER_FRAMES = 8


class Water(NamedTuple):
    """The colour of each layer, from the widest."""

    shade: str
    bank: str
    brink: str
    deep: str
    shallow: str
    gleam: str


class Bridge(NamedTuple):
    """Its planks take their colours in turn, and a stripe winds round its rails and posts."""

    planks: tuple[str, ...]
    rail: str
    post: str
    knob: Enamel
    stripe: str = "none"


def water(colours: Water, ripples: Sequence[str], trims: Sequence[str]) -> list[Recipe]:
    """`trims` are strung along the banks."""
    return [
        *(
            dab(f"river-{layer}", circle(at, radius, colour), 28)
            for layer, colour, (radius, at) in zip(Water._fields, colours, BRUSHES, strict=True)
        ),
        Sprite("river-trim", trims, within(10)),
        Sprite("pond", [centred_box((48, 48), colours.shallow, 14)], within(24)),
        Sprite("ripple", ripples, Bounds(-12, -10, 24, 20)),
    ]


def wavelets(colour: str) -> list[str]:
    return [line(data, colour, 1.4) for data in ("M-6 0q3-3 6 0t6 0", "M-4 0q2-2.4 4 0t4 0")]


def floater(drawing: Callable[[float], str]) -> Recipe:
    """What idles on the water, drawn at each phase."""
    frames = phased(drawing, FLOATER_FRAMES)
    return Sprite("floater", frames, Bounds(-24, -30, 48, 42))


def wake(phase: float, colour: str) -> str:
    spread = 13 + 7 * phase
    ring = ellipse((0, 2), (spread, spread * 0.36), "none", stroke=colour, stroke_width=1.1)
    return group(ring, opacity=0.95 - 0.85 * phase)


def bridges(bridge: Bridge) -> list[Recipe]:
    return [
        Sprite("bridge-across", [_bridge_across(bridge)], BRIDGE_BOUNDS),
        Sprite("bridge-down", [_bridge_down(bridge)], BRIDGE_BOUNDS),
    ]


def _deck(colours: Sequence[str]) -> str:
    half = PLANKS * PLANK_PITCH / 2
    planks = (
        box((index * PLANK_PITCH - half, index % 2 - 23), (8.4, 45), colour, 4)
        + line(f"M{index * PLANK_PITCH - half + 4} {index * 7 % 19 - 13}v9", palette.WOOD, 0.5)
        for index in range(PLANKS)
        for colour in [colours[index % len(colours)]]
    )
    bearers = box((-half - 1, -19), (2 * half + 2, 43), palette.WALNUT, 3)
    return bearers + group(*planks, stroke=palette.WALNUT, stroke_width=1)


def _shadow(size: Point) -> str:
    return blurred(2, box((3 - size[0] / 2, 6 - size[1] / 2), size, palette.INK, 3, opacity=0.42))


def _pole(data: str, colour: str, stripe: str, width: float) -> str:
    stripes = line(data, stripe, width, stroke_dasharray=3, stroke_linecap="butt")
    return wire(data, colour, width) + stripes


def _post(bridge: Bridge, x: float, y: float) -> str:
    knob = inked(ball((x, y - 11), 2.6, bridge.knob), contour=1.8)
    return _pole(f"M{pair((x, y))}v-10", bridge.post, bridge.stripe, 2) + knob


def _bridge_across(bridge: Bridge) -> str:
    rails = (
        _pole(f"M-31 {y - 7}Q0 {y - 14} 31 {y - 7}", bridge.rail, bridge.stripe, 1.8)
        + _post(bridge, -31, y)
        + _post(bridge, 0, y - 3)
        + _post(bridge, 31, y)
        for y in (-19, 24)
    )
    return _shadow((68, 48)) + _deck(bridge.planks) + "".join(rails)


def _bridge_down(bridge: Bridge) -> str:
    rails = (
        _pole(f"M{x} -35Q{x * 1.14} -8 {x} 25", bridge.rail, bridge.stripe, 1.8)
        + _post(bridge, x, -28)
        + _post(bridge, x * 1.07, 1)
        + _post(bridge, x, 32)
        for x in (-21, 21)
    )
    return _shadow((48, 66)) + placed(_deck(bridge.planks), turn=90, scale=(1, -1)) + "".join(rails)
