"""Level 2: crowds, on hairpins."""

from functools import partial

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import RUNNER, SWARM, WALKER
from game.tower_defender.content.tabletops import Tabletop

_wave = partial(wave, rest_ticks=660)

LEVEL_2 = Level(
    "level-2",
    "Hairpin Hill",
    """
    TTTTb_TTb__~_bTTTT_TTTTT
    TTb........~s.....bTTTTT
    ___....>>v.~..>>v.._TTTT
    _E>>>v.^.v.~..^.v.._bTTT
    T_...v.^.v.~..^.v..s_TTb
    Tb...v.^.v.~..^.v..__b_T
    T..s.v.^.>>>>>^.v.._____
    Tpp..v.^...~....v.._____
    Tpp..>>^...~....>>>>>>K_
    TTb......t.~.bTb...._b__
    """,
    (
        _wave(1, Group(WALKER, 12, 60)),
        _wave(2.6, Group(SWARM, 40, 18)),
        _wave(1.9, Group(RUNNER, 16, 42)),
        _wave(4.2, Group(SWARM, 60, 10), Group(WALKER, 8, 60, 300)),
        _wave(3.6, Group(WALKER, 16, 54)),
        _wave(4.5, Group(RUNNER, 18, 30), Group(SWARM, 40, 10, 420)),
        _wave(8.7, Group(SWARM, 100, 8)),
        _wave(5, Group(RUNNER, 18, 48)),
        _wave(7.8, Group(SWARM, 70, 14), Group(RUNNER, 12, 48, 240)),
        _wave(8.8, Group(WALKER, 20, 48)),
        _wave(11.2, Group(WALKER, 22, 30), Group(SWARM, 40, 12, 300)),
        _wave(12.7, Group(SWARM, 110, 7), Group(WALKER, 14, 40, 120), Group(RUNNER, 12, 30, 660)),
    ),
    stock=("Bullet", "Missile", "Grenade", "Saw"),
    credits=240,
    tabletop=Tabletop.MEADOW,
    problem=(
        "Swarms come too thickly to shoot one by one. A tower inside a hairpin reaches both sides."
    ),
    brings=("Grenade", "Saw"),
)
