"""The Duchess's four soldiers: the knight's rig, with a costume and a drill for each."""

from functools import partial

from assets.bakery.recipes import Bounds, Recipe
from assets.small_wiener.cast import cast
from assets.small_wiener.cats import costumes, drills
from assets.small_wiener.cats.outfit import dressed
from game.small_wiener.content.bestiary import DOORCAT, FENCER, FOOTCAT, TIN_TOM

BOUNDS = Bounds(-150, -210, 300, 260)
SOLDIERS = (
    (FOOTCAT, costumes.footcat.COSTUME, drills.footcat),
    (DOORCAT, costumes.doorcat.COSTUME, drills.doorcat),
    (TIN_TOM, costumes.tin_tom.COSTUME, drills.tin_tom),
    (FENCER, costumes.fencer.COSTUME, drills.fencer),
)


def recipes() -> list[Recipe]:
    return [
        sprite
        for kind, costume, drill in SOLDIERS
        for sprite in cast(kind, partial(dressed, costume), BOUNDS, drill.STATES, drill.ACTS)
    ]
