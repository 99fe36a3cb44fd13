"""The game itself: state, commands, events and the step that joins them."""

from game.tower_defender.rules.book import RULEBOOK

__all__ = ["RULEBOOK"]
"""Every game has this name here, for `three-credits replay` to find."""
