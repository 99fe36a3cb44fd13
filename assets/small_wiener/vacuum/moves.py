"""The Vacuum's seven moves. Each telegraph puts the nozzle somewhere of its own."""

from dataclasses import replace

from assets.bakery.curves import Point
from assets.small_wiener.accents import glint
from assets.small_wiener.cast import Act, muzzle_flash, smear_like
from assets.small_wiener.ink import Joint
from assets.small_wiener.vacuum.air import bite, dust, skim, wind
from assets.small_wiener.vacuum.pose import Eye, Pose
from assets.small_wiener.vacuum.states import LIMP_CORD, RALLYING, STIFF_CORD, WINDED, WRECK
from game.small_wiener.content.enemy_moves import BASH, SMASH
from game.small_wiener.content.palette import DANGER

FURIOUS = Pose(eye=Eye.BLAZING)
LOOKING_BACK = (-1, 1)


def _glinting(pose: Pose, at: Point) -> Pose:
    return replace(pose, air=pose.air + glint(at, DANGER))


def _sweep() -> Act[Pose]:
    low = replace(FURIOUS, head=Joint((100, -68), 84), gape=18, neck=((40, -200), (120, -170)))
    coiled = replace(low, body=Joint((-5, -1), -4), head=Joint((96, -68), 106), gape=26)
    out = replace(
        FURIOUS,
        body=Joint((4, 0), 5),
        head=Joint((100, -32), -4),
        gape=12,
        neck=((100, -140), (50, -34)),
    )
    spent = replace(WINDED, head=Joint((124, -32), 0), gape=12, neck=WRECK.neck)
    return Act([low, _glinting(coiled, (106, -12))], [out], [spent, RALLYING], skim)


def _stomp() -> Act[Pose]:
    rearing = replace(
        FURIOUS,
        body=Joint((-2, -4), -12),
        head=Joint((-8, -176), -62),
        gape=26,
        neck=((-24, -140),),
        cord=LIMP_CORD,
    )
    tall = replace(
        rearing, body=Joint((-4, -6), -21), head=Joint((-26, -186), -72), gape=42, neck=()
    )
    down = replace(
        FURIOUS,
        body=Joint((4, 0), 7),
        bag=(0.9, 1.1),
        head=Joint((112, -66), 86),
        gape=16,
        neck=((80, -160),),
        cord=STIFF_CORD,
    )
    stuck = replace(WINDED, head=Joint((132, -62), 90), gape=0, neck=((90, -160),))
    return Act(
        [rearing, _glinting(tall, (-6, -244))],
        [down],
        [replace(stuck, air=dust((98, -9), 1.2) + dust((162, -9), 1.3)), RALLYING],
        smear_like(SMASH),
    )


def _bump() -> Act[Pose]:
    braced = replace(
        FURIOUS,
        body=Joint((-14, -2), -8, (0.88, 1.04)),
        bumper_out=-6,
        head=Joint((-52, -152), 22),
        gape=0,
        neck=((-90, -100), (-130, -170)),
    )
    sprung = replace(
        FURIOUS,
        bumper_out=16,
        bag=(1.2, 0.9),
        head=Joint((-6, -150), -14),
        gape=36,
        neck=((-56, -104), (-70, -140)),
    )
    return Act(
        [braced, _glinting(braced, (50, -40))],
        [sprung],
        [replace(WINDED, bumper_out=14, bumper_droop=62), RALLYING],
        smear_like(BASH),
    )


def _suck() -> Act[Pose]:
    breaths = 5

    def inhaling(frame: int) -> Pose:
        fullness = 1.1 + 0.12 * frame
        return replace(
            FURIOUS,
            bag=(fullness, fullness - 0.05 * frame),
            head=Joint((82, -66), 2, 1.1),
            gape=74 + 6 * frame,
            neck=((70, -180), (46, -76)),
            air=wind((120, -62), 0.37 * frame),
        )

    *early, last = (inhaling(frame) for frame in range(breaths))
    snapped = replace(last, head=Joint((80, -48), 0), gape=0, air="")
    return Act(
        [*early, _glinting(last, (120, -116))],
        [snapped],
        [replace(WINDED, bag=(1.25, 1), gape=44, air=dust((134, -58), 1.5)), RALLYING],
        bite,
    )


def _ram() -> Act[Pose]:
    def revving(frame: int) -> Pose:
        return replace(
            FURIOUS,
            body=Joint((-4, -5), 11 + 2 * frame),
            roll=frame / 2,
            head=Joint((92, -118), 2),
            gape=6,
            neck=((30, -122),),
            cord=((-60, -30), (-90, -50), (-96, -80), (-96, -104)),
            air=dust((-46 - 14 * frame, -12), 1.3 + frame / 2),
        )

    def charging(frame: int) -> Pose:
        flap = (-5, 5)[frame]
        return replace(
            FURIOUS,
            body=Joint((-12, -1 - frame), 2),
            roll=frame / 2,
            bag=(1.25, 0.8),
            head=Joint((-70, -134 + flap), 6 - 2 * flap, LOOKING_BACK),
            gape=44,
            neck=((-20, -140 - 3 * flap),),
            cord=((-60, -20 + flap), (-80, -20 - 4 * flap), (-100, -24 + 2 * flap), (-118, -24)),
            air=dust((-44 - 16 * frame, -9), 1.1),
        )

    return Act(
        [revving(0), _glinting(revving(1), (72, -24))],
        [charging(0), charging(1)],
        [WINDED, RALLYING],
        smear_like(BASH),
    )


def _cord() -> Act[Pose]:
    raised = replace(
        FURIOUS,
        head=Joint((4, -146), -16, LOOKING_BACK),
        neck=((56, -116), (60, -166)),
        cord=((-90, -10), (-130, -60), (-120, -96), (-112, -118)),
        is_live=True,
    )
    cocked = replace(
        raised,
        body=Joint((2, -2), 6),
        gape=34,
        cord=((-110, -10), (-170, -80), (-140, -150), (-116, -170)),
    )
    cracked = replace(cocked, cord=((-70, -70), (-100, -50), (-120, -26), (-146, -30)))
    slack = replace(WINDED, cord=((-60, 10), (-100, -20), (-120, -6), (-146, -11)))
    return Act([raised, cocked], [cracked], [slack, RALLYING], skim)


def _hairball() -> Act[Pose]:
    def retching(lump: float, head: Joint, neck: Point) -> Pose:
        return replace(FURIOUS, bag=(0.8, 0.8), lump=lump, head=head, gape=20, neck=(neck,))

    coughing = replace(
        FURIOUS,
        body=Joint((-12, -2), -6),
        bag=(0.7, 0.7),
        head=Joint((62, -58), 38),
        gape=58,
        neck=((40, -170), (50, -90)),
    )
    return Act(
        [
            retching(0.4, Joint((62, -170), 48), (-10, -220)),
            retching(0.6, Joint((76, -140), 66), (30, -230)),
            _glinting(retching(0.8, Joint((80, -100), 60), (60, -220)), (110, -46)),
        ],
        [coughing],
        [replace(WINDED, gape=40, air=dust((132, -60), 0.9)), RALLYING],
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
