"""Level 7: very few sites."""

from functools import partial

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import (
    ARMOURED,
    BRUTE,
    FLYER,
    RUNNER,
    SHIELDED,
    SPLITTER,
    SWARM,
    WALKER,
)
from game.tower_defender.content.tabletops import Tabletop

_wave = partial(wave, rest_ticks=720)

LEVEL_7 = Level(
    "level-7",
    "Rock Pools",
    """
    TTb_~_TbTT_b__T_~_bTTTTT
    ___b~___s___t___~__bTTTT
    _E>>>>>>v___>>>v~~~~~~~~
    T__t~_b.v___^._vs__b_TTT
    Tb__~___v._b^__v___t__bT
    ~~~~~_._v___^_.v.___s__T
    T_s__v<<<_t_^__v_pp_____
    Tb__.v.____.^__v.pp_____
    T_pp_>>>>>>>^_s>>>>>>>K_
    TTpp_b__t_bTb__b_____b__
    """,
    (
        _wave(1.35, Group(WALKER, 14, 42)),
        _wave(1.5, Group(SPLITTER, 7, 90)),
        _wave(2, Group(RUNNER, 18, 30)),
        _wave(2.4, Group(SPLITTER, 12, 48)),
        _wave(2.2, Group(SHIELDED, 10, 54)),
        _wave(4.7, Group(SWARM, 80, 8)),
        _wave(3.5, Group(SPLITTER, 12, 42), Group(BRUTE, 2, 240, 60)),
        _wave(3.4, Group(FLYER, 12, 54)),
        _wave(4.4, Group(ARMOURED, 10, 48), Group(SPLITTER, 8, 60, 240)),
        _wave(5.9, Group(RUNNER, 20, 24), Group(SWARM, 40, 10, 360)),
        _wave(5.5, Group(SPLITTER, 14, 54), Group(SHIELDED, 8, 72, 180)),
        _wave(5.7, Group(BRUTE, 4, 180), Group(FLYER, 8, 72, 240)),
        _wave(9.1, Group(WALKER, 22, 36)),
        _wave(8, Group(SPLITTER, 24, 28), Group(WALKER, 12, 42, 300)),
    ),
    stock=("Bullet", "Missile", "Grenade", "Saw", "Lazer", "Lightning", "Fire", "Mine"),
    credits=360,
    tabletop=Tabletop.SHORE,
    problem=(
        "There is room for only ten towers, and Splitters burst into Swarm. Make every place count."
    ),
    brings=("Fire", "Mine"),
)
