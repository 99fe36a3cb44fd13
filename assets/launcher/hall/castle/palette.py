"""Small Wiener's materials, as the hall's lamps light them."""

from assets.launcher.hall.finishes import Ramp
from game.small_wiener.content.palette import DANGER, MOON, UMBER

STONE = Ramp("#C4C8E0", "#8884A8", "#4C4670")
LEDGE = Ramp(MOON, "#B9C2DC", "#6E6A92")
STEEL = Ramp(MOON, "#A0ACCB", "#4A5278")
BRASS = Ramp("#FFE9AD", "#FFB23E", "#B0732F")
MOSS = Ramp("#86E3CB", "#35A09A", "#16404F")
FUR = Ramp("#FFDCA8", "#F2923E", "#BA5524")
EAR = Ramp("#BA5524", "#74301B", UMBER)
SCARF = Ramp("#FF8A5C", "#F53C34", "#951A33")
CLOAK = Ramp(DANGER, "#7A2486", "#54195E")
