"""Level 6: shields, on a road that forks."""

from functools import partial

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import (
    ARMOURED,
    BRUTE,
    FLYER,
    RUNNER,
    SHIELDED,
    SWARM,
    WALKER,
)
from game.tower_defender.content.tabletops import Tabletop

_wave = partial(wave, rest_ticks=720)

LEVEL_6 = Level(
    "level-6",
    "Bucket Fork",
    """
    TTb_T__b~_T_b__TTTbTTTTT
    Tb.t....~........s.bTTTT
    T....>>>>>>>>>>>v.._TTbT
    b.s..^.b~_..^...v.._b_TT
    T....^._~s_.^...v..__s_T
    Tb...^.t~_b.^...v..t___b
    ___..^..~...^...v.._____
    _E>>>>>>>>>>^...v.._____
    T_......~.......>>>>>>K_
    TTb.s...~.bppb.t...__b__
    """,
    (
        _wave(1.1, Group(WALKER, 14, 48)),
        _wave(2, Group(SHIELDED, 8, 78)),
        _wave(1.8, Group(RUNNER, 18, 36)),
        _wave(2.9, Group(SHIELDED, 14, 42)),
        _wave(2.6, Group(SWARM, 60, 10)),
        _wave(4.3, Group(FLYER, 14, 42), Group(SHIELDED, 6, 72, 300)),
        _wave(2.8, Group(BRUTE, 4, 150)),
        _wave(4.3, Group(SHIELDED, 20, 28)),
        _wave(5.2, Group(WALKER, 22, 36)),
        _wave(4.7, Group(ARMOURED, 10, 54), Group(SHIELDED, 10, 54, 27)),
        _wave(5.7, Group(FLYER, 18, 42), Group(RUNNER, 12, 42, 300)),
        _wave(6.4, Group(SHIELDED, 14, 48), Group(BRUTE, 4, 180)),
        _wave(9.6, Group(SWARM, 80, 10)),
        _wave(7.9, Group(SHIELDED, 26, 24), Group(RUNNER, 14, 30, 540)),
    ),
    stock=("Bullet", "Missile", "Grenade", "Lazer", "Slow", "Plasma", "Lightning", "Shock"),
    credits=360,
    tabletop=Tabletop.SHORE,
    problem=(
        "The road forks and splits the crowd. Shields grow back in any gap between your towers."
    ),
    brings=("Lightning", "Shock"),
)
