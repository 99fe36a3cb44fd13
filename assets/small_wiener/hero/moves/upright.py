"""On his hind legs: standing, getting about, and using things."""

from assets.small_wiener.hero.clips import cycle, eased, looping, once
from assets.small_wiener.hero.flourishes import glint, yap
from assets.small_wiener.hero.moves.stances import GUARD, IDLE, SQUAT
from assets.small_wiener.hero.pose import Carry, Face, Pose
from assets.small_wiener.hero.rig.rear import rear

RUNNING_FOOT = (
    *((7, 0, -12), (-6, 0, 0), (-18, -3, 50), (-22, -12, 90), (-20, -14, 105)),
    *((-17, -10, 85), (-6, -6, 45), (5, -9, 0), (10, -13, -40), (10, -7, -35)),
)
"""One foot's path through both strides, from where it lands."""
WALKING_FOOT = (
    *((8, 0, -8), (3, 0, 0), (-2, 0, 0), (-7, 0, 0)),
    *((-12, -1, 20), (-9, -4, 35), (-2, -5, 10), (6, -3, -18)),
)


def animations() -> dict[str, list[str]]:
    inhaled = IDLE.body((0, -12), (-0.6, -57), 9).head(-1).sword((12.5, 13), 25.4).blown(132)
    dipped = GUARD.body((-2, -9.3), (5, -47.5), 16).head(8).sword((15, 9.5), -24).blown(146)
    gazing = IDLE.body((1, -12), (-3, -56), -14).head(-48).sword((13, 13), 25)
    return {
        "idle": looping(cycle([IDLE, inhaled], 8)),
        "stance": looping(cycle([GUARD, dipped], 6)),
        "run": looping(_run(), ripples=2),
        "walk": looping(_walk()),
        "look-up": once(eased(IDLE, gazing, 0.55, 1.1, 1)),
        "turn": once(_turn()),
        "land": once([SQUAT.blown(205), *eased(SQUAT, IDLE, 0.45, 1.06)]),
        "bark": once(_bark()),
        "interact": once(_interact()),
        "cheer": once(_cheer()),
        "climb": [rear(frame / 6, 12, -62, 0.95) for frame in range(6)],
        "enter": _enter(),
    }


def title_loop() -> list[str]:
    proud = (
        IDLE.body((0, -12), (0, -56), -16)
        .head(-7)
        .feet((-10, 0, 0), (8, 0, 0))
        .sword((13, 12), 25)
        .blown(178)
        .sleeked(1, 24)
    )
    return looping(cycle([proud, proud.body((0, -12), (-0.2, -56.6), -19).blown(172)], 6))


def _run() -> list[Pose]:
    running = IDLE.blown(190).tail(178)
    stride = (
        running.body((-5, -13), (12, -51), -4).head(5).sword((-12, 10), 187, Carry.BEHIND),
        running.body((-5, -11), (14, -47), 14).head(9).sword((-12, 9), 190, Carry.BEHIND),
        running.body((-5, -14), (14, -51), -10).head(6).sword((-13, 11), 187, Carry.BEHIND),
        running.body((-5, -17.5), (13, -56), -26).head(1).sword((-13, 12), 182, Carry.BEHIND),
        running.body((-5, -16.5), (12, -55), -18).head(1).sword((-12, 11), 183, Carry.BEHIND),
    )
    pumping = cycle([running.free_paw(paw) for paw in ((13, 3), (8, 10), (0, 11), (9, 9))], 10)
    return [
        pose.feet(RUNNING_FOOT[frame], RUNNING_FOOT[frame - 5]).free_paw(pumping[frame].far_paw)
        for frame, pose in enumerate(stride * 2)
    ]


def _walk() -> list[Pose]:
    passing = GUARD.body((-2, -12), (4, -52), 4).sword((15, 11), -28).blown(148)
    return [
        pose.feet(WALKING_FOOT[frame], WALKING_FOOT[frame - 4])
        for frame, pose in enumerate(cycle([GUARD, passing] * 2, 8))
    ]


def _turn() -> list[Pose]:
    skid = (
        IDLE.body((-7, -10), (12, -42), 10)
        .head(8, Face.GRIT, way=0.8)
        .feet((-21, 0, 10), (-2, 0, 0))
        .sword((-8, 12), 165, Carry.BEHIND)
        .foreshortened(0.55)
        .free_paw((11, 10))
        .blown(262)
    )
    braced = skid.body((-7, -9.5), (15, -42), 20).head(10, Face.GRIT).foreshortened(0.85).blown(225)
    return [skid, braced, braced.toward(_run()[2], 0.65)]


def _bark() -> list[Pose]:
    """Five ticks a frame, so the second is showing when the bark sounds."""
    ready = IDLE.sword((-9, 13), 158, Carry.BEHIND).free_paw((7, 10))
    inhale = ready.body((1, -12), (-7, -55), -35).head(-24, Face.SHUT)
    bark = (
        ready.body((-3, -12), (13, -50), 5)
        .head(-16, Face.GAPE)
        .feet((-13, -1, 25), (6, 0, 0))
        .sword((-14, 9), 172, Carry.BEHIND)
        .free_paw((-4, 10))
        .blown(205)
    )
    held = ready.toward(bark, 0.85)
    return [
        inhale,
        ready.toward(bark, 1.12).before(yap((38, -56), 14)),
        bark.before(yap((38, -56), 21)),
        held.head(-6, Face.SHOUT),
        held.toward(ready, 0.5).head(5, Face.GRIT),
        IDLE.sword((9, 12), 32).foreshortened(0.8),
    ]


def _interact() -> list[Pose]:
    ready = IDLE.sword((-8, 13), 157, Carry.BEHIND).free_paw((8, 8))
    reach = ready.body((0, -12), (7, -54), 14).head(8).free_paw((19, -1))
    pull = ready.body((0, -10), (-6, -50), 30).head(10, Face.GRIT).free_paw((14, 9)).blown(108)
    return [ready.toward(reach, 0.6), reach, pull, pull.toward(ready, 0.7)]


def _cheer() -> list[Pose]:
    aloft = (
        IDLE.body((1, -12), (-5, -56), -26)
        .head(-38)
        .feet((-10, 0, 0), (9, 0, 0))
        .sword((25, -10), -70)
        .free_paw((-17, 8))
        .blown(165)
    )
    rising = IDLE.body((0, -13), (0, -56), 0).sword((19, 5), -30).free_paw((5, 11))
    tiptoe = aloft.body((0, -16), (-3, -63), -26).feet((-8, -3, 40), (7, -3, 40))
    return [
        SQUAT,
        rising,
        tiptoe.head(-48, Face.SHOUT).blown(120),
        aloft.toward(tiptoe, -0.3).before(glint((46, -118), 19)),
        aloft.blown(172).before(glint((46, -120), 13)),
        aloft,
    ]


def _enter() -> list[str]:
    turning = IDLE.head(-4, way=0.8).sword((6, 12), 40).foreshortened(0.65)
    return [
        *once([turning]),
        rear(0.25, -11, -12, 0.8),
        rear(0.5, -11, -30, 0.55),
        rear(1, -11, -60, 0.3),
    ]
