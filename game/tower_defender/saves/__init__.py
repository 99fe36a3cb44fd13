"""What the game remembers besides its stars. It is plain data, since the arcade imports it."""

from game.tower_defender.saves.battles import BATTLES
from game.tower_defender.saves.kit import KIT
from game.tower_defender.saves.records import RECORDS

FORMATS = (KIT, RECORDS, *BATTLES.values())
"""The arcade looks here for what else to export and import."""
