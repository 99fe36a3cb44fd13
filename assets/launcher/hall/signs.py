"""The "Coming soon" sign, the plate for a player's progress, and the pointers beside a pitch."""

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import disc
from assets.bakery.svg import circle, lettering, line, placed
from assets.launcher.hall.finishes import Ramp, inked, mirrored, shadow, solid, wire
from assets.launcher.hall.fittings import GILT
from game.arcade.content.palette import BRASS, CREAM, GOLD, HEATHER, INDIGO, NIGHT

SIGN_SWING_DEGREES = 12
CARD = "M-57 27H57A7 7 0 0 0 64 34V51A7 7 0 0 0 57 58H-57A7 7 0 0 0-64 51V34A7 7 0 0 0-57 27Z"
PLATE = "M-110-11H110L119 0 110 11H-110L-119 0Z"
SIGN_INK, DIM_CARD = "#5E1238", "#B5A8C4"


def sprites() -> list[Sprite]:
    angles = range(-SIGN_SWING_DEGREES, SIGN_SWING_DEGREES + 1, 2)
    plates = [_plate(Ramp(HEATHER, INDIGO, NIGHT), HEATHER), _plate(GILT, BRASS)]
    pointer = solid("M-5-8L7 0-5 8-2 0Z", GILT, depth=2)
    around_the_sign = Bounds(-80, -8, 160, 88)
    around_a_pointer = Bounds(-10, -11, 20, 22)
    return [
        Sprite("coming-soon", [_coming_soon(angle, CREAM) for angle in angles], around_the_sign),
        Sprite("coming-soon-dim", [_coming_soon(0, DIM_CARD)], around_the_sign),
        Sprite("plate", plates, Bounds(-124, -14, 248, 28)),
        Sprite("pointer", [pointer, placed(pointer, scale=(-1, 1))], around_a_pointer),
    ]


def _coming_soon(degrees: float, paper: str) -> str:
    cord = wire("M-44 30L0 0 44 30", paper, 1.2, ink=0.8)
    card = inked(CARD, paper, 1.4) + placed(line(CARD, BRASS, 1), at=(0, 7.6), scale=(0.955, 0.82))
    words = lettering("Coming soon", (0, 48), 19, SIGN_INK)
    return (
        placed(shadow(CARD, 0.4), at=(0, 4), turn=degrees)
        + placed(cord, card, words, turn=degrees)
        + inked(disc((0, 0), 2.6), GOLD)
    )


def _plate(ramp: Ramp, screws: str) -> str:
    return solid(PLATE, ramp, depth=3) + mirrored(circle((110, 0), 1.8, screws))
