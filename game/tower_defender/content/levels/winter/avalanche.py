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
        _wave(1, Group(WALKER, 18, 60)),
        _wave(1.2, Group(SWARM, 60, 18)),
        _wave(1.5, Group(ARMOURED, 10, 102)),
        _wave(1.8, Group(RUNNER, 22, 48)),
        _wave(2, Group(SPLITTER, 14, 72)),
        _wave(2.2, Group(WALKER, 18, 60)),
        _wave(2.5, Group(BRUTE, 4, 270), Group(SWARM, 40, 24)),
        _wave(2.8, Group(SHIELDED, 14, 72)),
        _wave(3, Group(CLOAKED, 14, 72), Group(RUNNER, 10, 96)),
        _wave(3.2, Group(SWARM, 70, 15)),
        _wave(3.5, Group(FLYER, 14, 72)),
        _wave(3.8, Group(BEARER, 4, 240, 90), Group(WALKER, 26, 39)),
        _wave(4, Group(DASHER, 16, 63)),
        _wave(4.2, Group(SPLITTER, 16, 63), Group(MEDIC, 3, 300, 120)),
        _wave(4.5, Group(BRUTE, 6, 180), Group(ARMOURED, 10, 96), Group(SWARM, 60, 16, 120)),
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
