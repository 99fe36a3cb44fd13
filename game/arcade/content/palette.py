"""The arcade after dark: indigo walls, lit by neon and brass."""

INK = "#0E0A1F"
NIGHT = "#1A1438"
INDIGO = "#2A2158"
VIOLET = "#40347E"
HEATHER = "#7468B4"
LILAC = "#BDB2EA"
CREAM = "#FFF4D8"

GOLD = "#FFC93C"
BRASS = "#C9831F"
UMBER = "#5A2A14"

PINK = "#FF5C9E"
CYAN = "#4FE3E0"
GREEN = "#6FE08B"
