"""Art from behind, with the sword slung on his back, for ladders and doors."""

import math

from assets.bakery.curves import smooth
from assets.bakery.shapes import oval
from assets.bakery.svg import line, placed
from assets.small_wiener.hero.rig.limbs import NEAR_FUR, arm, paw, sausage
from assets.small_wiener.hero.rig.profile import BELT, COLLAR_TONES, SHOULDER_SHARE, trunk_outline
from assets.small_wiener.hero.rig.spine import Spine
from assets.small_wiener.hero.rig.sword import sword
from assets.small_wiener.hero.rig.trailing import EAR_TONES, EAR_WIDTHS, Flow, scarf_ends, tail
from assets.small_wiener.ink import Figure, Joint, Tones
from game.small_wiener.content.palette import FUR, INK, RUSSET, TAN

COLLAR = "M-9-4H9L10 2Q0 8-10 2Z"
SNOUT = "M0-7Q12-4 23-2.8Q26 0 22 3L0 7Z"


def rear(stride: float, paw_height: float, snout_angle: float, snout_length: float) -> str:
    """`stride` is in turns. The paws swing about `paw_height`, which is above the shoulders."""
    figure, flow = Figure(), Flow(wind=112, lag=0, ripple=stride)
    swing = math.cos(math.tau * stride)
    spine = Spine((swing * 1.5, -13), (-swing, -54), swing * 22)
    for side in (-1, 1):
        _limbs(figure, spine, side, swing * side, paw_height)
    stripe = line(smooth(spine.joints, closed=False), RUSSET, 6)
    figure.part(trunk_outline(spine), NEAR_FUR, markings=stripe + placed(BELT, at=spine.at(0.2)))
    tail(figure, spine.at(-0.03), 15 + swing * 25, flow._replace(lag=-120))

    x, y = spine.at(1.2)
    snout = Joint((x, y), snout_angle, (snout_length, 1))
    figure.part(SNOUT, Tones(FUR, TAN), snout)
    figure.part(oval((23.5, -0.6), (3, 2.8)), Tones(INK), snout)
    figure.part(COLLAR, COLLAR_TONES, Joint(spine.at(0.98)))
    figure.part(oval((x, y - 1), (9.5, 9.5)), Tones(FUR, RUSSET, TAN))
    scarf_ends(figure, spine.at(0.93, -3), flow._replace(wind=124))
    for side in (-1, 1):
        strand = flow.strand((x + 6.5 * side, y - 6), 90 - 16 * side, 24 * side, 7, 16, 5)
        figure.part(sausage(strand, [width * 0.75 for width in EAR_WIDTHS]), EAR_TONES)
    sword(figure, Joint(spine.at(0.82, 19), 143 + swing * 3, (0.92, 0.85)))
    return figure.drawing()


def _limbs(figure: Figure, spine: Spine, side: int, lift: float, paw_height: float) -> None:
    x, y = shoulder = spine.at(SHOULDER_SHARE, 5 * side)
    wrist = (x + 12.5 * side, y - paw_height - lift * (2 + max(0, paw_height) * 0.5))
    arm(figure, shoulder, wrist, NEAR_FUR, elbow_way=side if paw_height > 0 else -side)
    paw(figure, wrist, is_near=True)
    heel = (8 * side, -3 - max(0, -lift) * (4 + max(0, paw_height) * 0.4))
    figure.part(oval(heel, (4.4, 2.8)), Tones(TAN, FUR), shadow_depth=1)
    thigh = [spine.at(0, 3 * side), (heel[0], heel[1] - 6), (heel[0], heel[1] - 2.5)]
    figure.part(sausage(thigh, (10, 8, 5)), NEAR_FUR)
