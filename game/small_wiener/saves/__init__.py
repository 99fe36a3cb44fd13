"""What the game remembers besides its records."""

from game.small_wiener.saves.options import OPTIONS
from game.small_wiener.saves.slots import SLOTS

FORMATS = (OPTIONS, *SLOTS)
"""The arcade looks here for what else to export and import."""
