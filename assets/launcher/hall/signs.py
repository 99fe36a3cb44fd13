"""The plate for a player's progress, and the pointers beside a pitch."""

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.svg import both_ways, circle, placed
from assets.launcher.hall.finishes import Ramp, solid
from assets.launcher.hall.fittings import GILT
from game.arcade.content.palette import BRASS, HEATHER, INDIGO, NIGHT

PLATE = "M-110-11H110L119 0 110 11H-110L-119 0Z"


def recipes() -> list[Sprite]:
    plates = [_plate(Ramp(HEATHER, INDIGO, NIGHT), HEATHER), _plate(GILT, BRASS)]
    pointer = solid("M-5-8L7 0-5 8-2 0Z", GILT, depth=2)
    around_a_pointer = Bounds(-10, -11, 20, 22)
    return [
        Sprite("plate", plates, Bounds(-124, -14, 248, 28)),
        Sprite("pointer", [pointer, placed(pointer, scale=(-1, 1))], around_a_pointer),
    ]


def _plate(ramp: Ramp, screws: str) -> str:
    return solid(PLATE, ramp, depth=3) + both_ways(circle((110, 0), 1.8, screws))
