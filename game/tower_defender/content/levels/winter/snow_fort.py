"""Level 12: sites only far from the road."""

from functools import partial

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import (
    ARMOURED,
    BEARER,
    BOSS,
    BRUTE,
    DASHER,
    FLYER,
    MEDIC,
    RUNNER,
    SHIELDED,
    SPLITTER,
    SWARM,
    WALKER,
)
from game.tower_defender.content.tabletops import Tabletop

_wave = partial(wave, rest_ticks=720)

LEVEL_12 = Level(
    "level-12",
    "Snow Fort",
    """
    TTbTTT_bTTTTb_TTTbTTTTTT
    TTb____s___t_____b_TTTTT
    Tb__>>>>>>>>>>>>v__bTTTT
    T_s_^___________v___TTbT
    Tb__^_b...t...b_v__~~~~~
    T_t_^_s..._...__v__~b_TT
    Tb__^_b..._...b_v__~s__T
    ____^___b_t_b___v__~____
    _E>>^___________>>>>>>K_
    T__b_pp_bTb_t_bTb__~_b__
    """,
    (
        _wave(1.3, Group(WALKER, 14, 48)),
        _wave(2, Group(RUNNER, 16, 42)),
        _wave(2.2, Group(BRUTE, 3, 210)),
        _wave(2.2, Group(SPLITTER, 10, 60)),
        _wave(3.4, Group(FLYER, 14, 48)),
        _wave(2.6, Group(ARMOURED, 12, 54)),
        _wave(4, Group(DASHER, 12, 54)),
        _wave(4.7, Group(SWARM, 60, 10)),
        _wave(4.4, Group(BRUTE, 5, 150), Group(MEDIC, 2, 240, 300)),
        _wave(4, Group(SHIELDED, 12, 54)),
        _wave(5, Group(RUNNER, 22, 28)),
        _wave(4.9, Group(BEARER, 3, 180, 90), Group(WALKER, 18, 33)),
        _wave(4.8, Group(FLYER, 16, 45), Group(SPLITTER, 10, 66, 120)),
        _wave(3, Group(BOSS, 1), Group(BRUTE, 4, 180, 120), Group(DASHER, 10, 54, 480)),
    ),
    stock=("Bullet", "Missile", "Grenade", "Mine", "Lazer", "Plasma", "Snow", "Boost"),
    credits=460,
    tabletop=Tabletop.WINTER,
    problem=(
        "You can build only in the fort, far from the road. "
        "Reach matters, and so do good neighbours."
    ),
    brings=("Boost",),
)
