"""Art after dinner: aground on his own belly, with no foot on the floor."""

from assets.bakery.svg import line, shape
from assets.small_wiener.hero.pose import Pose
from assets.small_wiener.hero.rig.head import head
from assets.small_wiener.hero.rig.limbs import FAR_FUR, NEAR_FUR, arm, leg, paw
from assets.small_wiener.hero.rig.profile import COLLAR, COLLAR_FOLD, COLLAR_TONES
from assets.small_wiener.hero.rig.trailing import Flow, scarf_ends, tail
from assets.small_wiener.ink import Figure, Joint, Tones
from game.small_wiener.content.palette import FUR, RUSSET, TAN

BACK = "M-43-27C-42-37-32-35-27-38C-18-45-2-44 5-38L15-38"
TRUNK = BACK + "L19-26Q16-21 11-19C8 6-32 6-35-19Q-43-20-43-27Z"
STILL_AIR = Flow(wind=176, lag=0, ripple=0.2, flutter=0.3)


def replete() -> str:
    figure = Figure()
    tail(figure, (-40, -30), 150, STILL_AIR)
    leg(figure, (-33, -24), (-41, -11, 50), is_near=False)
    arm(figure, (12, -26), (21, -15), FAR_FUR)
    paw(figure, (21, -15), is_near=False)
    coat = shape("M-44-22Q-12-8 20-26V4H-44Z", TAN) + line(BACK, RUSSET, 7)
    strain = line("M-23-9q3 4 8 5M-1-8l3-3", FUR, 1)
    figure.part(TRUNK, Tones(FUR, f"{RUSSET}66"), markings=coat + strain)
    leg(figure, (-34, -25), (-35, -8, 40), is_near=True)
    arm(figure, (7, -26), (13, -12), NEAR_FUR)
    paw(figure, (13, -12), is_near=True)
    scarf_ends(figure, (13, -39), STILL_AIR._replace(wind=168), -20)
    figure.part(COLLAR, COLLAR_TONES, Joint((15, -33), 66), markings=COLLAR_FOLD, shadow_depth=1.8)
    head(figure, (24, -36), Pose(head_tilt=24, ear_droop=72), STILL_AIR)
    return figure.drawing()
