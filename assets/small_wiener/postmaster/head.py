"""The Postmaster's head: a dagger of a beak, a monocle and a peaked cap."""

from assets.bakery.curves import chain, ribbon
from assets.bakery.shapes import disc
from assets.bakery.svg import circle, clipped, line, shape
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.knight.skeleton import on
from assets.small_wiener.postmaster.materials import CREST, HORN, PLUMAGE, SERGE
from assets.small_wiener.postmaster.pose import Eye, Pose
from game.small_wiener.content import palette

SIZE = 1.15
SKULL = "M-13 2C-15 -8 -7 -13 2 -12C9 -11 14 -7 17 -3L15 6C8 12 -9 14 -13 2Z"
EYE_STRIPE = "M4 -7L-16 -8V1Q-6 -3 4 0Z"
UPPER_BEAK = "M13 -4Q30 -3 50 4L12 3.5L6 7Q9 1 13 -4Z"
LOWER_BEAK = "M0 -1L37 -1Q18 4.5 1 4Z"
JAW_HINGE = (8, 5)
CAP = "M-12 1L-13 -6L-19 -10Q-2 -15 17 -21Q20 -14 12 -6L12 1Z"
PEAK = "M3 -1.5H13Q21 -1 25 4Q13 3 3 1.5Z"
EYE_AT = (4.5, -1.5)
LIDS = {
    Eye.HAUGHTY: "M-3 -10H12V-2L-3 -2.6Z",
    Eye.FIERCE: "M-3 -10H12V-1L-3 -7Z",
    Eye.OUTRAGED: "M-3 -10H12V-2L-3 -8Z",
    Eye.SHUT: "M-3 -10H12V0Q4 4 -3 0Z",
}


def add_head(figure: Figure, pose: Pose) -> None:
    head = pose.head.joint(SIZE)
    for droop, link in ((0, 11), (-24, 8)):
        angles = [pose.tails * 0.6 + droop + angle for angle in (180, 160, 140)]
        figure.part(ribbon(chain(on(head, (-10, -4)), angles, link), (6, 5, 3, 0)), CREST)
    jaw = Joint(on(head, JAW_HINGE), head.turn + pose.gape, SIZE)
    figure.part(LOWER_BEAK, Tones(palette.BRASS), jaw)
    figure.part(SKULL, PLUMAGE, head, markings=shape(EYE_STRIPE, palette.SOOT))
    figure.part(
        UPPER_BEAK,
        HORN,
        head,
        markings=line("M18 -0.4l6 0.8", palette.UMBER, 1.1),
        shadow_depth=1.5,
    )
    figure.detail(head.holding(_eye(pose.eye)))
    _add_cap(
        figure, Joint(on(head, (pose.cap.x - 1, pose.cap.y - 10)), head.turn + pose.cap.turn, SIZE)
    )


def _eye(eye: Eye) -> str:
    if eye is Eye.APPALLED:
        monocle = circle((5, 24), 5, palette.MOONBEAM, stroke=palette.AMBER, stroke_width=1.6)
        return (
            line("M-4 8Q-3 18 2 20", palette.AMBER, 1)
            + monocle
            + inked(disc(EYE_AT, 6.4), palette.MOON, 1)
            + circle(EYE_AT, 1.4, palette.INK)
        )
    ball = disc(EYE_AT, 5.6)
    iris = {Eye.FIERCE: palette.DANGER, Eye.SHUT: palette.STEEL}.get(eye, palette.FLAME)
    pupil = "" if eye is Eye.SHUT else circle((6.5, -0.6), 2.1, palette.INK)
    lid = shape(LIDS[eye], palette.STEEL, stroke=palette.INK, stroke_width=1.5)
    return (
        line("M1 4Q0 15 -7 12", palette.BRASS, 1)
        + inked(disc(EYE_AT, 6.8), palette.AMBER, 0.8)
        + shape(ball, iris, stroke=palette.INK, stroke_width=0.8)
        + clipped(ball, pupil, lid)
    )


def _add_cap(figure: Figure, cap: Joint) -> None:
    band = shape("M-15 -5H15V3H-15Z", palette.WINE) + line("M-15 -5H15", palette.AMBER, 1.2)
    figure.part(
        CAP,
        SERGE,
        cap,
        markings=band + inked(disc((10, -12), 3), palette.AMBER, 0.7),
        shadow_depth=0.5,
    )
    figure.part(PEAK, Tones(palette.SOOT, rim=palette.STEEL), cap)
