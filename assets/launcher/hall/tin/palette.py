"""Tower Defender's colours: enamel on tin, standing on felt."""

from assets.launcher.hall.finishes import Ramp

WHITE = "#FFFDF5"
SAND = "#E3C28B"
PINE = "#17454A"

TIN = Ramp(WHITE, "#C3CEDF", "#8290B4")
CREAM = Ramp(WHITE, "#F8E9C4", "#BF915E")
CHERRY = Ramp("#FFB09A", "#E8393C", "#A52348")
COBALT = Ramp("#45B8F0", "#2F72DE", "#274596")
BRASS = Ramp("#FFEA61", "#F5B937", "#B5701F")
ORANGE = Ramp("#F5B937", "#FF8526", "#E8393C")
VIOLET = Ramp("#D9C2FF", "#A06CF0", "#5A389E")
FELT = Ramp("#6BA657", "#458A52", "#2A6A50")
