"""Dresses a pose, from back to front."""

from assets.bakery.shapes import rounded
from assets.bakery.svg import clipped
from assets.small_wiener.accents import glint, stars, stuffing
from assets.small_wiener.dummy.costume import body, gear
from assets.small_wiener.dummy.costume.head import add_head
from assets.small_wiener.ink import Figure
from assets.small_wiener.knight.pose import Face, Hold, Pose
from assets.small_wiener.knight.skeleton import on, solve
from assets.small_wiener.materials import SACKCLOTH, SHADED_SACKCLOTH
from game.small_wiener.content import palette
from game.small_wiener.content.enemy_moves import ShotKind

ABOVE_FLOOR = rounded((-200, -200), (400, 202))
"""A blade that goes lower is buried."""
SHIELDS = {Hold.BUCKLER: gear.add_buckler, Hold.TOWER_SHIELD: gear.add_tower_shield}


def dressed(pose: Pose, key_degrees: float, shot: ShotKind | None = None) -> str:
    bones, figure = solve(pose), Figure(contour_width=4.2)
    is_dangerous = pose.face is Face.FIERCE
    has_gun_out = shot is not None and pose.barrel > 0

    body.add_tail(figure, bones.tail)
    body.add_key(figure, bones.torso, key_degrees)
    body.add_arm(figure, bones.far_arm, SHADED_SACKCLOTH)
    if pose.hold is Hold.NOTHING:
        body.add_gauntlet(figure, bones.far_arm)
    body.add_leg(figure, bones.far_leg, bones.far_foot, SHADED_SACKCLOTH)
    body.add_leg(figure, bones.near_leg, bones.near_foot, SACKCLOTH)
    body.add_torso(figure, bones.torso)
    body.add_hatch(figure, bones.torso, is_open=has_gun_out)
    add_head(figure, bones.head, pose)

    threat = on(bones.weapon, gear.POINT if abs(pose.grip.aim) < 90 else gear.AXE_BIT)
    if shot and has_gun_out:
        threat = gear.add_gun(
            figure, on(bones.torso, body.HATCH), shot, pose.barrel, is_lit=is_dangerous
        )
    is_cutting = is_dangerous and not has_gun_out and pose.hold not in SHIELDS
    gear.add_halberd(figure, bones.weapon, pose.grip.slide, is_lit=is_cutting)
    if pose.hold is Hold.HAFT:
        body.add_gauntlet(figure, bones.far_arm)
    body.add_arm(figure, bones.near_arm, SACKCLOTH)
    body.add_pauldron(figure, bones.near_arm, bones.torso)
    body.add_gauntlet(figure, bones.near_arm)
    if pose.hold in SHIELDS:
        SHIELDS[pose.hold](figure, bones.shield, is_lit=is_dangerous)
        threat = on(bones.shield, (17, 0))
    if pose.sees_stars:
        figure.detail(stars(bones.head.at, key_degrees))
    if pose.burst:
        figure.detail(stuffing(bones.torso, pose.burst))
    if pose.glints:
        figure.detail(glint(threat, palette.DANGER if is_dangerous else palette.PATINA))
    return figure.drawing() if pose.is_airborne else clipped(ABOVE_FLOOR, figure.drawing())
