"""Level 9: mending, on a road that no tower sees twice."""

from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.peeps import (
    ARMOURED,
    BRUTE,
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

LEVEL_9 = Level(
    "level-9",
    "Sandy Steps",
    """
    TTb_T_bTT_b_TT~_bTTTTTTT
    ___......s..bT~_s_bTTTTT
    _E>>>>v....t._~__t__TTbT
    T_....v.......~~~~~~~~~~
    Tb....>>>>v.....b__s__TT
    ~~~~......v......pp_b__T
    TT_~.s....>>>>v..pp_____
    Tb_~b.........v...._____
    T_s~_pp.t.....>>>>>>>>K_
    TTb~_ppbTb_........__b__
    """,
    (
        wave(1.5, Group(WALKER, 14, 48)),
        wave(1.9, Group(MEDIC, 2, 240, 90), Group(WALKER, 12, 42)),
        wave(2.3, Group(SHIELDED, 10, 60)),
        wave(3.2, Group(MEDIC, 3, 180, 60), Group(WALKER, 16, 33)),
        wave(3.8, Group(RUNNER, 18, 36)),
        wave(3.6, Group(MEDIC, 3, 180, 90), Group(SHIELDED, 12, 45)),
        wave(6.3, Group(SWARM, 60, 10)),
        wave(4.2, Group(MEDIC, 4, 120, 240), Group(BRUTE, 3, 150)),
        wave(4.9, Group(FLYER, 12, 54)),
        wave(4.9, Group(MEDIC, 4, 150, 90), Group(ARMOURED, 10, 54)),
        wave(6.1, Group(SPLITTER, 12, 48)),
        wave(8.3, Group(MEDIC, 4, 180, 90), Group(WALKER, 22, 33), Group(CLOAKED, 6, 90, 240)),
        wave(10, Group(RUNNER, 22, 33)),
        wave(8.6, Group(MEDIC, 6, 120, 60), Group(SHIELDED, 16, 42), Group(WALKER, 14, 48, 120)),
    ),
    stock=("Bullet", "Missile", "Grenade", "Slow", "Plasma", "Flame", "Poison", "Smoke"),
    credits=420,
    tabletop=Tabletop.SHORE,
    problem=(
        "The road never doubles back, and Medics mend whatever you only scratch. Kill in one place."
    ),
    brings=("Poison", "Smoke"),
)
