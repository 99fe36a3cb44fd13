"""Level 8: peeps that cannot be aimed at."""

from functools import partial

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import (
    ARMOURED,
    BRUTE,
    CLOAKED,
    FLYER,
    RUNNER,
    SHIELDED,
    SPLITTER,
    SWARM,
    WALKER,
)
from game.tower_defender.content.tabletops import Tabletop

_wave = partial(wave, rest_ticks=720)

LEVEL_8 = Level(
    "level-8",
    "Sea Mist",
    """
    TTb_TT_b__~_bT__TTbTTTTT
    Tb........~.......bTTTTT
    T.s..v<<<.~....v<<<_TbTT
    Tb...v..^.~....v..^t__TT
    ___..v..^.~....v..^_s__b
    _E>>>+>>^.~.>>>+>>^b___T
    T_...v....~.^..v..._____
    Tb.t.v....~.^..v..._____
    Tpp..>>>>>>>^..>>>>>>>K_
    Tpp.s.....~.b.t....__b__
    """,
    (
        _wave(1.7, Group(WALKER, 14, 48)),
        _wave(2.5, Group(CLOAKED, 10, 66)),
        _wave(3.3, Group(FLYER, 14, 48)),
        _wave(4.4, Group(CLOAKED, 16, 36)),
        _wave(3.7, Group(SPLITTER, 10, 60)),
        _wave(6.2, Group(SHIELDED, 10, 54), Group(CLOAKED, 8, 60, 300)),
        _wave(8.2, Group(FLYER, 16, 36), Group(CLOAKED, 10, 48, 180)),
        _wave(11.2, Group(SWARM, 60, 10)),
        _wave(6.9, Group(BRUTE, 3, 210), Group(CLOAKED, 12, 48, 120)),
        _wave(9.6, Group(RUNNER, 22, 28)),
        _wave(10.4, Group(FLYER, 18, 36), Group(SHIELDED, 8, 60, 120)),
        _wave(13.5, Group(CLOAKED, 16, 48), Group(ARMOURED, 8, 78, 120)),
        _wave(16, Group(WALKER, 22, 36)),
        _wave(15.8, Group(CLOAKED, 28, 24), Group(FLYER, 12, 48, 300)),
    ),
    stock=("Bullet", "Missile", "Grenade", "Saw", "Plasma", "Spike", "Lightning", "Rain"),
    credits=340,
    tabletop=Tabletop.SHORE,
    problem=(
        "No tower can aim at the Cloaked until they are wet. "
        "Soak them, or use towers that never aim."
    ),
    brings=("Rain",),
)
