"""What the order of the levels implies."""

from game.tower_defender.content.levels import CAMPAIGN
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.peeps import PeepKind

NUMBERS = {level.address: number for number, level in enumerate(CAMPAIGN, 1)}

FIRST_TOWERS = CAMPAIGN[0].brings
"""These are owned from the start."""

TOWER_DEBUTS = {name: level for level in CAMPAIGN for name in level.brings}
PEEP_DEBUTS = {kind: level for level in reversed(CAMPAIGN) for kind in level.peeps}


def number_of(level: Level) -> int:
    """From 1, or 0 for a level outside the campaign."""
    return NUMBERS.get(level.address, 0)


def level_after(level: Level) -> Level | None:
    number = number_of(level)
    return CAMPAIGN[number] if 0 < number < len(CAMPAIGN) else None


def new_peeps(level: Level) -> list[PeepKind]:
    """Outside the campaign, any might be new to the player."""
    number = number_of(level)
    return [kind for kind in level.peeps if number_of(PEEP_DEBUTS.get(kind, level)) >= number]
