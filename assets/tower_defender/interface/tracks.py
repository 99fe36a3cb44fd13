"""The ways in which the workshop improves a tower."""

from assets.bakery.recipes import Recipe, Sprite, within
from assets.bakery.shapes import HEART, disc, star
from assets.bakery.svg import circle, placed, shape
from assets.tower_defender import enamel
from assets.tower_defender.enamel import ball, domed, flat, inked, unlined
from assets.tower_defender.interface.icons import coin
from game.tower_defender.content import palette
from game.tower_defender.content.ranks import Track

BOUNDS = within(16)
CONTOUR = 2.4

SHIELD = "M0-12Q5-9 10.5-9V0Q10 8 0 12.5-10 8-10.5 0V-9Q-5-9 0-12Z"


def recipes() -> list[Recipe]:
    drawings = {
        Track.LEVEL: _level(),
        Track.RANGE: _range(),
        Track.PRICE: _price(),
        Track.HEALTH: _health(),
        Track.SHIELD: _shield(),
    }
    return [Sprite(f"track-{track}", [drawings[track]], BOUNDS) for track in Track]


def _level() -> str:
    chevron = "M-10 4.5 0 0 10 4.5V9L0 4.5-10 9Z"
    return inked(placed(flat(chevron, enamel.TEAL), at=(0, 3.6)), contour=CONTOUR) + inked(
        domed(star((0, -3.6), 9.6, 4.8), enamel.BRASS), contour=CONTOUR
    )


def _range() -> str:
    reach = circle(
        (0, 0), 9.6, "none", stroke=palette.WHITE, stroke_width=1.6, stroke_dasharray="2.6 3.43"
    )
    arrow = placed(shape("M0-1.7H7V-5.2L14.5 0 7 5.2V1.7H0Z", palette.LEMON), turn=-45)
    return (
        inked(shape(disc((0, 0), 12.2), palette.FELT), contour=CONTOUR)
        + reach
        + inked(arrow, ball((-1, 1), 3.8, enamel.CHERRY), contour=2)
    )


def _price() -> str:
    arrow = flat("M3.5-3H9.5V4H13.5L6.5 12.5-0.5 4H3.5Z", enamel.TEAL)
    return placed(coin(), at=(-3, -3), scale=1.1) + inked(arrow, contour=CONTOUR)


def _health() -> str:
    heart = placed(domed(HEART, enamel.CHERRY), at=(0, 1), scale=1.55)
    return inked(heart, contour=CONTOUR / 1.55) + _blow()


def _shield() -> str:
    face = unlined(placed(domed(SHIELD, enamel.SKY), scale=0.76))
    return inked(flat(SHIELD, enamel.TIN), face, contour=CONTOUR) + _blow()


def _blow() -> str:
    burst = shape(star((0, 0), 7.4, 3.7, 7), palette.LEMON)
    core = unlined(circle((0, 0), 2.2, palette.WHITE))
    return placed(inked(burst, core, contour=2), at=(6.5, 5.5), turn=10)
