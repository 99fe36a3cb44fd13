"""Level 1: two towers and two peeps, to learn by."""

from functools import partial

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import RUNNER, WALKER
from game.tower_defender.content.tabletops import Tabletop

_wave = partial(wave, rest_ticks=420)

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
        _wave(1, Group(WALKER, 8, 72)),
        _wave(1.2, Group(WALKER, 14, 54)),
        _wave(1.5, Group(RUNNER, 14, 54)),
        _wave(1.8, Group(WALKER, 18, 42)),
        _wave(2, Group(RUNNER, 20, 36)),
        _wave(2.2, Group(WALKER, 16, 48), Group(RUNNER, 10, 42, 360)),
        _wave(2.5, Group(WALKER, 24, 36), Group(RUNNER, 18, 30, 480)),
    ),
    stock=("Bullet", "Missile"),
    credits=180,
    tabletop=Tabletop.MEADOW,
    problem=(
        "Peeps march from the toybox to your keep. "
        "Build beside the road: a bend gives a tower longer to fire."
    ),
    brings=("Bullet", "Missile"),
)
