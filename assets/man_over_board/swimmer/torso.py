"""Office wear: shirt, belt, pocket pens and a striped tie."""

from assets.bakery.curves import Corner, chain, edges, smooth, toward
from assets.bakery.svg import box, circle, clipped, line, placed, shape
from assets.man_over_board.paper import DETAIL
from assets.man_over_board.swimmer.finishes import COTTON, GLOSSY
from assets.man_over_board.swimmer.pose import Pose
from game.man_over_board.content import palette

KNOT = (10, -57)
TIE_LINK = 15.5
TIE_WIDTH_AT_KNOT, TIE_WIDTH_AT_TIP = 7, 20

BELLY = "M-25-2C-30-22-29-48-22-64Q-15-76 2-76Q18-76 24-62C29-50 41-38 39-18Q38-5 29 2Q0 8-25-2Z"
COLLAR = "M-14-75L8-64L-3-51Q-13-60-14-75ZM27-72L11-64L23-52Q29-62 27-72Z"
BELT = (
    shape("M-27-1Q4 7 32-2L31 5Q4 14-27 6Z", palette.COCOA)
    + box((13, 1), (11, 9), palette.MUSTARD, 2)
    + box((16, 3.5), (5, 4), palette.COCOA, 1)
)
BUTTONS = line("M11-62Q29-34 23-2", palette.CREASE, 1.8) + "".join(
    circle(centre, 1.9, palette.SLATE) for centre in ((25.5, -36), (28.5, -24), (28.5, -11))
)
POCKET = (
    box((-6, -47), (3.2, 12), palette.TIE, 1)
    + box((-1, -45), (3.2, 10), palette.DEEP, 1)
    + shape("M-9-39L7-40L8-27L0-23L-8-26Z", palette.SHIRT, stroke=palette.CREASE, stroke_width=1.7)
)


def seat(pose: Pose) -> str:
    outline = "M-26-6H32C32 14 20 24 2 25C-18 26-30 14-26-6Z"
    return placed(shape(outline, palette.KHAKI), turn=pose.lean)


def shirt(pose: Pose) -> str:
    # The finish goes on after the turn, so that the light does not lean with him.
    cloth = COTTON(placed(shape(BELLY, palette.SHIRT), turn=pose.lean))
    return cloth + placed(BELT, BUTTONS, POCKET, turn=pose.lean)


def collar_and_tie(pose: Pose) -> str:
    collar = shape(COLLAR, palette.SHIRT, stroke=palette.CREASE, stroke_width=1.6)
    knot = shape("M3-65H16L14-53H6Z", palette.TIE)
    return (
        DETAIL(placed(collar, turn=pose.lean)) + _tie(pose) + GLOSSY(placed(knot, turn=pose.lean))
    )


def _tie(pose: Pose) -> str:
    spine = chain(pose.on_torso(KNOT), pose.tie, TIE_LINK)
    flare = (TIE_WIDTH_AT_TIP - TIE_WIDTH_AT_KNOT) / len(pose.tie)
    out, back = edges(spine, [TIE_WIDTH_AT_KNOT + flare * joint for joint in range(len(spine))])
    point = [Corner(*out[-1]), Corner(*toward(spine[-1], pose.tie[-1], 13)), Corner(*back[-1])]
    outline = smooth([*out[:-1], *point, *reversed(back[:-1])])
    stripes = (
        placed(box((-2, -16), (4, 32), palette.WINE), at=joint, turn=angle + 28)
        for joint, angle in zip(spine[1:], pose.tie, strict=True)
    )
    return GLOSSY(shape(outline, palette.TIE), clipped(outline, *stripes))
