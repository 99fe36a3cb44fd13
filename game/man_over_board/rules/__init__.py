"""The game itself: set-up, state, commands, events and the step that joins them."""

from game.man_over_board.rules.book import RULEBOOK

__all__ = ["RULEBOOK"]
"""Every game has this name here, for `three-credits replay` to find."""
