"""Art's five stats."""

from assets.bakery.shapes import disc, rounded
from assets.bakery.svg import circle, line, placed, shape
from assets.small_wiener.castle.furnishings import PAW
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.interface.fittings import BONE, GILT
from assets.small_wiener.treasure.abilities import WING
from assets.small_wiener.treasure.display import JADE, RED, SILVER, Treasure
from game.small_wiener.content import palette
from game.small_wiener.content.palette import INK, MOON, MOSS, TAN


def _agility(figure: Figure) -> None:
    quills = line("M14-8L6-3M10 0L4 2", MOSS, 1)
    figure.part(WING, JADE, Joint((13, 8), scale=(-1.45, 1.32)), markings=quills)
    figure.part(disc((11, 10), 5), GILT, markings=circle((11, 10), 1.6, INK), shadow_depth=1.4)


def _dexterity(figure: Figure) -> None:
    rings = circle((-2, 2), 9.6, MOON) + circle((-2, 2), 5, palette.FUR)
    figure.part(disc((-2, 2), 14), GILT, markings=rings, shadow_depth=2)
    arrow = Joint((-2, 2), -45)
    figure.part("M0-1.3H20V1.3H0Z", SILVER, arrow, shadow_depth=1)
    figure.part("M11 0L15-4.6H22L19 0 22 4.6H15Z", RED, arrow, shadow_depth=1.2)


def _strength(figure: Figure) -> None:
    """A dumb-bell, which is a bone at heart."""
    tilt = Joint(turn=-30)
    figure.part(BONE, Tones(MOON, TAN), tilt._replace(scale=(1.85, 1.3)), edge_width=0.8)
    for x in (-12, 5):
        figure.part(rounded((x, -11), (7, 22), 2.4), Tones(palette.FUR, palette.RUSSET, TAN), tilt)


def _vitality(figure: Figure) -> None:
    heart = "M0-8C4-19 17-15 16-4 15 4 6 10 0 15-6 10-15 4-16-4-17-15-4-19 0-8Z"
    figure.part(heart, RED, markings=line("M-11.5-5q0-5 5-5", TAN, 2.2), shadow_depth=4)


def _defence(figure: Figure) -> None:
    shield = "M0-16Q6-12 14-13C15 2 10 11 0 16-10 11-15 2-14-13Q-6-12 0-16Z"
    field = placed(shape(shield, palette.INDIGO, stroke=INK), scale=0.72)
    figure.part(shield, SILVER, markings=field + placed(shape(PAW, MOON), at=(0, -1), scale=1.2))


EMBLEMS: dict[str, Treasure] = {
    "agi": _agility,
    "dex": _dexterity,
    "str": _strength,
    "vit": _vitality,
    "def": _defence,
}
