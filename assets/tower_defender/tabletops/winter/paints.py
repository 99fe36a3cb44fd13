"""The colours of a winter's dusk."""

from assets.tower_defender.enamel import Enamel
from game.tower_defender.content import palette

QUILT = Enamel("#B9BCF2", "#5F60A6", "#40407F")
MIDNIGHT = "#232258"
COTTON = Enamel("#F4F3FF", "#D3D5F5", "#9A9DD6")
GINGER = Enamel("#E6B678", "#C4803F", "#7C4429")
ICING = "#FFF6EA"
SPRUCE = Enamel("#3FA083", "#1F6E63", "#123F48")
MINT = Enamel("#B5F0D2", "#3DB88C", "#1B6E62")
SWEETS = (palette.CHERRY, MINT.base, palette.LEMON, palette.PINK)
