"""What the beasts share. Each wears something pale, to show against a dark wall of any hue."""

from assets.small_wiener.ink import Tones
from game.small_wiener.content import palette

PELT = Tones("#C5CAE0", "#8589AE", palette.MOON)
SHADED_PELT = Tones(PELT.shadow)
LIVERY = Tones("#722C88", palette.PLUM, "#B48AD2")
POLISHED = Tones("#D5DEF0", palette.STEEL)
GUNMETAL = Tones("#69739C", "#3A4066", palette.MOONBEAM)
TRIM = "#D9A04E"
