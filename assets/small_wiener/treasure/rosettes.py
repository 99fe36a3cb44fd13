"""The ranks, as rosettes from a dog show. The game writes a letter in the dark middle."""

from typing import NamedTuple

from assets.bakery.curves import ORIGIN, toward
from assets.bakery.shapes import disc, spokes
from assets.bakery.svg import circle, line
from assets.small_wiener.effects.lights import GOLD
from assets.small_wiener.effects.marks import sparkle
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.interface.fittings import BRASSWORK, GILT
from assets.small_wiener.treasure.display import RED, SILVER, WHITE
from game.small_wiener.content import palette
from game.small_wiener.content.palette import ABYSS, INK

MIDDLE_RADIUS = 14
TAIL = "M-5.5 10H5.5V33L0 28.5-5.5 33Z"
CROWN = "M-8-17L-11-28-5-24 0-31 5-24 11-28 8-17Z"


class Rosette(NamedTuple):
    """A frill is its radius, its number of pleats and its silk, outermost first."""

    frills: tuple[tuple[float, int, Tones], ...]
    tail_angles: tuple[float, ...]
    rim: Tones
    is_crowned: bool = False


GREY = Tones(palette.SLATE, palette.STONE, palette.STEEL)
GREEN = Tones(palette.MOSS, palette.KELP, palette.PATINA)
BLUE = Tones(palette.MIST, palette.INDIGO, palette.MOONBEAM)
ROSETTES = (
    Rosette(((20, 10, GREY),), (8,), GREY),
    Rosette(((22, 12, GREEN),), (-16, 16), BRASSWORK),
    Rosette(((24, 14, BLUE),), (-20, 20), SILVER),
    Rosette(((26, 16, RED), (20, 16, WHITE)), (-26, 26, 0), GILT),
    Rosette(((26, 18, GILT), (21, 18, RED)), (-42, 42, -14, 14), GILT, is_crowned=True),
)


def rosettes() -> list[str]:
    return [_rosette(rosette) for rosette in ROSETTES]


def _rosette(rosette: Rosette) -> str:
    figure, outer_silk = Figure(3), rosette.frills[0][2]
    for angle in rosette.tail_angles:
        stripe = line("M0 10V30", outer_silk.rim, 1.4)
        figure.part(TAIL, outer_silk, Joint(turn=angle), markings=stripe, shadow_depth=1.4)
    for radius, pleats, silk in rosette.frills:
        angles = [360 * pleat / pleats for pleat in range(pleats)]
        puff = radius * 3 / pleats
        frill = disc(ORIGIN, radius - puff) + "".join(
            disc(toward(ORIGIN, angle, radius - puff), puff) for angle in angles
        )
        folds = line(
            spokes(ORIGIN, 0, radius, (angle + 180 / pleats for angle in angles)), silk.shadow, 1.2
        )
        figure.part(frill, silk, markings=folds, shadow_depth=1.2, edge_width=1.2)
    if rosette.is_crowned:
        figure.part(CROWN, Tones(palette.FLAME, palette.AMBER), shadow_depth=1.6)
    figure.part(disc(ORIGIN, MIDDLE_RADIUS + 2.6), rosette.rim, shadow_depth=1, edge_width=1.2)
    figure.detail(circle(ORIGIN, MIDDLE_RADIUS, ABYSS, stroke=INK, stroke_width=0.8))
    glints = sparkle((-23, -19), 7, GOLD) + sparkle((25, -14), 5, GOLD)
    return figure.drawing() + (glints if rosette.is_crowned else "")
