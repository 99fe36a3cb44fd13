"""The catapult that any Cloud tower gains when it learns to throw."""

from assets.bakery.svg import box, circle, placed, shape
from assets.tower_defender.enamel import TAN, WOOD, Enamel, ball, domed, flat
from assets.tower_defender.towers.poses import Draw, Head, Pose
from game.tower_defender.content import palette

PIVOT = (8, -7)
ARM_LENGTH = 18.5


def throwing(parent: Draw, shot: Enamel) -> Head:
    def draw(pose: Pose, paint: Enamel) -> str:
        moved_over = placed(parent(pose, paint), at=(-4.6, -0.5), scale=(0.8, 0.88))
        return moved_over + _catapult(pose, shot)

    return Head(draw, springiness=0.06)


def _catapult(pose: Pose, shot: Enamel) -> str:
    is_loaded = pose.kick < 0.5
    arm = (
        box((-1.7, -ARM_LENGTH), (3.4, ARM_LENGTH), palette.TAN)
        + (ball((0, -ARM_LENGTH - 5), 4.8, shot) if is_loaded else "")
        + placed(domed("M-5.8-3.6H5.8A5.8 5 0 0 1-5.8-3.6Z", WOOD), at=(0, -ARM_LENGTH))
    )
    swing = 10 - pose.kick * (42 if pose.kick > 0 else 30)
    trestle = flat("M2-1 6.4-10H9.6L14-1Z", TAN) + shape("M1-2H15V.6H1Z", palette.WOOD)
    return placed(arm, at=PIVOT, turn=swing) + trestle + circle(PIVOT, 2.2, palette.BRASS)
