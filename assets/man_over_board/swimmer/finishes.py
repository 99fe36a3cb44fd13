"""The papers that the swimmer is cut from, in rig units."""

from assets.man_over_board.paper import Edge, Paper, Shadow
from game.man_over_board.content.palette import AUBURN, COCOA, CORAL, GOLD, INK, TAN


def flesh(shade: str) -> Paper:
    return Paper(Shadow((-1, 2.2), 1, COCOA, 0.35), shaded=Edge((2, -3.6), shade, 1))


def cheek(shade: str) -> Paper:
    return Paper(shaded=Edge((2, -4), shade, 1))


def cotton(shade: str) -> Paper:
    return Paper(Shadow((-1, 2), 1, INK, 0.35), shaded=Edge((3, -6), shade, 1))


FLESH = flesh(TAN)
TWILL = Paper(
    Shadow((-1, 2), 1, INK, 0.4), lit=Edge((-1, 2), GOLD, 0.7), shaded=Edge((3, -6), AUBURN, 0.45)
)
GLOSSY = Paper(Shadow((-1, 2.2), 1, COCOA, 0.38), lit=Edge((-0.8, 1.6), GOLD, 0.4))
RIM_LIT = Paper(lit=Edge((-1.6, 2.8), CORAL, 0.8), shaded=Edge((2, -2), CORAL, 0.4))
"""For black hair, which would be lost against dark water."""
WHOLE_FIGURE = Paper(Shadow((-5, 7), 2.6, "black", 0.4), margin_percent=20)
"""Black, because a faint tinted shadow rounds to a different colour at every opacity."""
