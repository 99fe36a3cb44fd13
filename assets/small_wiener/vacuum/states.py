"""What the Vacuum does between its moves."""

from dataclasses import replace

from assets.small_wiener.accents import stars
from assets.small_wiener.ink import Joint
from assets.small_wiener.vacuum.air import dust
from assets.small_wiener.vacuum.pose import Eye, Pose

LIMP_CORD = ((-50, 4), (-70, -4), (-80, -9), (-92, -11))
STIFF_CORD = ((-70, -6), (-100, -30), (-84, -60), (-100, -84))
WINDED = Pose(
    eye=Eye.SPENT,
    bag=(0.95, 0.8),
    bumper_droop=52,
    head=Joint((76, -116), 40),
    gape=24,
    neck=((30, -170),),
    cord=LIMP_CORD,
)
RALLYING = replace(
    WINDED, bag=(1, 0.92), bumper_droop=30, head=Joint((50, -134), 30), gape=12, neck=((-10, -166),)
)
WRECK = Pose(
    body=Joint((0, 1), 5),
    eye=Eye.OUT,
    bag=(0.9, 0.42),
    bumper_droop=72,
    head=Joint((124, -30), 0),
    gape=8,
    neck=((110, -140), (70, -20)),
    cord=LIMP_CORD,
)


def _breathing(frame: int) -> Pose:
    sink, late = (0, 2, 4, 2)[frame], (0, -1, 0, 1)[frame]
    return Pose(
        bag=(1 + sink / 60, 1 + sink / 70),
        head=Joint((26 + late, -144 + sink), 14 + 2 * late),
        gape=12 + 2 * sink,
        cord=(*Pose().cord[:-1], (-86 + 3 * late, -62 - sink)),
    )


def _rolling(frame: int) -> Pose:
    nod = (0, 4, 7, 3)[frame]
    return replace(
        _breathing(frame),
        body=Joint((0, -(frame % 2))),
        roll=frame / 4,
        head=Joint((30 + nod, -140 + nod / 2), 20 - nod),
    )


def _reeling(frame: int) -> Pose:
    sway = (-7, 0, 7)[frame]
    return replace(
        WINDED,
        eye=Eye.DAZED,
        bumper_droop=70,
        bag=(1, 0.7),
        head=Joint((92 + sway, -112), 66 - sway),
        gape=32,
        neck=((60, -190),),
        air=stars((24, -76), 60 * frame),
    )


def _roaring(frame: int) -> Pose:
    shake = (-1, 1)[frame]
    return Pose(
        body=Joint((0, -3), -9 + shake),
        eye=Eye.BLAZING,
        roll=frame / 2,
        bag=(1.2 + shake / 20, 1.15),
        head=Joint((26, -168 + 2 * shake), -28 + 4 * shake, 1.1),
        gape=70 + 7 * shake,
        neck=((-40, -150),),
        cord=STIFF_CORD,
        is_live=True,
    )


STATES = {
    "shield": [_breathing(frame) for frame in range(4)],
    "shield-block": [
        Pose(
            body=Joint((-3, 0), 3),
            bumper_out=7,
            bumper_droop=-9,
            bag=(1.1, 0.92),
            head=Joint((8, -146), 26),
            gape=0,
            neck=((-50, -110), (-64, -176)),
        )
    ],
    "walk": [_rolling(frame) for frame in range(4)],
    "broken": [_reeling(frame) for frame in range(3)],
    "rage": [_roaring(frame) for frame in range(2)],
    "defeated": [
        replace(_roaring(0), eye=Eye.DAZED, bag=(1.75, 1.6), bumper_droop=24, is_live=False),
        replace(
            WRECK,
            head=Joint((86, -110), 30),
            gape=60,
            neck=((30, -170),),
            air=dust((-62, -56), 3) + dust((-96, -96), 1.6) + dust((-44, -112), 1.2),
        ),
        replace(WRECK, air=dust((-58, -9), 1.5) + dust((200, -34), 0.7)),
    ],
}
