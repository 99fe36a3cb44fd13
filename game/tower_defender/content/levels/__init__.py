"""Every level, by its name in an address or a replay."""

from game.tower_defender.content.levels.meadow import LEVEL_1
from game.tower_defender.content.levels.sandbox import SANDBOX, STAMPEDE

LEVELS = {level.address: level for level in (LEVEL_1, SANDBOX, STAMPEDE)}
