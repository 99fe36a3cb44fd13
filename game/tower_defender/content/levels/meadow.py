"""The first level."""

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import BOSS, BRUTE, FLYER, RUNNER, SWARM, WALKER

LEVEL_1 = Level(
    "level-1",
    "Button Meadow",
    """
    TTbTTTTTb__T_TTTbTTTTTTT
    ___............s...TTTTT
    _E>>>v.t>>>>>v.....bTTTT
    T_...v..^....v...s._TTTT
    T....v..^....v....._bTTb
    T..v<<..^....v....~~~~~~
    T..v....^....>>>v.~_____
    Tb.v....^.......v.~_____
    TT.>>>>>^.......>>>>>>K_
    TTb.......pp...t..~__b__
    """,
    (
        wave(1, Group(WALKER, 6, 90)),
        wave(1.2, Group(WALKER, 11, 66)),
        wave(1.3, Group(RUNNER, 10, 66)),
        wave(1.5, Group(SWARM, 30, 12), Group(WALKER, 6, 60, delay_ticks=360)),
        wave(1.6, Group(BRUTE, 2, 300), Group(WALKER, 10, 66, delay_ticks=120)),
        wave(1.8, Group(FLYER, 12, 66)),
        wave(2.9, Group(RUNNER, 16, 24), Group(SWARM, 30, 10, delay_ticks=420)),
        wave(3.2, Group(WALKER, 24, 34), Group(FLYER, 8, 60, delay_ticks=300)),
        wave(3.4, Group(BRUTE, 4, 180), Group(RUNNER, 14, 30, delay_ticks=480)),
        wave(
            3,
            Group(BOSS, 1),
            Group(WALKER, 14, 40, delay_ticks=180),
            Group(SWARM, 60, 8, delay_ticks=900),
        ),
    ),
    stock=("Bullet", "Missile", "Grenade", "Lazer", "Flame", "Freeze"),
    credits=200,
)
