"""Marbles: what winning pays, and what a tower costs in them.

They are worked out from the stars that stand, so playing a level again pays only for doing better.
"""

from game.tower_defender.content.weapons import TowerKind

FOR_A_WIN = 20
FOR_A_STAR = 10
"""For each of a level's stars at any difficulty, and again for each on Hard."""

CREDITS_PER_MARBLE = 12


def marbles_for(kind: TowerKind) -> int:
    """The meanest win pays for any two towers."""
    return round(kind.price / CREDITS_PER_MARBLE)
