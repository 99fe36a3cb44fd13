"""The sand tray's five levels."""

from game.tower_defender.content.levels.shore.bucket_fork import LEVEL_6
from game.tower_defender.content.levels.shore.captains_cove import LEVEL_10
from game.tower_defender.content.levels.shore.rock_pools import LEVEL_7
from game.tower_defender.content.levels.shore.sandy_steps import LEVEL_9
from game.tower_defender.content.levels.shore.sea_mist import LEVEL_8

SHORE = (LEVEL_6, LEVEL_7, LEVEL_8, LEVEL_9, LEVEL_10)
