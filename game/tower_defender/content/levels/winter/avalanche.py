"""Level 13: waves with no rest."""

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
    SPLITTER,
    SWARM,
    WALKER,
)
from game.tower_defender.content.tabletops import Tabletop

_wave = partial(wave, rest_ticks=60)

LEVEL_13 = Level(
    "level-13",
    "Avalanche",
    """
    TTTbTTT_~TTbTTTTbTTTTTTT
    TTb.....~..s......bTTTTT
    Tb..>>>>>>>>>>>>>v._TTTT
    T...^...~........v.t_bTT
    T.s.^...~........v.__s_T
    Tb..^...~~~~..v<<<.b___T
    T...^......~..v...._____
    ___.^......~..v...._____
    _E>>^......~..>>>>>>>>K_
    T__b...t...~.pp.b..__b__
    """,
    (
        _wave(2.1, Group(WALKER, 21, 60)),
        _wave(4.5, Group(SWARM, 69, 18)),
        _wave(3.5, Group(ARMOURED, 12, 102)),
        _wave(3.7, Group(RUNNER, 25, 48)),
        _wave(4.5, Group(SPLITTER, 16, 72)),
        _wave(6.9, Group(WALKER, 21, 60)),
        _wave(3.7, Group(BRUTE, 5, 270), Group(SWARM, 46, 24)),
        _wave(4.7, Group(SHIELDED, 16, 72)),
        _wave(8.8, Group(CLOAKED, 16, 72), Group(RUNNER, 12, 96)),
        _wave(11.1, Group(SWARM, 80, 15)),
        _wave(10.8, Group(FLYER, 16, 72)),
        _wave(9.4, Group(BEARER, 5, 240, 90), Group(WALKER, 30, 39)),
        _wave(9.1, Group(DASHER, 18, 63)),
        _wave(7.5, Group(SPLITTER, 18, 63), Group(MEDIC, 3, 300, 120)),
        _wave(12.8, Group(RUNNER, 28, 48), Group(FLYER, 12, 108)),
        _wave(9.4, Group(BRUTE, 7, 180), Group(ARMOURED, 12, 96), Group(SWARM, 69, 16, 120)),
    ),
    stock=("Bullet", "Grenade", "Slow", "Plasma", "Flame", "Lightning", "Fire", "Ice"),
    credits=480,
    tabletop=Tabletop.WINTER,
    problem=(
        "The waves come with no rest between them, and tread on each other's heels. "
        "Build as you fight."
    ),
    brings=("Ice",),
)
