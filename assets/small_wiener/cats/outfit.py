"""Dresses a pose in any soldier's costume, from back to front."""

from collections.abc import Callable
from dataclasses import dataclass

from assets.bakery.curves import Point, toward
from assets.bakery.shapes import star
from assets.bakery.svg import clipped
from assets.small_wiener.accents import glint
from assets.small_wiener.cats.limbs import Sleeve, Tail, add_limb, add_paw, add_tail
from assets.small_wiener.dummy.costume.outfit import ABOVE_FLOOR, SHIELDS
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.knight.pose import Face, Hold, Pose
from assets.small_wiener.knight.skeleton import Build, Skeleton, on, solve
from game.small_wiener.content import palette

LIVERY = Tones("#6E2B85", "#43175A")
"""The Duchess's colour: plum, lightened to stand out from the night."""

Piece = Callable[[Figure, Joint, Pose], None]


def _nothing(_figure: Figure, _joint: Joint, _pose: Pose) -> None:
    pass


@dataclass(frozen=True)
class Costume:
    """Each piece is drawn around the joint that it is given."""

    build: Build
    arm: Sleeve
    leg: Sleeve
    tail: Tail
    paw: Tones
    boot: Tones
    boot_outline: str
    torso: Piece
    head: Piece
    weapon: Piece
    glints_at: Point
    """On the weapon."""
    shield: Piece = _nothing
    shoulder: Piece = _nothing
    cape: Piece = _nothing


def is_cutting(pose: Pose) -> bool:
    return pose.face is Face.FIERCE and pose.hold is not Hold.RAM


def dressed(costume: Costume, pose: Pose) -> str:
    bones, figure = solve(pose, costume.build), Figure(contour_width=4.2)
    has_shield_up = pose.hold in SHIELDS or pose.hold is Hold.RAM
    paw_radius = costume.arm.widths[-1] / 2 + 1.8

    add_tail(figure, bones.tail, costume.tail)
    costume.cape(figure, bones.torso, pose)
    if not has_shield_up:
        costume.shield(figure, _slung(bones, costume.build), pose)
    add_limb(figure, bones.far_arm, costume.arm.shaded())
    add_paw(figure, bones.far_arm, costume.paw, paw_radius)
    for leg, foot, sleeve in (
        (bones.far_leg, bones.far_foot, costume.leg.shaded()),
        (bones.near_leg, bones.near_foot, costume.leg),
    ):
        add_limb(figure, leg, sleeve)
        figure.part(costume.boot_outline, costume.boot, foot, shadow_depth=2)
    costume.torso(figure, bones.torso, pose)
    costume.head(figure, bones.head, pose)
    costume.weapon(figure, bones.weapon, pose)
    add_limb(figure, bones.near_arm, costume.arm)
    costume.shoulder(figure, Joint(bones.near_arm.root, bones.torso.turn), pose)
    add_paw(figure, bones.near_arm, costume.paw, paw_radius)
    if has_shield_up:
        costume.shield(figure, bones.shield, pose)

    if pose.sees_stars:
        figure.detail(_stars(bones.head))
    if pose.glints:
        is_ramming = pose.hold is Hold.RAM
        at = on(bones.shield, (17, -8)) if is_ramming else on(bones.weapon, costume.glints_at)
        figure.detail(glint(at, palette.DANGER if pose.face is Face.FIERCE else palette.PATINA))
    return figure.drawing() if pose.is_airborne else clipped(ABOVE_FLOOR, figure.drawing())


def _slung(bones: Skeleton, build: Build) -> Joint:
    """A shield that is knocked aside swings round to the back, and leaves the front bare."""
    return Joint(on(bones.torso, (-10 - 14 * build.girth, -20)), bones.torso.turn + 6, (0.8, 1))


def _stars(head: Joint) -> str:
    """They go round as the head rolls."""
    ring = (toward((0, 0), 120 * index + 2 * head.turn, 1) for index in range(3))
    x, y = head.at
    return "".join(
        inked(star((x + 27 * across, y - 38 + 7 * near), 6.5 + near, 3), palette.AMBER)
        for across, near in ring
    )
