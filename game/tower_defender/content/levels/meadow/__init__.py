"""The felt meadow's five levels."""

from game.tower_defender.content.levels.meadow.button_meadow import LEVEL_1
from game.tower_defender.content.levels.meadow.hairpin_hill import LEVEL_2
from game.tower_defender.content.levels.meadow.kite_crossing import LEVEL_3
from game.tower_defender.content.levels.meadow.royal_spiral import LEVEL_5
from game.tower_defender.content.levels.meadow.ruler_road import LEVEL_4

MEADOW = (LEVEL_1, LEVEL_2, LEVEL_3, LEVEL_4, LEVEL_5)
