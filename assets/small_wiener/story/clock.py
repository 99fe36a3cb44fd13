"""A clock that can be read at a glance, because the whole story is in its hands."""

from assets.bakery.curves import ORIGIN
from assets.bakery.shapes import cog, disc, spokes
from assets.bakery.svg import circle, line, placed, shape
from assets.small_wiener.ink import Figure, Tones
from assets.small_wiener.interface.fittings import GILT
from game.small_wiener.content.palette import AMBER, BRASS, FLAME, INK, UMBER

RADIUS = 100
MINUTE_HAND = "M-3 16L-4-52-9-58 0-84 9-58 4-52 3 16Z"
HOUR_HAND = "M-5 10V-26C-17-28-12-42 0-54 12-42 17-28 5-26V10Z"
NUMERALS = (
    ("M-13-7l9 14m0-14l-9 14M4-7V7M12-7V7", (0, -67)),
    ("M-7-7V7M0-7V7M7-7V7", (65, 0)),
    ("M-10-7l5 14 5-14M8-7V7", (0, 67)),
    ("M-8-7V7M0-7l9 14m0-14l-9 14", (-65, 0)),
)


def clock(minutes_past_six: int, contour_width: float) -> str:
    """Around the origin, and `RADIUS` to the tips of its teeth."""
    figure = Figure(contour_width)
    figure.part(cog(ORIGIN, RADIUS, 24), Tones(BRASS, UMBER, AMBER))
    figure.part(disc(ORIGIN, 90), GILT, shadow_depth=3, edge_width=contour_width / 2)
    between_numerals = (angle for angle in range(0, 360, 30) if angle % 90)
    face = (
        circle(ORIGIN, 82, "#F3CF8C", stroke=INK, stroke_width=contour_width / 2)
        + circle((0, 3), 78, FLAME)
        + line(disc(ORIGIN, 52), "#F3CF8C", 2)
        + line(spokes(ORIGIN, 63, 74, between_numerals), BRASS, 4)
        + "".join(placed(line(strokes, BRASS, 3.4), at=at) for strokes, at in NUMERALS)
    )
    hands = placed(shape(HOUR_HAND, INK), turn=180 + minutes_past_six / 2)
    hands += placed(shape(MINUTE_HAND, INK), turn=6 * minutes_past_six)
    hub = circle(ORIGIN, 9, INK) + circle(ORIGIN, 4, AMBER)
    return figure.drawing() + face + hands + hub
