"""Those who want no trouble: round, mild and without magenta. Each stands on its origin."""

from assets.bakery.recipes import Bounds, Recipe, Sprite
from assets.small_wiener.folk.goldfish import goldfish
from assets.small_wiener.folk.keeper import keeper
from assets.small_wiener.folk.manner import IDLING, TALKING
from assets.small_wiener.folk.pigeon import pigeon
from assets.small_wiener.folk.porter import porter
from assets.small_wiener.folk.snail import snail
from assets.small_wiener.folk.squirrel import squirrel

BOUNDS = Bounds(-64, -112, 128, 116)
RIGS = {
    "porter": porter,
    "keeper": keeper,
    "snail": snail,
    "goldfish": goldfish,
    "pigeon": pigeon,
    "squirrel": squirrel,
}


def recipes() -> list[Recipe]:
    return [
        Sprite(f"folk-{name}{suffix}", [draw(moment) for moment in moments], BOUNDS)
        for name, draw in RIGS.items()
        for suffix, moments in (("", IDLING), ("-talk", TALKING))
    ]
