"""A sack with button eyes, in a knight's helmet."""

from assets.bakery.curves import Point, pair
from assets.bakery.svg import circle, line, placed, shape
from assets.small_wiener.ink import Figure, Joint
from assets.small_wiener.knight.pose import Face, Pose
from assets.small_wiener.knight.skeleton import on
from assets.small_wiener.materials import DARK_PLATE, FELT, SACKCLOTH, seam
from game.small_wiener.content import palette

SACK = (
    "M-15 -7C-11 -15 11 -16 16 -7L17.5 0L23 3L18.5 5.5L20.5 9.5L14 10.5C9 17 -1 17 -7 13.5"
    "L-17 14L-14.5 9.5L-23 6.5L-16.5 2.5L-20 -1Z"
)
MUZZLE = "M-4 10C-4 4 3 3 7 2C12 3 17 5 16 10L12 18H0Z"
HELMET = "M-18 1L-17.5 -9C-14 -20 10 -21 16.5 -10L19 -8L9.5 -5L7 -0.5L4 -5L-10 -9L-12.5 0Z"
HELMET_TRIM = "M-12.5 0L-10 -9L4 -5L7 -1L9.5 -5L19 -8"
PLUME = "M3 2C3 -11 -8 -17 -21 -14L-16 -11.5L-28 -7L-20 -6L-26 2C-16 -4 -8 -4 -4 3Z"
EAR = "M-6.5 2L-1 -17L6.5 1Z"
EAR_LINING = "M-3 0L-0.8 -10.5L3.3 0Z"
NEAR_EYE, FAR_EYE = (-2.5, -0.6), (12.6, -0.8)
HELMET_LIFT = {Face.BLANK: 1.5, Face.BRACED: 0, Face.FIERCE: 0, Face.STRUCK: 6, Face.DAZED: 2.5}
EAR_SPREAD = {Face.BLANK: 0, Face.BRACED: 6, Face.FIERCE: 14, Face.STRUCK: -6, Face.DAZED: 42}


def add_head(figure: Figure, head: Joint, pose: Pose) -> None:
    lift, spread = HELMET_LIFT[pose.face], EAR_SPREAD[pose.face]
    helmet = Joint(on(head, (0, -lift)), head.turn - 1.5 * lift)

    def add_ear(root: Point, turn: float) -> None:
        ear = Joint(on(helmet, root), helmet.turn + turn)
        figure.part(EAR, SACKCLOTH, ear, markings=shape(EAR_LINING, palette.PLUM), shadow_depth=1)

    plume = Joint(on(helmet, (1, -16)), helmet.turn + pose.trail.plume * 0.7 - 4, 0.92)
    figure.part(PLUME, FELT, plume)
    add_ear((11.5, -11), 18 + spread * 0.7)
    weave = line("M-14 5.5h5M-13 8h5M-12.5 4v5.5M-10 4v5.5", palette.HAZE, 0.8)
    figure.part(SACK, SACKCLOTH, head, markings=shape(MUZZLE, palette.MOON) + weave, shadow_depth=2)
    figure.detail(head.holding(_mouth(pose.face), _eyes(pose.face)))
    ridge = shape("M1 -19L6 -18L8.5 -9L6.8 -3L4 -10Z", palette.STEEL)
    rivets = circle((-14.6, -4), 1, palette.STEEL)
    figure.part(HELMET, DARK_PLATE, helmet, markings=ridge + rivets, shadow_depth=1)
    figure.detail(
        helmet.holding(line(HELMET_TRIM, palette.INK, 3), line(HELMET_TRIM, palette.AMBER, 1.6))
    )
    add_ear((-10, -12.5), -14 - spread)


def _mouth(face: Face) -> str:
    nose = shape("M4.4 3.2H9.8L7.2 6.2Z", palette.PLUM, stroke=palette.INK, stroke_width=0.8)
    if face is Face.FIERCE:
        fangs = shape("M1.5 8L3.3 12.5L5 7.5ZM9 7.5L10.5 12L12 8Z", palette.MOON)
        return shape("M-1 10L2.5 7.6L7 7L11.5 7.6L14 9.5L10.5 14.5H3Z", palette.INK) + fangs + nose
    if face is Face.STRUCK:
        threads = line("M3.5 8L3 14M7 7.5V15M10.5 8.5L10 13.5", palette.MOONBEAM, 0.8)
        return (
            shape("M0 11Q2 6.5 7 7.5Q13 7 13 11Q11 16 6 15.5Q1 16 0 11Z", palette.INK)
            + threads
            + nose
        )
    lips = "M-1 10Q2 13.5 6 10.5T14 10" if face is Face.DAZED else "M-1.5 11.5L7 8.8L14 10.8"
    return seam(lips, palette.INK) + nose


def _eyes(face: Face) -> str:
    if face is Face.STRUCK:
        return _button(NEAR_EYE, 5.6, face) + _loose_button(FAR_EYE, (21, -3), face)
    if face is Face.DAZED:
        cross = placed(line("M-3 -3L3 3M3 -3L-3 3", palette.INK, 2), at=NEAR_EYE)
        return cross + _loose_button(FAR_EYE, (19, 9), face)
    return _button(NEAR_EYE, 5.2, face) + _button(FAR_EYE, 4, face)


def _loose_button(socket: Point, at: Point, face: Face) -> str:
    thread = line(f"M{pair(socket)}L{pair(at)}", palette.INK, 1.2)
    return circle(socket, 1.5, palette.INK) + thread + _button(at, 4.2, face)


def _button(at: Point, radius: float, face: Face) -> str:
    is_lit = face is Face.FIERCE
    colour = palette.DANGER if is_lit else palette.MOON if face is Face.STRUCK else palette.STONE
    thread = palette.INK if face is Face.STRUCK else palette.MOON
    rim = circle((0, 0), 5, colour, stroke=palette.INK, stroke_width=1.3)
    cross = line("M-1.6 -1.2L1.6 2M1.6 -1.2L-1.6 2", thread, 1.2)
    return placed(rim, cross, at=at, scale=radius / 5)
