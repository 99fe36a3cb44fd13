"""Level 3: a crossing that is passed twice."""

from functools import partial

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import BRUTE, FLYER, RUNNER, SWARM, WALKER
from game.tower_defender.content.tabletops import Tabletop

_wave = partial(wave, rest_ticks=720)

LEVEL_3 = Level(
    "level-3",
    "Kite Crossing",
    """
    TTTTTb__TT_bTTT_~TTTTTTT
    TTTb............~.bTTTTT
    TTb..s.v<<<<<...~.._TTTT
    Tb.....v....^.t.~..s_TTT
    ___....v....^...~~~~~~~~
    _E>>>>>+>>>>^......_b_TT
    T_.....v......pp..._____
    Tb.s...v......pp..._____
    TT.....>>>>>>>>>>>>>>>K_
    TTTb.t.....b.....b.__b__
    """,
    (
        _wave(1.3, Group(WALKER, 12, 60)),
        _wave(1.5, Group(BRUTE, 2, 360), Group(WALKER, 6, 90, 90)),
        _wave(2.8, Group(FLYER, 12, 66)),
        _wave(2.5, Group(SWARM, 50, 12), Group(RUNNER, 8, 40, 480)),
        _wave(3.3, Group(BRUTE, 4, 210)),
        _wave(4.4, Group(FLYER, 16, 42)),
        _wave(4.3, Group(WALKER, 20, 40)),
        _wave(4.8, Group(BRUTE, 3, 270), Group(FLYER, 10, 60, 240)),
        _wave(5, Group(RUNNER, 20, 30), Group(SWARM, 30, 10, 480)),
        _wave(6.8, Group(WALKER, 18, 48), Group(SWARM, 40, 12, 420)),
        _wave(8.1, Group(FLYER, 22, 36)),
        _wave(8.1, Group(BRUTE, 5, 180), Group(FLYER, 14, 48, 420)),
    ),
    stock=("Bullet", "Missile", "Grenade", "Saw", "Lazer", "Slow"),
    credits=280,
    tabletop=Tabletop.MEADOW,
    problem=(
        "Brutes shrug off small shots, and Flyers pass over blasts and blades. "
        "All come by the crossing twice."
    ),
    brings=("Lazer", "Slow"),
)
