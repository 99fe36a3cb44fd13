"""The papers that the swimmer is cut from, in rig units."""

from assets.man_over_board.paper import Edge, Paper, Shadow
from game.man_over_board.content.palette import AUBURN, COCOA, CREASE, GOLD, INK, TAN

FLESH = Paper(Shadow((-1, 2.2), 1, COCOA, 0.35), shaded=Edge((2, -3.6), TAN, 1))
CHEEK = Paper(shaded=Edge((2, -4), TAN, 1))
COTTON = Paper(Shadow((-1, 2), 1, INK, 0.35), shaded=Edge((3, -6), CREASE, 1))
TWILL = Paper(
    Shadow((-1, 2), 1, INK, 0.4), lit=Edge((-1, 2), GOLD, 0.7), shaded=Edge((3, -6), AUBURN, 0.45)
)
GLOSSY = Paper(Shadow((-1, 2.2), 1, COCOA, 0.38), lit=Edge((-0.8, 1.6), GOLD, 0.4))
WHOLE_FIGURE = Paper(Shadow((-5, 7), 2.6, "black", 0.4), margin_percent=20)
"""Black, because a faint tinted shadow rounds to a different colour at every opacity."""
