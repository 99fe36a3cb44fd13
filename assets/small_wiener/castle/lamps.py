"""The castle's few warm lights."""

import math

from assets.bakery.curves import Corner, smooth
from assets.bakery.motion import phased
from assets.bakery.recipes import Bounds, Sprite, within
from assets.bakery.svg import circle, glow, line, placed, shape
from assets.small_wiener.castle.theme import Theme, mixed
from assets.small_wiener.ink import inked
from game.small_wiener.content.palette import AMBER, BRASS, FLAME, FUR, UMBER

FLICKERS = 6


def recipes(theme: Theme) -> list[Sprite]:
    lanterns = phased(_lantern, FLICKERS)
    halos = [_halo(strength) for strength in (1, 0.94, 1.04)]
    pool = glow((0, 12), (84, 34), AMBER, 0.36)
    motes = [circle((0, 0), size, theme.gleam, opacity=size * 0.45) for size in (0.7, 1, 1.4, 1)]
    return [
        Sprite(f"{theme.name}-lantern", lanterns, within(26)),
        Sprite(f"{theme.name}-halo", halos, within(76)),
        Sprite(f"{theme.name}-pool", [pool], Bounds(-84, 0, 168, 48)),
        Sprite(f"{theme.name}-lamp-post", [_post(theme)], Bounds(-20, -100, 40, 102)),
        Sprite(f"{theme.name}-mote", motes, within(3)),
    ]


def flame(phase: float) -> str:
    """About 28 pixels tall, on the origin. It loops as `phase` goes from 0 to 1."""

    def sway(lag: float) -> float:
        return math.sin(math.tau * (phase - lag))

    outline = smooth(
        [
            (0, 0),
            (-7, -5),
            Corner(-6.5 + sway(0.1), -15 - 3 * sway(0.6)),
            Corner(-3.5, -11),
            (-2.5 + 1.5 * sway(0.2), -18),
            Corner(3.5 * sway(0.45), -28 - 2.5 * sway(0)),
            (4.5 + 1.5 * sway(0.2), -18),
            Corner(4.5, -12),
            Corner(8 + sway(0.2), -15 + 3 * sway(0.5)),
            (7, -5),
        ]
    )
    return shape(outline, AMBER, stroke=FUR, stroke_width=1) + placed(
        shape(outline, FLAME), at=(0, -0.5), scale=0.56
    )


def _halo(strength: float) -> str:
    return glow((0, 0), (72, 72), AMBER, 0.2 * strength) + glow((0, 0), (42, 42), AMBER, 0.3)


def _lantern(phase: float) -> str:
    return (
        inked("M-8-8H8L6 10H-6Z", mixed(AMBER, BRASS, 0.15), 1.6)
        + placed(flame(phase), at=(0, 9), scale=(0.8, 0.62))
        + line("M-3.8-8l.8 18M3.8-8l-.8 18", UMBER, 0.9)
        + inked("M-11-8l8-7 3-6 3 6 8 7ZM-7 10H7L0 17Z", UMBER, 1.2)
        + line("M-8-9H8M-5 11H5", BRASS, 1)
        + glow((0, 1), (22, 22), FLAME, 0.46 + 0.06 * math.sin(2 * math.tau * phase))
    )


def _post(theme: Theme) -> str:
    stem = "M-11 0l3-6 4-2 1-16-3-3 4-4V-62l-3-3 3-3V-84h4v16l3 3-3 3v31l4 4-3 3 1 16 4 2 3 6Z"
    scrolls = "M0-72q-12-4-11-13 1-4 5-3M0-72q12-4 11-13-1-4-5-3"
    return (
        line(scrolls, theme.gloom, 2.2)
        + shape(stem, theme.gloom)
        + line("M1-80v10M1-58v22", mixed(BRASS, theme.gloom, 0.4), 1)
    )
