"""The cotton-wool winter's five levels."""

from game.tower_defender.content.levels.winter.avalanche import LEVEL_13
from game.tower_defender.content.levels.winter.paper_planes import LEVEL_14
from game.tower_defender.content.levels.winter.queens_parade import LEVEL_15
from game.tower_defender.content.levels.winter.sledge_run import LEVEL_11
from game.tower_defender.content.levels.winter.snow_fort import LEVEL_12

WINTER = (LEVEL_11, LEVEL_12, LEVEL_13, LEVEL_14, LEVEL_15)
