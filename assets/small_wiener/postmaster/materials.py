"""What the Postmaster is made of."""

from assets.small_wiener.ink import Tones
from game.small_wiener.content import palette

PLUMAGE = Tones("#DCE6F7", palette.HAZE, palette.MOON)
QUILLS = Tones(palette.STEEL, palette.SLATE, palette.MOON)
CREST = Tones(palette.STONE, rim=palette.SLATE)
SERGE = Tones("#24707A", palette.KELP, "#57B5AB")
SHADED_SERGE = Tones(palette.KELP, rim=palette.MOSS)
LINING = Tones(palette.WINE)
HORN = Tones("#F0C05A", palette.BRASS, palette.FLAME)
SHANK = Tones("#CFA052")
SHADED_SHANK = Tones("#8F6534")
LEATHER = Tones("#80502F", palette.UMBER, palette.BRASS)
CANVAS = Tones("#B5A488", "#7A6A5E", "#E4D8BC")
PAPER = Tones(palette.MOON)
