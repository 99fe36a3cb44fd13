"""What the game remembers besides its trials."""

from game.small_wiener.saves.options import OPTIONS

FORMATS = (OPTIONS,)
"""The arcade looks here for what else to export and import."""
