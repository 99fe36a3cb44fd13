"""Every tower, every peep, and money to burn; and the same table, overrun, for the demo."""

from dataclasses import replace

from game.tower_defender.content import peeps
from game.tower_defender.content.levels.parts import Group, Level, wave
from game.tower_defender.content.ranks import SPECIALIST
from game.tower_defender.content.towers import TOWERS

SANDBOX = Level(
    "sandbox",
    "Sandbox",
    """
    TTTbTTT_bTTTT_TTbTTTTTTT
    ___................TTTTT
    _E>>>>>>>>>>>>>>>v._TTTT
    T_...............v.bTT_T
    T................v.__s__
    Tbv<<<<<<<<<<<<<<<._b___
    T.v................_~~~~
    T.v................t~___
    T.>>>>>>>>>>>>>>>>>>>>K_
    TTb................_~_b_
    """,
    (
        wave(1, Group(peeps.WALKER, 12, 40)),
        wave(1.5, Group(peeps.RUNNER, 14, 30)),
        wave(2, Group(peeps.SWARM, 50, 8)),
        wave(2.5, Group(peeps.ARMOURED, 12, 50)),
        wave(3, Group(peeps.SHIELDED, 12, 45)),
        wave(4, Group(peeps.FLYER, 16, 36)),
        wave(5, Group(peeps.BRUTE, 6, 120)),
        wave(6, Group(peeps.MEDIC, 5, 120, 45), Group(peeps.WALKER, 20, 30)),
        wave(8, Group(peeps.SPLITTER, 14, 50)),
        wave(10, Group(peeps.CLOAKED, 16, 40)),
        wave(12, Group(peeps.BEARER, 5, 120, 45), Group(peeps.WALKER, 20, 30)),
        wave(15, Group(peeps.DASHER, 18, 36)),
        wave(
            18,
            Group(peeps.BOSS, 1),
            Group(peeps.ARMOURED, 10, 60, 120),
            Group(peeps.SHIELDED, 10, 60, 150),
            Group(peeps.MEDIC, 4, 150, 300),
        ),
    ),
    stock=tuple(TOWERS),
    credits=20_000,
    lives=50,
    ranks=dict.fromkeys(TOWERS, SPECIALIST),
    is_sandbox=True,
)

_RANK_AND_FILE = (peeps.WALKER, peeps.RUNNER, peeps.SWARM, peeps.RUNNER)
_CROWD = [*_RANK_AND_FILE, *(kind for kind in peeps.PEEPS.values() if not kind.is_boss)]
_CROWD_GAP_TICKS = 224

STAMPEDE = replace(
    SANDBOX,
    address="stampede",
    name="Stampede",
    waves=(
        wave(
            46,
            *(
                Group(kind, 70, _CROWD_GAP_TICKS, place * _CROWD_GAP_TICKS // len(_CROWD))
                for place, kind in enumerate(_CROWD)
            ),
        ),
    ),
    credits=40_000,
    lives=999,
    is_sandbox=False,
)
