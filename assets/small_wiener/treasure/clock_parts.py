"""The three thirds of a clock."""

from assets.bakery.curves import ORIGIN, ribbon, toward
from assets.bakery.shapes import cog, disc, rounded
from assets.bakery.svg import circle, line, placed, shape
from assets.small_wiener.castle.furnishings import PAW
from assets.small_wiener.ink import Figure, Joint
from assets.small_wiener.interface.fittings import BRASSWORK, GILT
from assets.small_wiener.treasure.display import SILVER, Treasure
from game.small_wiener.content.palette import BRASS, INK, MOON, UMBER


def _mainspring(figure: Figure) -> None:
    coil = [toward((-1, 1), 30 * step - 80, 3 + 0.62 * step) for step in range(29)]
    figure.part(ribbon(coil, [4.2] * len(coil)), GILT, shadow_depth=1.3, rim_depth=0.9)
    figure.part(disc(coil[-1], 4.6), SILVER, markings=circle(coil[-1], 1.8, INK), shadow_depth=1.4)
    figure.part(cog((-1, 1), 5.4, 6), SILVER, shadow_depth=1.2)


def _pendulum(figure: Figure) -> None:
    swing = Joint((7, -9), 34)
    figure.part(rounded((-2, -12), (4, 26)), SILVER, swing, shadow_depth=1.4)
    figure.part(
        "M0-7C9-7 8 3 3 9H-3C-8 3-9-7 0-7Z",
        GILT,
        swing,
        markings=line("M-2-2L-1 5M2-2L1 5", INK, 1.4),
        shadow_depth=1.4,
    )
    figure.part(disc((0, -13), 4), GILT, swing, markings=circle((0, -13), 1.6, INK), shadow_depth=1)
    figure.part("M-4 33H4L0 41Z", SILVER, swing, shadow_depth=1.2)
    face = line(disc(ORIGIN, 9), BRASS, 1.3) + placed(shape(PAW, UMBER), scale=1.15)
    figure.part(disc(ORIGIN, 13), GILT, Joint((-5.5, 9.5)), markings=face)
    figure.detail(line("M-15 5q2-5 7-6", MOON, 1.5))


def _bell_hammer(figure: Figure) -> None:
    haft = Joint((0, 0), 38)
    figure.part(rounded((-2.6, -22), (5.2, 42), 2), SILVER, haft, shadow_depth=1.8)
    figure.part(
        cog((0, 21), 7, 7), BRASSWORK, haft, markings=circle((0, 21), 2.2, INK), shadow_depth=1.4
    )
    head = "M-17-21Q-20-12-17-3L-9-6H9L17-3Q20-12 17-21L9-18H-9Z"
    figure.part(head, GILT, haft, markings=line("M-11-20V-4M11-20V-4", UMBER, 1.2), shadow_depth=3)
    figure.part(rounded((-5, -20), (10, 16), 2), SILVER, haft, markings=circle((0, -12), 1.8, INK))


CLOCK_PARTS: dict[str, Treasure] = {
    "mainspring": _mainspring,
    "pendulum": _pendulum,
    "bell-hammer": _bell_hammer,
}
