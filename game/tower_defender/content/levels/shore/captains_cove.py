"""Level 10: two entrances whose roads meet late."""

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import (
    ARMOURED,
    BEARER,
    BRUTE,
    CAPTAIN,
    CLOAKED,
    FLYER,
    MEDIC,
    RUNNER,
    SHIELDED,
    SPLITTER,
    SWARM,
    WALKER,
)
from game.tower_defender.content.tabletops import Tabletop

LEVEL_10 = Level(
    "level-10",
    "Captain's Cove",
    """
    TTb_TT_b~__TTb__TbTTTTTT
    ___.....~........t.TTTTT
    _E>>>>>>>>>>>v.....bTTbT
    T_......~....v....._s_TT
    Tb.s..t_~....>>>v..__b_T
    ~~~~~~~~~_b_s...v..t___b
    Tb..t_b_.>>>>v..v.._____
    ___......^...v..v.._____
    _E>>>>>>>^...>>>>>>>>>K_
    T__b..pp....b......__b__
    """,
    (
        wave(1.2, Group(WALKER, 16, 42)),
        wave(1.7, Group(BEARER, 2, 60, 150), Group(WALKER, 14, 30)),
        wave(2, Group(RUNNER, 20, 30)),
        wave(2.9, Group(ARMOURED, 12, 48)),
        wave(4.3, Group(BEARER, 4, 120, 90), Group(WALKER, 22, 24)),
        wave(3, Group(FLYER, 14, 48)),
        wave(3.9, Group(BEARER, 4, 120, 90), Group(SHIELDED, 14, 36)),
        wave(7.5, Group(SWARM, 70, 9)),
        wave(4.1, Group(BRUTE, 4, 120), Group(BEARER, 2, 60, 240)),
        wave(5.8, Group(SPLITTER, 14, 42), Group(MEDIC, 2, 60, 240)),
        wave(10.1, Group(RUNNER, 24, 24)),
        wave(10.4, Group(BEARER, 4, 180, 90), Group(ARMOURED, 14, 51)),
        wave(5.5, Group(CLOAKED, 12, 60)),
        wave(2.9, Group(CAPTAIN, 1), Group(ARMOURED, 14, 42, 90), Group(BEARER, 4, 120, 240)),
    ),
    stock=("Bullet", "Missile", "Plasma", "Spike", "Lightning", "Smoke", "Rock", "Freeze"),
    credits=460,
    tabletop=Tabletop.SHORE,
    problem=(
        "Two toyboxes, and their roads meet late. "
        "Banners guard the crowd, and the Captain is ironclad."
    ),
    brings=("Rock", "Freeze"),
)
