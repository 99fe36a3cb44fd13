"""The Duchess's head: a flat, displeased face in a great deal of fur, a sleep mask and a crown."""

from assets.bakery.curves import Point, polygon
from assets.bakery.shapes import disc, oval
from assets.bakery.svg import both_ways, circle, clipped, ellipse, line, placed, shape
from assets.small_wiener.duchess.materials import FLESH, FUR, SATIN, SHADED_FUR, around, tufted
from assets.small_wiener.duchess.pose import Eyes, Pose
from assets.small_wiener.ink import Figure, Joint, inked
from assets.small_wiener.knight.skeleton import on
from assets.small_wiener.materials import GILT
from game.small_wiener.content import palette

NOSE = (8, 1)
"""The face is drawn around it, and is off centre because she is turned a little to the right."""
EAR = "M-10 4Q-9 -11 -1 -18Q9 -10 11 4Z"
MASK = "M0 -6Q18 -10 25 -4Q28 4 18 7Q7 8 0 2.5Q-7 8 -18 7Q-28 4 -25 -4Q-18 -10 0 -6Z"
EMBROIDERED_LASHES = "M7 -2Q13 4 20 -2M10 1L9 3.5M14 1.5V4.5M18 0.5L19.5 3"
CROWN = "M-11 2L-16 -16L-7 -8L0 -21L7 -8L16 -16L11 2Q0 5 -11 2Z"
CROWN_POINTS = ((-16, -16), (0, -21), (16, -16))
EYE_AT = (13.5, -1.5)
BROWS = {
    Eyes.GLARING: ((5, -1.5), (23, -6.5)),
    Eyes.FIERCE: ((5, -1), (22, -10)),
    Eyes.WILD: ((6, -6), (21, -12)),
}
"""From the nose outward. The eye is cut off above this line."""


def add_head(figure: Figure, pose: Pose) -> None:
    head = pose.head.joint()
    for root, splay in (((-20, -18), -26 - pose.ears), ((23, -17), 28 + pose.ears)):
        inside = placed(shape(EAR, FLESH), at=(0, -1), scale=0.6)
        figure.part(EAR, FUR, Joint(on(head, root), head.turn + splay), markings=inside)
    cheeks = around((1, 2), (33, 24), 14)[3:12]
    strap = "" if pose.eyes is Eyes.MASKED else line("M-36 -8Q-26 -17 -12 -19", palette.KELP, 3)
    figure.part(
        tufted(cheeks, 5.5 * pose.bristle) + oval((1, -5), (30, 23)),
        FUR,
        head,
        markings=strap,
        shadow_depth=4.5,
    )
    figure.detail(head.holding(placed(_face(pose), at=NOSE)))
    mask_at, mask_turn = ((7, -5), 0) if pose.eyes is Eyes.MASKED else ((5, -19), -5)
    lashes = both_ways(line(EMBROIDERED_LASHES, palette.FLAME, 1.3))
    figure.part(
        MASK,
        SATIN,
        Joint(on(head, mask_at), head.turn + mask_turn),
        markings=lashes,
        shadow_depth=1.5,
    )
    _add_crown(
        figure,
        Joint(on(head, (pose.crown.x - 2, pose.crown.y - 29)), head.turn + pose.crown.turn - 10),
    )


def _add_crown(figure: Figure, crown: Joint) -> None:
    jewel = shape(polygon([(0, -9), (3.4, -4), (0, 1), (-3.4, -4)]), palette.WINE)
    figure.part(CROWN, GILT, crown, markings=jewel)
    figure.part("".join(disc(at, 2.6) for at in CROWN_POINTS), FUR._replace(shadow=""), crown)


def _face(pose: Pose) -> str:
    jowl = shape("M0 6Q10 3 16 11Q15 17 10 16Z", SHADED_FUR.base) + line(
        "M0 3V6.5Q7 7 10 15", palette.INK, 1.9
    )
    mouth = (
        _hiss(pose.gape)
        if pose.gape
        else line("M-4 15Q0 13 4 15", SHADED_FUR.shadow, 1.5) + both_ways(jowl)
    )
    eyes = _dazed() if pose.eyes is Eyes.DAZED else both_ways(_eye(pose.eyes))
    return mouth + eyes + inked("M-3.6 0H3.6L0 4Z", FLESH, 0.9)


def _hiss(gape: float) -> str:
    drop = 11 + 13 * gape
    mouth = f"M0 5Q9 4 11 {drop - 3:g}Q0 {drop + 5:g} -11 {drop - 3:g}Q-9 4 0 5Z"
    tongue = ellipse((0, drop + 1), (7, 6), FLESH)
    fangs = both_ways(shape("M3 4L6 13.5L9 5Z", palette.MOON))
    return inked(mouth, "#4A0F28", 1.4) + clipped(mouth, tongue, fangs)


def _eye(eyes: Eyes) -> str:
    if eyes not in BROWS:
        return line("M6 0Q13 3 22 -4", palette.INK, 2.4)
    inner, outer = BROWS[eyes]
    is_wild = eyes is Eyes.WILD
    iris = inked(disc(EYE_AT, 7.6), palette.AMBER if eyes is Eyes.GLARING else palette.DANGER, 1.3)
    pupil = ellipse(EYE_AT, (5.4, 5.6) if is_wild else (1.7, 6), palette.INK)
    spark = circle((11.5, -3.5), 1.7, palette.MOON) if is_wild else ""
    below_brow = polygon([inner, outer, (26, 12), (2, 12)])
    return (
        line("M8 8Q15 11 21 5", FUR.shadow, 1.6)
        + clipped(below_brow, iris, pupil, spark)
        + line(polygon([inner, outer]), palette.INK, 2.6)
    )


def _dazed() -> str:
    def eye(at: Point, radius: float) -> str:
        return inked(disc(at, radius), palette.FLAME, 1.3) + circle(
            (at[0] * 0.8, at[1]), 1.7, palette.INK
        )

    return eye((-13.5, -2), 8) + eye((13.5, -1), 5.5)
