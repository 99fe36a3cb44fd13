"""Level 5: a boss, on a road that circles the keep."""

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import ARMOURED, BOSS, BRUTE, FLYER, RUNNER, SWARM, WALKER
from game.tower_defender.content.tabletops import Tabletop

LEVEL_5 = Level(
    "level-5",
    "Royal Spiral",
    """
    TTbTTT_bTTTb_TTTTbTTTTTT
    ___...t.......s....TTTTT
    _E>>>>>>>>>>>>>>>v.bTTTT
    T_.........____..v._TTTT
    ~~~~.......____..v.s_bTT
    Tb.~.>>>>>>>K__..v.__t_T
    TT.~.^.....____..v.b___T
    Ts.~.^...........v._pp_b
    T_.~.^<<<<<<<<<<<<._pp_T
    TTb~..b...t....b...bTTTT
    """,
    (
        wave(1.1, Group(WALKER, 16, 42)),
        wave(1.7, Group(SWARM, 50, 12), Group(RUNNER, 8, 42, 420)),
        wave(2.6, Group(FLYER, 14, 48)),
        wave(2.8, Group(BRUTE, 3, 210), Group(WALKER, 8, 60, 60)),
        wave(2.3, Group(RUNNER, 20, 30)),
        wave(1.6, Group(BOSS, 1), Group(WALKER, 12, 48, 120)),
        wave(6, Group(SWARM, 70, 10)),
        wave(5.3, Group(ARMOURED, 12, 48), Group(FLYER, 8, 60, 300)),
        wave(7, Group(FLYER, 22, 30)),
        wave(7.1, Group(WALKER, 22, 36)),
        wave(7, Group(BRUTE, 4, 180), Group(RUNNER, 14, 30, 480)),
        wave(8.9, Group(SWARM, 60, 14), Group(FLYER, 12, 60, 180)),
        wave(2.8, Group(BOSS, 2, 600), Group(WALKER, 14, 42, 120), Group(SWARM, 50, 10, 720)),
    ),
    stock=("Bullet", "Missile", "Grenade", "Lazer", "Slow", "Plasma", "Flame", "Snow"),
    credits=320,
    tabletop=Tabletop.MEADOW,
    problem=(
        "The Boss walks right round your keep and hurries his court. "
        "Bring something that can wear him down."
    ),
    brings=("Flame", "Snow"),
)
