"""The game itself: state, commands, events and the step that joins them."""

from game.man_over_board.rules.classic import CLASSIC

RULEBOOK = CLASSIC
"""Every game has this name here, for `three-credits replay` to find."""
