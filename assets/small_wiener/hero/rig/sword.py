"""The sword: nearly as long as Art is tall, with a notched blade and a bone for a guard."""

from assets.bakery.shapes import disc
from assets.bakery.svg import line, shape
from assets.small_wiener.ink import Figure, Joint, Tones
from game.small_wiener.content.palette import AMBER, BRASS, FLAME, IRON, MOON, MOONBEAM, STEEL, WINE

GRIP = "M-11-1.7L6-1.9V1.9L-11 1.7Z"
BLADE = "M7-4.6H13L15-6.2L34-6.6L36-4.2L38-6.7L56-7L69 0L56 7L15 6.2L13 4.6H7Z"
GUARD = (
    "M4.6-7C1.5-9 3.5-12.5 6.6-10.6C9.7-12.5 11.7-9 8.6-7V7"
    "C11.7 9 9.7 12.5 6.6 10.6C3.5 12.5 1.5 9 4.6 7Z"
)
FACETS = (
    shape("M0 0H70V-9H0Z", STEEL)
    + shape("M42-8H48L44 0H38ZM51-8H53L49 0H47Z", MOONBEAM)
    + shape("M8-1.6L30-1.3L36 0L30 1.3L8 1.6Z", IRON)
    + line("M15-5.8L56-6.6L68 0", MOON, 0.9)
)


def sword(figure: Figure, paw: Joint) -> None:
    figure.part(GRIP, Tones(WINE), paw)
    figure.part(disc((-11, 0), 2.2), Tones(STEEL, IRON), paw, shadow_depth=1.2)
    figure.part(BLADE, Tones(MOON), paw, markings=FACETS)
    figure.part(GUARD, Tones(AMBER, BRASS, FLAME), paw, shadow_depth=1.6, rim_depth=0.8)
