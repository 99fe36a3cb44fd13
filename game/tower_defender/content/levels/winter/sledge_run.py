"""Level 11: a short road, a rich start and little income."""

from functools import partial

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import (
    ARMOURED,
    BRUTE,
    DASHER,
    FLYER,
    RUNNER,
    SHIELDED,
    SWARM,
    WALKER,
)
from game.tower_defender.content.tabletops import Tabletop

_wave = partial(wave, rest_ticks=900)

LEVEL_11 = Level(
    "level-11",
    "Sledge Run",
    """
    TTTTTTbTTT~TTbTTTTTTTTTT
    TTTTb_s__b~_t__bTTTTTTTT
    TTTb......~......bTTTTTT
    TTb....>>>>>v.....bTTTbT
    Tb_t...^..~.v.._____s_TT
    TT___..^..~.v..____b___T
    Tb_E>>>^..~.>>>>K___pp_T
    TT__......~....____tpp_b
    TTb_s.....~......b____TT
    TTTTb_pp_b~_bTb_TTTbTTTT
    """,
    (
        _wave(9.8, Group(WALKER, 8, 48)),
        _wave(11, Group(DASHER, 6, 96)),
        _wave(9.9, Group(RUNNER, 10, 42)),
        _wave(10.9, Group(DASHER, 8, 54)),
        _wave(9.8, Group(SWARM, 30, 14)),
        _wave(10.3, Group(BRUTE, 2, 300)),
        _wave(11.2, Group(DASHER, 6, 72), Group(RUNNER, 6, 48, 300)),
        _wave(15.7, Group(FLYER, 7, 72)),
        _wave(8.7, Group(SHIELDED, 5, 72), Group(DASHER, 4, 72, 300)),
        _wave(11, Group(ARMOURED, 5, 96), Group(DASHER, 4, 72, 360)),
        _wave(16.9, Group(WALKER, 10, 60)),
        _wave(14.2, Group(BRUTE, 1), Group(DASHER, 6, 72, 300)),
        _wave(11.6, Group(DASHER, 12, 42), Group(RUNNER, 8, 36, 420)),
    ),
    stock=("Bullet", "Missile", "Lazer", "Slow", "Mine", "Smoke", "Freeze", "Stun"),
    credits=1300,
    tabletop=Tabletop.WINTER,
    problem=(
        "A very short road, a full purse, and little more to come. "
        "Dashers bolt as soon as they are hurt."
    ),
    brings=("Stun",),
)
