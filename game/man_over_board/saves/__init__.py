"""What the game remembers besides its best scores."""

from game.man_over_board.saves.logbook import LOGBOOK
from game.man_over_board.saves.options import OPTIONS

FORMATS = (LOGBOOK, OPTIONS)
"""The arcade looks here for what else to export and import."""
