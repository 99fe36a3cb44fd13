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
        _wave(0.75, Group(WALKER, 10, 78)),
        _wave(0.95, Group(WALKER, 16, 60)),
        _wave(1.7, Group(RUNNER, 18, 57)),
        _wave(1.9, Group(WALKER, 22, 45)),
        _wave(2.4, Group(RUNNER, 24, 42)),
        _wave(2.6, Group(WALKER, 20, 51), Group(RUNNER, 12, 48, 420)),
        _wave(2.9, Group(WALKER, 28, 39), Group(RUNNER, 20, 33, 540)),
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
