"""The game itself: set-up, state, commands, events and the step that joins them."""

from game.small_wiener.rules.book import RULEBOOK

__all__ = ["RULEBOOK"]
"""Every game has this name here, for `three-credits replay` to find."""
