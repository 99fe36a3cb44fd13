"""Which costume each peep in the roster wears."""

from assets.tower_defender.peeps import (
    captain,
    followers,
    giants,
    oddities,
    queen,
    racers,
    soldiers,
)
from assets.tower_defender.peeps.pose import Costume
from game.tower_defender.content.figures import FIGURES

COSTUMES = {
    "Walker": soldiers.WALKER,
    "Runner": racers.RUNNER,
    "Swarm": oddities.SWARM,
    "Brute": giants.BRUTE,
    "Armoured": soldiers.ARMOURED,
    "Shielded": soldiers.SHIELDED,
    "Bearer": followers.BEARER,
    "Medic": followers.MEDIC,
    "Splitter": oddities.SPLITTER,
    "Flyer": racers.FLYER,
    "Cloaked": oddities.CLOAKED,
    "Dasher": racers.DASHER,
    "Boss": giants.BOSS,
    "Captain": captain.CAPTAIN,
    "Queen": queen.QUEEN,
}


def costume_of(name: str) -> Costume:
    if name not in COSTUMES or name not in FIGURES:
        raise ValueError(f"The peep {name!r} needs an entry in both COSTUMES and FIGURES.")
    return COSTUMES[name]
