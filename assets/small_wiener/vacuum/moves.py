"""The Vacuum's seven moves. Each telegraph puts the nozzle somewhere of its own."""

from dataclasses import replace

from assets.bakery.curves import Point
from assets.bakery.svg import placed
from assets.small_wiener.cast import Act, muzzle_flash, smear_like
from assets.small_wiener.dummy.costume.accents import glint
from assets.small_wiener.ink import Joint
from assets.small_wiener.vacuum.air import bite, dust, wind
from assets.small_wiener.vacuum.pose import Eye, Pose
from assets.small_wiener.vacuum.states import LIMP_CORD, RALLYING, STIFF_CORD, WINDED
from game.small_wiener.content.enemy_moves import BASH, SMASH, SWING, EnemyMove
from game.small_wiener.content.frame_data import Reach
from game.small_wiener.content.palette import DANGER

FURIOUS = Pose(eye=Eye.BLAZING)
LOOKING_BACK = (-1, 1)


def _glinting(pose: Pose, at: Point) -> Pose:
    return replace(pose, air=pose.air + glint(at, DANGER))


def _sweep() -> Act[Pose]:
    low = replace(FURIOUS, head=Joint((66, -78), 84), gape=22, neck=((70, -190),))
    coiled = replace(low, body=Joint((-5, -1), -4), head=Joint((66, -72), 108), gape=34)
    out = replace(
        FURIOUS,
        body=Joint((4, 0), 5),
        head=Joint((120, -30), 0),
        gape=26,
        neck=((90, -120), (60, -24)),
    )
    spent = replace(WINDED, head=Joint((118, -30), 4), gape=12, neck=out.neck)
    return Act([low, coiled, _glinting(coiled, (52, -14))], [out], [spent, RALLYING], _skim)


def _skim(move: EnemyMove, frame: int) -> str:
    return smear_like(SWING)(move, frame)


def _stomp() -> Act[Pose]:
    rearing = replace(
        FURIOUS,
        body=Joint((-2, -4), -12),
        head=Joint((4, -176), -48),
        gape=26,
        neck=((-30, -150),),
        cord=LIMP_CORD,
    )
    tall = replace(
        rearing, body=Joint((-4, -6), -21), head=Joint((-26, -186), -72), gape=42, neck=()
    )
    down = replace(
        FURIOUS,
        body=Joint((4, 0), 7),
        bag=(0.9, 1.1),
        head=Joint((130, -66), 86),
        gape=16,
        neck=((100, -180),),
        cord=STIFF_CORD,
    )
    stuck = replace(WINDED, head=Joint((128, -62), 90), gape=0, neck=((90, -160),))
    return Act(
        [rearing, tall, _glinting(tall, (-6, -244))],
        [down],
        [replace(stuck, air=dust((98, -9), 1.2) + dust((162, -9), 1.3)), RALLYING],
        smear_like(SMASH),
    )


def _bump() -> Act[Pose]:
    braced = replace(
        FURIOUS,
        body=Joint((-14, -2), -8, (0.88, 1.04)),
        bumper_out=-6,
        head=Joint((-42, -128), 8),
        gape=0,
        neck=((-10, -150), (-120, -90)),
    )
    sprung = replace(
        FURIOUS,
        bumper_out=24,
        bag=(1.2, 0.9),
        head=Joint((-6, -150), -14),
        gape=36,
        neck=((-50, -130),),
    )
    return Act(
        [braced, _glinting(braced, (50, -40))],
        [sprung],
        [replace(WINDED, bumper_out=20, bumper_droop=62), RALLYING],
        smear_like(BASH),
    )


def _suck() -> Act[Pose]:
    breaths = 5

    def inhaling(frame: int) -> Pose:
        fullness = 1.1 + 0.12 * frame
        return replace(
            FURIOUS,
            bag=(fullness, fullness - 0.05 * frame),
            head=Joint((72, -62), 2, 1.1),
            gape=74 + 6 * frame,
            neck=((70, -150), (40, -70)),
            air=wind((112, -58), 0.37 * frame),
        )

    *early, last = (inhaling(frame) for frame in range(breaths))
    snapped = replace(last, head=Joint((78, -48), 0, 1.1), gape=0, air="")
    return Act(
        [*early, _glinting(last, (108, -112))],
        [snapped],
        [replace(WINDED, bag=(1.25, 1), gape=44, air=dust((128, -44), 1.5)), RALLYING],
        bite,
    )


def _ram() -> Act[Pose]:
    def revving(frame: int) -> Pose:
        return replace(
            FURIOUS,
            body=Joint((-4, -5), 11 + 2 * frame),
            roll=frame / 2,
            head=Joint((46, -112), 4),
            gape=6,
            neck=((-20, -116),),
            cord=((-60, -30), (-90, -50), (-96, -80), (-96, -104)),
            air=dust((-46 - 14 * frame, -12), 1.3 + frame / 2),
        )

    def charging(frame: int) -> Pose:
        flap = (-5, 5)[frame]
        return replace(
            FURIOUS,
            body=Joint((0, -2 - frame), 4),
            roll=frame / 2,
            bag=(1.25, 0.8),
            head=Joint((-22, -132 + flap / 2), -12),
            gape=44,
            neck=((-10, -120), (-110, -100)),
            cord=((-60, -20 + flap), (-80, -20 - 4 * flap), (-100, -24 + 2 * flap), (-118, -24)),
            air=dust((-44 - 16 * frame, -9), 1.1),
        )

    return Act(
        [revving(0), revving(1), _glinting(revving(0), (72, -24))],
        [charging(0), charging(1)],
        [WINDED, RALLYING],
        smear_like(BASH),
    )


def _cord() -> Act[Pose]:
    raised = replace(
        FURIOUS,
        head=Joint((6, -140), -16, LOOKING_BACK),
        neck=((50, -130),),
        cord=((-90, -10), (-130, -60), (-110, -100), (-98, -122)),
        is_live=True,
    )
    cocked = replace(
        raised,
        body=Joint((2, -2), 6),
        gape=34,
        cord=((-100, -10), (-150, -90), (-120, -160), (-84, -166)),
    )
    cracked = replace(cocked, cord=((-70, -70), (-100, -50), (-120, -26), (-146, -30)))
    slack = replace(WINDED, cord=((-60, 10), (-100, -20), (-120, -6), (-146, -11)))
    return Act([raised, cocked], [cracked], [slack, RALLYING], _backward_cut)


def _backward_cut(move: EnemyMove, frame: int) -> str:
    assert move.reach
    near, far, low, high = move.reach
    ahead = replace(move, reach=Reach(-far, -near, low, high))
    return placed(smear_like(SWING)(ahead, frame), scale=(-1, 1))


def _hairball() -> Act[Pose]:
    def retching(lump: float, head: Joint, neck: Point) -> Pose:
        return replace(FURIOUS, bag=(0.8, 0.8), lump=lump, head=head, gape=20, neck=(neck,))

    coughing = replace(
        FURIOUS,
        body=Joint((-12, -2), -6),
        bag=(0.7, 0.7),
        head=Joint((54, -42), 20),
        gape=64,
        neck=((90, -170), (50, -80)),
    )
    return Act(
        [
            retching(0.4, Joint((62, -170), 48), (-10, -220)),
            retching(0.6, Joint((76, -140), 66), (30, -230)),
            _glinting(retching(0.8, Joint((68, -86), 56), (70, -200)), (100, -34)),
        ],
        [coughing],
        [replace(WINDED, gape=40, air=dust((126, -46), 0.9)), RALLYING],
        muzzle_flash,
    )


ACTS = {
    "sweep": _sweep(),
    "stomp": _stomp(),
    "bump": _bump(),
    "suck": _suck(),
    "ram": _ram(),
    "cord": _cord(),
    "hairball": _hairball(),
}
