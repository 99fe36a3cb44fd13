"""Dresses a pose of the Postmaster, from back to front."""

from assets.bakery.curves import Point, between, chain, heading, ribbon, toward
from assets.bakery.shapes import disc, rounded
from assets.bakery.svg import circle, line, shape
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.knight.skeleton import on
from assets.small_wiener.materials import GILT
from assets.small_wiener.postmaster import gear, materials
from assets.small_wiener.postmaster.head import add_head
from assets.small_wiener.postmaster.pose import Pose
from assets.small_wiener.puppetry import Hand, Place, bent, on_the_floor
from game.small_wiener.content import palette

ARM_BONE = 21
LEG_BONE = 27
COAT = "M-16 7C-21 -8 -18 -30 -9 -40Q2 -46 12 -41C26 -33 26 -14 14 1L9 7Q-4 11 -16 7Z"
SHIRT_FRONT = "M6 -44Q8 -24 18 -10L30 -16V-44Z"
COLLAR = "M-9 -38L-12 -50Q0 -46 6 -40L3 -36Z"
JABOT = "M5 -44Q20 -46 27 -28L22 -31Q26 -24 24 -16L19 -25L17 -19Q8 -28 5 -44Z"
EPAULETTE = "M-9 -1Q0 -8 9 -1L9 5L6 2L4.5 6L1.5 2L-1 6L-3.5 2L-6 6L-9 4Z"
TOES = "M-2.5 -6H2.5L9 -5.5L17 -7L12 -3.5L22 0H-12L-3 -3.5Z"
SPAT = "M-3.200 -16H3.200Q3.5 -8 8 -4H-5Z"
LOOSE_LETTERS = ((-78, -44), (66, -34), (-62, -4))
"""Where each ends up, from the hips."""


def dressed(pose: Pose) -> str:
    figure = Figure(contour_width=4.2)
    torso = pose.body.joint()
    if pose.is_bagged:
        _add_posted(figure, torso, pose)
    else:
        _add_standing(figure, torso, pose)
    for across, up in LOOSE_LETTERS if pose.spill else ():
        at = (torso.at[0] + across * pose.spill, torso.at[1] + up * pose.spill)
        gear.add_envelope(figure, Joint(at, up * 5 * pose.spill, 0.75))
    return on_the_floor(figure.drawing())


def _add_standing(figure: Figure, torso: Joint, pose: Pose) -> None:
    _add_sleeve(figure, on(torso, (2, -33)), pose.far_hand, materials.SHADED_SERGE)
    _add_tails(figure, torso, pose.tails)
    _add_leg(figure, on(torso, (4, 2)), pose.far_foot, materials.SHADED_SHANK)
    _add_leg(figure, on(torso, (-5, 2)), pose.near_foot, materials.SHANK)
    _add_neck(figure, on(torso, (4, -36)), pose)
    _add_coat(figure, torso)
    _add_satchel(figure, Joint(on(torso, (-17, -3)), torso.turn / 2 + pose.tails / 4 + 8))
    pose.far_hand.add_to(figure)
    add_head(figure, pose)
    shoulder = on(torso, (-4, -31))
    _add_sleeve(figure, shoulder, pose.near_hand, materials.SERGE)
    figure.part(EPAULETTE, GILT, Joint(on(torso, (-4, -35)), torso.turn), shadow_depth=1.5)
    pose.near_hand.add_to(figure)


def _add_posted(figure: Figure, torso: Joint, pose: Pose) -> None:
    for foot, tones in ((pose.far_foot, materials.SHADED_SHANK), (pose.near_foot, materials.SHANK)):
        _add_leg(figure, on(torso, (0, -34)), foot, tones)
    _add_neck(figure, on(torso, (0, -30)), pose)
    gear.add_sack(figure, Joint(on(torso, (0, -34)), torso.turn, (1.25, 0.66)))
    add_head(figure, pose)


def _add_tails(figure: Figure, torso: Joint, lift: float) -> None:
    for tones, spread in ((materials.LINING, -13), (materials.SERGE, 0)):
        angles = [lift * share + spread + 132 for share in (0.7, 1, 1.2)]
        figure.part(ribbon(chain(on(torso, (-8, -3)), angles, 16), (20, 18, 12, 0)), tones)


def _add_leg(figure: Figure, hip: Point, foot: Place, tones: Tones) -> None:
    """A heron's leg bends backward, except in a lunge, where the floor is in the way."""
    sole = foot.joint()
    is_lunging = foot.turn == 0 and foot.x - hip[0] > -hip[1] / 2
    _, hock, ankle = bent(hip, on(sole, (0, -4)), LEG_BONE, -1 if is_lunging else 1)
    bones = ribbon([hip, hock], (6, 4)) + ribbon([hock, ankle], (4.4, 4))
    figure.part(bones, tones)
    figure.part(disc(hock, 3.6), tones)
    figure.part(
        ribbon([hip, between(hip, hock, 0.4), between(hip, hock, 0.7)], (14, 11, 5)),
        materials.QUILLS,
    )
    figure.part(TOES, tones, sole)
    figure.part(SPAT, Tones(materials.PLUMAGE.base), Joint(sole.at, heading(ankle, hock) + 90))


def _add_neck(figure: Figure, base: Point, pose: Pose) -> None:
    nape = on(pose.head.joint(), (-4, 2))
    forward = heading(base, nape) + 90
    bends = [
        toward(between(base, nape, share), forward, pose.crook * way)
        for share, way in ((0.36, 1), (0.72, -0.4))
    ]
    figure.part(ribbon([base, *bends, nape], (19, 13, 11, 14)), materials.PLUMAGE, shadow_depth=3.5)


def _add_coat(figure: Figure, torso: Joint) -> None:
    front = shape(SHIRT_FRONT, palette.WINE, stroke=palette.AMBER, stroke_width=1.6)
    buttons = "".join(circle(at, 2, palette.AMBER) for at in ((7, -19), (10, -11), (7, -3)))
    strap = line("M8 -42L-18 -6", palette.UMBER, 4.5)
    figure.part(
        COAT,
        materials.SERGE,
        torso,
        markings=front + buttons + strap,
        shadow_depth=5,
        rim_depth=1.5,
    )
    figure.part(JABOT, materials.PLUMAGE, torso)
    figure.part(COLLAR, materials.LINING, torso)


def _add_satchel(figure: Figure, hip: Joint) -> None:
    gear.add_envelope(figure, Joint(on(hip, (-6, -9)), hip.turn + 62, 0.75))
    flap = line("M-14 -2Q0 8 14 -2", palette.INK, 1.2) + circle((0, 3), 2.6, palette.AMBER)
    figure.part(rounded((-13, -8), (26, 21), 5), materials.LEATHER, hip, markings=flap)


def _add_sleeve(figure: Figure, shoulder: Point, hand: Hand, tones: Tones) -> None:
    arm = bent(shoulder, (hand.x, hand.y), ARM_BONE, hand.elbow)
    cuff = circle(arm[-1], 12, palette.WINE, stroke=palette.AMBER, stroke_width=2)
    figure.part(ribbon(arm, (12, 10, 11), round_start=True), tones, markings=cuff)
