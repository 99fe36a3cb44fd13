"""Level 15: two roads that cross, and every boss."""

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import (
    ARMOURED,
    BEARER,
    BOSS,
    BRUTE,
    CAPTAIN,
    CLOAKED,
    DASHER,
    FLYER,
    MEDIC,
    QUEEN,
    RUNNER,
    SHIELDED,
    SPLITTER,
    SWARM,
    WALKER,
)
from game.tower_defender.content.tabletops import Tabletop

LEVEL_15 = Level(
    "level-15",
    "Queen's Parade",
    """
    TTbTTTT_bTTT~TTbTTTTTTTT
    ___......t..~....s.TTTTT
    _E>>>>>v.>>>>>>>>v.bTTTT
    T_.....v.^..~.^..v._TTbT
    Tb.....v.^..~.^..v.t__TT
    TTbs.>>+>^.>>>^..v._s__b
    Tb...^.v...^~....v._____
    ___..^.v...^~....v._____
    _E>>>^.>>>>^~....>>>>>K_
    T__b....pp..~.b....__b__
    """,
    (
        wave(1.25, Group(WALKER, 18, 39)),
        wave(1.3, Group(SHIELDED, 10, 60)),
        wave(2.2, Group(FLYER, 16, 42)),
        wave(2.2, Group(SPLITTER, 12, 48), Group(RUNNER, 8, 42, 420)),
        wave(1.9, Group(BOSS, 1), Group(WALKER, 14, 42, 120)),
        wave(4.9, Group(SWARM, 70, 10)),
        wave(3.6, Group(CLOAKED, 14, 42)),
        wave(5.3, Group(BEARER, 4, 120, 90), Group(ARMOURED, 12, 48)),
        wave(5.3, Group(DASHER, 16, 39)),
        wave(4.3, Group(CAPTAIN, 1), Group(SHIELDED, 12, 48, 120)),
        wave(6.8, Group(RUNNER, 24, 26)),
        wave(8.7, Group(BRUTE, 4, 150), Group(MEDIC, 4, 120, 240)),
        wave(9.4, Group(FLYER, 24, 26)),
        wave(12.4, Group(RUNNER, 16, 39), Group(SWARM, 50, 12, 300)),
        wave(3.1, Group(BOSS, 1), Group(CAPTAIN, 1, 60, 360), Group(SPLITTER, 12, 54, 120)),
        wave(5.8, Group(QUEEN, 1), Group(FLYER, 20, 42, 120), Group(SHIELDED, 14, 54, 180)),
    ),
    stock=("Bullet", "Lazer", "Slow", "Spike", "Snow", "Lightning", "Ice", "Missile"),
    credits=520,
    tabletop=Tabletop.WINTER,
    problem=(
        "Two roads cross, and every boss returns. "
        "The Queen flies in last, shielded, and mends her court."
    ),
)
