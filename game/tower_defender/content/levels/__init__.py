"""Every level, by its name in an address or a replay."""

from game.tower_defender.content.levels.meadow import MEADOW
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.levels.sandbox import SANDBOX, STAMPEDE
from game.tower_defender.content.levels.shore import SHORE
from game.tower_defender.content.levels.winter import WINTER

CAMPAIGN: tuple[Level, ...] = (*MEADOW, *SHORE, *WINTER)
LEVELS = {level.address: level for level in (*CAMPAIGN, SANDBOX, STAMPEDE)}
