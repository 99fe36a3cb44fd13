"""Level 4: armour, on long straights."""

from functools import partial

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import ARMOURED, BRUTE, FLYER, RUNNER, SWARM, WALKER
from game.tower_defender.content.tabletops import Tabletop

_wave = partial(wave, rest_ticks=720)

LEVEL_4 = Level(
    "level-4",
    "Ruler Road",
    """
    TTTbTTTT_bTTTTb____TTTTT
    TTb..._s__t_.._____bTTTT
    Tb.....pp.pp...____TTTTT
    T..>>>>>>>>>>>>>K__bTTTb
    T..^..pp.pp.s..____~~~~~
    Tb.^..pp.pp........~_bTT
    T..^<<<<<<<<<<<<<<.~s__T
    ___...b_t__b_....^.~___b
    _E>>>>>>>>>>>>>>>^.~_t_T
    T__bTb_pp_pp_bT....~_bTT
    """,
    (
        _wave(1.15, Group(WALKER, 14, 48)),
        _wave(1.7, Group(ARMOURED, 8, 72)),
        _wave(1.9, Group(RUNNER, 18, 36)),
        _wave(3.3, Group(ARMOURED, 12, 42)),
        _wave(2.5, Group(FLYER, 14, 42)),
        _wave(5.2, Group(WALKER, 24, 24)),
        _wave(6, Group(ARMOURED, 12, 42), Group(BRUTE, 2, 240, 120)),
        _wave(8.9, Group(SWARM, 60, 10)),
        _wave(6.6, Group(FLYER, 14, 36), Group(ARMOURED, 8, 48, 300)),
        _wave(7.1, Group(BRUTE, 3, 150), Group(WALKER, 16, 30, 240)),
        _wave(10.5, Group(ARMOURED, 14, 48), Group(WALKER, 14, 48, 24)),
        _wave(9.8, Group(RUNNER, 24, 33)),
        _wave(13.9, Group(ARMOURED, 22, 30), Group(RUNNER, 12, 30, 600)),
    ),
    stock=("Bullet", "Missile", "Grenade", "Saw", "Lazer", "Slow", "Plasma", "Spike"),
    credits=320,
    tabletop=Tabletop.MEADOW,
    problem=(
        "Armour turns most shots aside. "
        "They march in file down long straights, so shoot along the road."
    ),
    brings=("Plasma", "Spike"),
)
