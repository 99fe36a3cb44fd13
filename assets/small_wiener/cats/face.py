"""A living cat's features, seen from three-quarters, in each mood."""

from typing import NamedTuple

from assets.bakery.curves import Point
from assets.bakery.svg import circle, clipped, ellipse, line, placed, shape
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.knight.pose import Face
from assets.small_wiener.knight.skeleton import on
from game.small_wiener.content.palette import DANGER, INK, MOON, PLUM

EAR = "M-7 3Q-6 -9 -1 -17Q5 -9 7 2Z"
EAR_LINING = "M-3.2 1L-0.9 -10.5L3.6 1Z"
EAR_SPREAD = {Face.BLANK: 0, Face.BRACED: 4, Face.FIERCE: 20, Face.STRUCK: -6, Face.DAZED: 40}
HAT_LIFT = {Face.STRUCK: 8, Face.DAZED: 2}
WEARY_EYE = "M-5.2 -1.6H5.2C5.2 5.4 -5.2 5.4 -5.2 -1.6Z"
STERN_EYE = "M-5.6 -3.2L5.2 -0.4C4.4 5 -5.6 5.4 -5.6 -3.2Z"
FIERCE_EYE = "M-6.6 -5L5.8 0.4C4 6 -7 6 -6.6 -5Z"
NEAR_EYE, FAR_EYE = (-2, -1), (12.5, -1)


class Ear(NamedTuple):
    """Where it grows on the head, and its turn at rest. It flattens further the same way."""

    root: Point
    turn: float
    size: float = 1


def add_ear(figure: Figure, head: Joint, ear: Ear, fur: Tones, face: Face) -> None:
    spread = EAR_SPREAD[face] * (1 if ear.turn > 0 else -1)
    joint = Joint(on(head, ear.root), head.turn + ear.turn + spread, ear.size)
    figure.part(EAR, fur, joint, markings=shape(EAR_LINING, PLUM), shadow_depth=1)


def hat_on(head: Joint, face: Face) -> Joint:
    """A blow knocks it up and back."""
    lift = HAT_LIFT.get(face, 0)
    return Joint(on(head, (0, -lift)), head.turn - 2 * lift)


def features(face: Face, iris: str, nose: str = PLUM) -> str:
    near = placed(_eye(face, iris), at=NEAR_EYE)
    far = placed(_eye(face, iris), at=FAR_EYE, scale=(-0.72, 0.92))
    return near + far + _mouth(face) + inked("M4.8 3.6H10.2L7.6 6.4Z", nose, 0.5)


def _eye(face: Face, iris: str) -> str:
    if face in (Face.STRUCK, Face.DAZED):
        cross = line("M-2.4 -2.4L2.4 2.4M2.4 -2.4L-2.4 2.4", INK, 1.7)
        pupil = cross if face is Face.DAZED else circle((0.5, 0), 1.4, INK)
        return circle((0, 0), 5.6, MOON, stroke=INK, stroke_width=1.2) + pupil
    outline = {Face.BLANK: WEARY_EYE, Face.BRACED: STERN_EYE, Face.FIERCE: FIERCE_EYE}[face]
    is_lit = face is Face.FIERCE
    pupil = ellipse((0.6, 0), (1.2, 4.4), MOON if is_lit else INK)
    return inked(outline, DANGER if is_lit else iris, 1.1) + clipped(outline, pupil)


def _mouth(face: Face) -> str:
    if face is Face.FIERCE:
        fangs = shape("M1.5 8.6L3.4 13L5.2 8ZM9.4 8L11 12.6L12.6 8.6Z", MOON)
        return shape("M-1 10L3 7.6L7.5 7L12 7.6L14.5 9.5L11 15.5H3Z", INK) + fangs
    if face is Face.STRUCK:
        return ellipse((7, 11.5), (4.6, 4), INK) + shape("M4 8.4L5.2 12L6.6 8Z", MOON)
    if face is Face.DAZED:
        return inked("M6 10V15Q8.5 18 11 15V10Z", "#C9708A", 0.6) + line("M1 9.6H13", INK, 1.4)
    return line("M1.5 11L7.6 8.4L13 10.6M7.6 6V8.4", INK, 1.3)
