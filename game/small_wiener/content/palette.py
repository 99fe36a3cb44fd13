"""A warm dog in a cold night: the colours of the baked art and the live text."""

# Night
INK = "#0A0919"
ABYSS = "#13132E"
NIGHT = "#1C1F49"
DUSK = "#29306A"
INDIGO = "#39478C"
MIST = "#566CB0"
HAZE = "#829CD4"
MOONBEAM = "#B9D0F2"
MOON = "#F5F9FF"

# Masonry and armour
SOOT = "#221E38"
STONE = "#3F3A5E"
SLATE = "#6E6A92"
IRON = "#4A5278"
STEEL = "#A0ACCB"

# Lamps, and Time
UMBER = "#4D2C26"
BRASS = "#B0732F"
AMBER = "#FFB23E"
FLAME = "#FFE9AD"

# Art
LIVER = "#74301B"
RUSSET = "#BA5524"
FUR = "#F2923E"
TAN = "#FFDCA8"
WINE = "#951A33"
SCARF = "#F53C34"

# Enemies. Magenta only ever means danger.
DANGER = "#FF3DD0"
PLUM = "#54195E"

# Growth, anchors and success
KELP = "#16404F"
MOSS = "#2F8486"
PATINA = "#86E3CB"
