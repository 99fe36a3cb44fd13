"""Three credits: three gold coins, with outlines heavy enough to part them at 16 px."""

from assets.bakery.curves import polygon, toward
from assets.bakery.svg import circle, line, placed, shape

OUTLINE = "#5A2A14"
RIM = "#FFD95E"
FACE = "#F5A81F"
SHINE = "#FFF8DC"

CENTRES = ((32, 20), (19.5, 43), (44.5, 44))
RADIUS = 19


def icon() -> str:
    return "".join(placed(_coin(), at=centre) for centre in CENTRES)


def _coin() -> str:
    star = [toward((0, 0), 36 * point - 90, 4.2 if point % 2 else 8.5) for point in range(10)]
    return (
        circle((0, 0), RADIUS, OUTLINE)
        + circle((0, 0), RADIUS - 3, RIM)
        + circle((0, 0), RADIUS - 7, FACE)
        + shape(polygon(star), SHINE, stroke=SHINE, stroke_width=1)
        + line("M3-13.7A14 14 0 0 1 12-7.2", SHINE, 2)
    )
