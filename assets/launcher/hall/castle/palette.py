"""Small Wiener's colours: a warm dog in a cold night."""

from assets.launcher.hall.finishes import Ramp

ABYSS = "#13132E"
NIGHT = "#1C1F49"
DUSK = "#29306A"
INDIGO = "#39478C"
MIST = "#566CB0"
HAZE = "#829CD4"
MOONBEAM = "#B9D0F2"
MOON = "#F5F9FF"
SOOT = "#221E38"
UMBER = "#4D2C26"
DANGER = "#FF3DD0"

STONE = Ramp("#A0ACCB", "#6E6A92", "#3F3A5E")
LEDGE = Ramp(MOON, "#A0ACCB", "#6E6A92")
STEEL = Ramp(MOON, "#A0ACCB", "#4A5278")
ROOF = Ramp(HAZE, MIST, INDIGO)
BRASS = Ramp("#FFE9AD", "#FFB23E", "#B0732F")
MOSS = Ramp("#86E3CB", "#2F8486", "#16404F")
FUR = Ramp("#FFDCA8", "#F2923E", "#BA5524")
EAR = Ramp("#BA5524", "#74301B", UMBER)
SCARF = Ramp("#FF8A5C", "#F53C34", "#951A33")
CLOAK = Ramp(DANGER, "#7A2486", "#54195E")
