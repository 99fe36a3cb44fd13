"""Level 14: an air raid."""

from functools import partial

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import (
    ARMOURED,
    BEARER,
    BRUTE,
    CLOAKED,
    DASHER,
    FLYER,
    MEDIC,
    RUNNER,
    SHIELDED,
    SWARM,
)
from game.tower_defender.content.tabletops import Tabletop

_wave = partial(wave, rest_ticks=720)

LEVEL_14 = Level(
    "level-14",
    "Paper Planes",
    """
    TTTTbTTTTb_TT~TbTTTTTTTT
    TTb..........~...s.TTTTT
    ___..........~.....bTTTT
    _E>>v>>>>>>v.~....._TTbT
    T_..v..bT..v.~~~~~~~~~~~
    Tb..v..TTb.v.......b_sTT
    T.s.v..bT..>>>>>v.._____
    Tpp.v......^....v.._____
    Tpp.>>>>>>>^....>>>>>>K_
    TTb..t.....bTb..t..__b__
    """,
    (
        _wave(1.4, Group(FLYER, 10, 66)),
        _wave(2, Group(FLYER, 16, 39)),
        _wave(2.4, Group(RUNNER, 18, 36)),
        _wave(4.4, Group(FLYER, 22, 24)),
        _wave(3.3, Group(ARMOURED, 10, 60)),
        _wave(6.2, Group(FLYER, 16, 36), Group(SWARM, 40, 14, 120)),
        _wave(7.9, Group(FLYER, 30, 16)),
        _wave(4.8, Group(CLOAKED, 12, 54)),
        _wave(6.2, Group(FLYER, 18, 36), Group(BRUTE, 2, 60, 60)),
        _wave(7.4, Group(DASHER, 12, 48), Group(FLYER, 12, 48, 120)),
        _wave(9.9, Group(FLYER, 20, 30), Group(MEDIC, 4, 150, 60)),
        _wave(12.1, Group(FLYER, 24, 30), Group(BEARER, 4, 180, 60)),
        _wave(7.6, Group(SHIELDED, 12, 54)),
        _wave(17, Group(FLYER, 44, 14), Group(RUNNER, 14, 36, 360)),
    ),
    stock=("Bullet", "Missile", "Lazer", "Slow", "Plasma", "Flame", "Snow", "Lightning"),
    credits=440,
    tabletop=Tabletop.WINTER,
    problem=(
        "An air raid, by two ways at once. "
        "Shoot the Flyers down, or ground them for your other towers."
    ),
)
