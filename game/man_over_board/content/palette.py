"""The colours of the sea, shared by the baked art and the live text."""

# Sky
PLUM = "#5E3A6E"
MULBERRY = "#A9527C"
CORAL = "#EC7470"
APRICOT = "#F9A06C"
GOLD = "#FFCE80"
CREAM = "#FFF4D8"

# Sea, from the surface down
FOAM = "#D5F5E3"
MINT = "#86DCC6"
LAGOON = "#3BB3AA"
TEAL = "#1D9097"
DEEP = "#147284"
FATHOM = "#0F566E"
ABYSS = "#0B3D57"
INK = "#081F35"

# Floor
KELP = "#13796E"
GRASS = "#39AC7E"
LIME = "#A3DA83"
SAND = "#E2BF8A"
DUNE = "#B08E72"

# Swimmer
SKIN = "#FFC9A0"
TAN = "#EC9873"
AUBURN = "#8A3F2E"
COCOA = "#42202E"
SHIRT = "#FFFDF7"
CREASE = "#B7CFE0"
TIE = "#EA3438"
WINE = "#A31E3E"
KHAKI = "#CF9552"

# Words
MUSTARD = "#F8B630"
SLATE = "#6C93A6"

# Interface
VIOLET = "#B48CF2"
CARD = "#E3F3E2"
