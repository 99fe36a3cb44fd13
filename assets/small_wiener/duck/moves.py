"""The Admiral's six moves. Each telegraph puts his hat somewhere of its own."""

from dataclasses import replace

from assets.bakery.curves import Point
from assets.small_wiener.accents import glint
from assets.small_wiener.cast import Act, muzzle_flash, smear_like
from assets.small_wiener.duck.pose import Face, Gun, Pose
from assets.small_wiener.duck.states import RALLYING, WINDED
from assets.small_wiener.duck.water import bubbles, landing, slops, spray, upward_flash
from assets.small_wiener.ink import Joint
from game.small_wiener.content.enemy_moves import SWING
from game.small_wiener.content.palette import DANGER

FIERCE = Pose(face=Face.FIERCE)


def _broadside() -> Act[Pose]:
    ready = replace(
        FIERCE,
        gun=Gun.CANNON,
        body=Joint((0, -14)),
        head=Joint((6, -142), -4),
        wing_turn=-88,
        brush_turn=-16,
    )
    aimed = replace(ready, recoil=-5, head=Joint((2, -146), -10), wing_turn=-94, brush_turn=-26)
    fired = replace(
        ready,
        tub=Joint((-8, -3), -4),
        recoil=8,
        head=Joint((16, -138), 0),
        quack=50,
        hat=Joint((-4, -6), -12),
        wing_turn=-88,
        brush_turn=0,
    )
    return Act(
        [ready, aimed, replace(aimed, air=glint((102, -30), DANGER))],
        [fired],
        [replace(WINDED, air=bubbles((84, -24))), RALLYING],
        muzzle_flash,
    )


def _grapeshot() -> Act[Pose]:
    def ducking(depth: float) -> Pose:
        body, head = Joint((0, depth * 0.6)), Joint((6, depth - 112), 4)
        return replace(FIERCE, gun=Gun.TAPS, body=body, head=head)

    low = ducking(40)
    return Act(
        [ducking(32), low, replace(low, air=glint((100, -30), DANGER))],
        [replace(low, recoil=15, hat=Joint((0, -4), -4)), replace(low, recoil=11)],
        [replace(WINDED, air=bubbles((84, -24))), RALLYING],
        muzzle_flash,
    )


def _depth_charge() -> Act[Pose]:
    def leaning(mortar: float, spark: Point | None) -> Pose:
        return replace(
            FIERCE,
            mortar=mortar,
            body=Joint((-8, 2)),
            head=Joint((-28, -108), -26),
            air=glint(spark, DANGER) if spark else "",
        )

    fired = replace(leaning(0.94, None), quack=36, hat=Joint((0, -6), -8))
    return Act(
        [leaning(0.8, None), leaning(1, None), leaning(1, (44, -136))],
        [fired, leaning(1, None)],
        [replace(WINDED, air=bubbles((64, -132))), RALLYING],
        upward_flash,
    )


def _shower() -> Act[Pose]:
    def singing(mast: float, rose_turn: float, quack: float, air: str) -> Pose:
        return replace(
            FIERCE,
            mast=mast,
            rose_turn=rose_turn,
            head=Joint((16, -118), -48),
            quack=quack,
            hat=Joint((0, 0), 12),
            wing_turn=-80,
            air=air,
        )

    return Act(
        [
            singing(16, -90, 14, glint((-24, -216), DANGER)),
            singing(22, -146, 24, glint((-40, -236), DANGER)),
        ],
        [singing(22, -146, 44 + 12 * frame, spray((-42, -224), frame)) for frame in range(2)],
        [replace(WINDED, rose_turn=24, air=bubbles((-46, -146), 0.8)), RALLYING],
    )


def _peck() -> Act[Pose]:
    drawn_back = replace(FIERCE, body=Joint((0, -3)), head=Joint((-22, -144), 20), wing_turn=50)
    taut = replace(drawn_back, head=Joint((-38, -156), 28), air=glint((12, -128), DANGER))
    strike = replace(
        FIERCE,
        body=Joint((14, -2), 6),
        head=Joint((96, -80), 34),
        hat=Joint((-10, -8), -30),
        wing_turn=90,
    )
    stuck = replace(
        WINDED, body=strike.body, head=Joint((104, -70), 44), quack=0, mantlet_droop=168
    )
    return Act([drawn_back, taut], [strike], [stuck, RALLYING], smear_like(SWING))


def _belly_flop() -> Act[Pose]:
    def squatting(squash: float) -> Pose:
        return replace(
            FIERCE,
            tub=Joint((0, 8), 0, (1 + squash, 1 - squash)),
            legs=0.5,
            head=Joint((14, -100), -22),
            wing_turn=110,
            air=slops(0.9),
        )

    rise = replace(
        FIERCE, tub=Joint((0, -8), -9, (0.94, 1.06)), legs=1.4, head=Joint((10, -108), -18)
    )
    fall = replace(
        FIERCE,
        tub=Joint((0, -6), 3),
        legs=0.7,
        body=Joint((0, -10)),
        head=Joint((10, -128), 16),
        quack=44,
        hat=Joint((0, -18), -16),
        wing_turn=130,
    )
    splat = replace(WINDED, tub=squatting(0.12).tub, legs=0.5, air=slops(1.4))
    return Act(
        [
            squatting(0.18),
            replace(squatting(0.24), air=glint((-72, -12), DANGER) + glint((76, -12), DANGER)),
        ],
        [rise, fall],
        [splat, WINDED, RALLYING],
        landing,
    )


ACTS = {
    "broadside": _broadside(),
    "grapeshot": _grapeshot(),
    "depth-charge": _depth_charge(),
    "shower": _shower(),
    "peck": _peck(),
    "belly-flop": _belly_flop(),
}
