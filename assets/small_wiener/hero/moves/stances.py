"""The poses that the others start from and return to."""

from assets.small_wiener.hero.pose import Carry, Face, Pose

IDLE = Pose()
GUARD = (
    IDLE.body((-2, -10.5), (4, -50), 10)
    .head(7)
    .feet((-12, 0, 0), (8, 0, 0))
    .sword((15, 10), -27)
    .blown(140)
)
ALL_FOURS = (
    IDLE.body((-31, -13), (14, -15.8), -22)
    .head(4)
    .feet((-33, 0, 0), (-25, 0, 0))
    .sword((0, 9.4), 0, Carry.ON_BACK)
    .free_paw((7, 6.4))
    .blown(180)
    .sleeked(0.3, 72)
    .tail(158)
)
FALLING = (
    IDLE.body((0, -14), (1, -56), 20)
    .head(16)
    .feet((-6, 0, 45), (8, -4, 20))
    .sword((-13, 4), 200, Carry.BEHIND)
    .free_paw((14, -1))
    .blown(238)
    .tail(210)
)
SQUAT = (
    IDLE.body((-3, -9), (7, -40), 35)
    .head(12, Face.GRIT)
    .feet((-11, 0, 0), (7, 0, 0))
    .sword((11, 11), 14)
    .blown(170)
)
TUCKED = (
    IDLE.body((-6, -22), (6, -50), 105)
    .head(62, Face.GRIT)
    .feet((7, -17, 10), (10, -21, -10))
    .sword((-4, 10), 172, Carry.BEHIND)
    .free_paw((8, 10))
    .blown(185)
    .tail(140)
)
