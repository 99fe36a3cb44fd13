"""The colours of the seaside."""

from assets.tower_defender.enamel import Enamel
from game.tower_defender.content import palette

BEACH = Enamel("#F3D08E", "#D9A257", "#B27A3E")
DAMP = "#6E3F2E"
CASTLE = Enamel("#FFF3CF", "#F6D58E", "#C98F4E")
CORAL = Enamel(palette.BLUSH, "#F4705A", "#B8404A")
LAGOON = Enamel("#9FEBDD", "#22B5B8", "#13748A")
FROND = Enamel("#8FD06C", "#2F9E68", "#17604F")
PEBBLE = Enamel("#DDDDE2", "#9FA3B8", "#676A8A")
SHELL = Enamel(palette.WHITE, "#FFDCC8", "#D98A7C")
