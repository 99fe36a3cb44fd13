"""Art from the side, put together from back to front."""

from assets.bakery.curves import Point, smooth, toward
from assets.bakery.shapes import rounded
from assets.bakery.svg import circle, clipped, line, placed, shape
from assets.small_wiener.hero.pose import Carry, Pose
from assets.small_wiener.hero.rig.head import head
from assets.small_wiener.hero.rig.limbs import FAR_FUR, NEAR_FUR, arm, leg, paw, sausage
from assets.small_wiener.hero.rig.spine import LINKS, Spine
from assets.small_wiener.hero.rig.sword import sword
from assets.small_wiener.hero.rig.trailing import Flow, scarf_ends, tail
from assets.small_wiener.ink import Figure, Joint, Tones
from game.small_wiener.content import palette

BODY_WIDTHS = (16.4, 15.6, 14.8, 15.6, 17.6, 17.4, 12.8)
BELLY_WIDTHS = (6, 7.2, 7.2, 9, 11.2, 11, 8)
SHOULDER_SHARE = 0.72

BELT = shape("M-11-3L11-.6V3L-11 .6Z", palette.UMBER, stroke=palette.INK, stroke_width=0.7)
BUCKLE = shape("M2.6-2.2L7-1.7V3.2L2.6 2.7Z", palette.AMBER, stroke=palette.INK, stroke_width=0.7)
COLLAR = "M-8.6-4L7.6-3.6L10.6 1.6V6L7.4 10.6L-2 5.6L-9.8 2.8Z"
COLLAR_FOLD = line("M-7-.6L1 2L7 1", palette.WINE, 0.9)
COLLAR_TONES = Tones(palette.SCARF, palette.WINE)
PAULDRON = "M-5.6 2.6C-6-2-3-4.6 .5-4.4C4-4 5.4-1.6 5 1.4L0 3.6Z"
ABOVE_FLOOR = rounded((-200, -200), (400, 201))


def profile(pose: Pose, flow: Flow) -> str:
    figure, spine = Figure(), Spine(pose.hip, pose.neck, pose.arch)
    shoulder, far_shoulder = spine.at(SHOULDER_SHARE, 1), spine.at(SHOULDER_SHARE, 4)
    wrist = _offset(shoulder, pose.near_paw)
    grip = Joint(wrist, pose.sword_angle, pose.sword_scale)
    far_wrist = _offset(far_shoulder, pose.far_paw)
    if pose.is_two_pawed:
        far_wrist = toward(wrist, pose.sword_angle, -5.5)

    scarf_ends(figure, spine.at(1.02, -6), flow, pose.scarf_curl)
    tail(figure, spine.at(-0.05, -4), pose.tail_angle, flow)
    if pose.carry is Carry.BEHIND:
        sword(figure, grip)
    leg(figure, _offset(spine.at(0, 2.5), (0, 1.5)), pose.far_foot, is_near=False)
    arm(figure, far_shoulder, far_wrist, FAR_FUR)
    paw(figure, far_wrist, is_near=False)
    _trunk(figure, spine)
    leg(figure, _offset(spine.at(0, -1.5), (0, 1.5)), pose.near_foot, is_near=True)
    if pose.carry is Carry.ON_BACK:
        sword(figure, Joint(spine.at(0.86, -8.2), spine.heading(0.5) + 184, (1, 0.62)))
    collar = Joint(pose.neck, spine.heading(1) + 90)
    figure.part(COLLAR, COLLAR_TONES, collar, markings=COLLAR_FOLD, shadow_depth=1.8)

    skull = toward(toward(pose.neck, spine.heading(1), 8.5), pose.head_tilt, 2 * pose.head_way)
    if pose.carry is Carry.IN_FRONT:
        head(figure, skull, pose, flow)
        sword(figure, grip)
        if pose.is_two_pawed:
            paw(figure, far_wrist, is_near=False)
        _near_arm(figure, spine, shoulder, wrist)
    else:
        _near_arm(figure, spine, shoulder, wrist)
        head(figure, skull, pose, flow)

    centred = placed(pose.flourish, figure.drawing(), at=(-pose.pivot[0], -pose.pivot[1]))
    drawing = placed(centred, at=pose.pivot, turn=pose.spin)
    return clipped(ABOVE_FLOOR, drawing) if pose.is_cut_by_floor else drawing


def trunk_outline(spine: Spine) -> str:
    return sausage(spine.joints, [width * spine.girth for width in BODY_WIDTHS])


def _trunk(figure: Figure, spine: Spine) -> None:
    belly = sausage([spine.at(joint / LINKS, 7.5) for joint in range(LINKS + 1)], BELLY_WIDTHS)
    back = [spine.at(joint / LINKS, -7.8) for joint in range(-1, LINKS + 1)]
    markings = (
        shape(belly, palette.TAN)
        + line(smooth(back, closed=False), palette.RUSSET, 6.4)
        + placed(BELT, BUCKLE, at=spine.at(0.19), turn=spine.heading(0.19) + 90)
    )
    figure.part(trunk_outline(spine), Tones(palette.FUR), markings=markings)


def _near_arm(figure: Figure, spine: Spine, shoulder: Point, wrist: Point) -> None:
    arm(figure, shoulder, wrist, NEAR_FUR)
    paw(figure, wrist, is_near=True)
    # The plate turns only part of the way with him, so that it still caps the arm on all fours.
    plate = Joint(shoulder, (spine.heading(SHOULDER_SHARE) + 90) * 0.4 + 8)
    steel = Tones(palette.STEEL, palette.IRON, palette.MOON)
    rivet = circle((0, -0.4), 0.9, palette.INK)
    figure.part(PAULDRON, steel, plate, markings=rivet, shadow_depth=1.6)


def _offset(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]
