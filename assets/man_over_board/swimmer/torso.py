"""Office wear: shirt, belt, pocket pens and a striped tie or a spotted scarf."""

from collections.abc import Sequence

from assets.bakery.curves import Corner, Point, chain, edges, smooth, toward
from assets.bakery.svg import box, circle, clipped, line, placed, shape
from assets.man_over_board.paper import DETAIL
from assets.man_over_board.swimmer.finishes import GLOSSY, cotton
from assets.man_over_board.swimmer.looks import Looks, Style, Tones
from assets.man_over_board.swimmer.pose import Pose
from game.man_over_board.content import palette

KNOT = (10, -57)
WIDTH_AT_KNOT = 7
TIE_LINK, TIE_WIDTH_AT_TIP = 15.5, 20
SCARF_LINK, SCARF_WIDTH_AT_TIP = 17, 30

BELLY = "M-25-2C-30-22-29-48-22-64Q-15-76 2-76Q18-76 24-62C29-50 41-38 39-18Q38-5 29 2Q0 8-25-2Z"
COLLAR = "M-14-75L8-64L-3-51Q-13-60-14-75ZM27-72L11-64L23-52Q29-62 27-72Z"
BELT = (
    shape("M-27-1Q4 7 32-2L31 5Q4 14-27 6Z", palette.COCOA)
    + box((13, 1), (11, 9), palette.MUSTARD, 2)
    + box((16, 3.5), (5, 4), palette.COCOA, 1)
)
BUTTONS = "".join(
    circle(centre, 1.9, palette.SLATE) for centre in ((25.5, -36), (28.5, -24), (28.5, -11))
)
PENS = box((-6, -47), (3.2, 12), palette.TIE, 1) + box((-1, -45), (3.2, 10), palette.DEEP, 1)
POCKET = "M-9-39L7-40L8-27L0-23L-8-26Z"
TIE_KNOT = "M3-65H16L14-53H6Z"
SCARF_WRAP = "M-20-76Q6-62 28-76Q32-56 10-51Q-18-52-20-76Z"


def seat(pose: Pose, looks: Looks) -> str:
    outline = "M-26-6H32C32 14 20 24 2 25C-18 26-30 14-26-6Z"
    return placed(shape(outline, looks.trousers.base), turn=pose.lean)


def shirt(pose: Pose, looks: Looks) -> str:
    colour, crease = looks.shirt
    # The finish goes on after the turn, so that the light does not lean with him.
    cloth = cotton(crease)(placed(shape(BELLY, colour), turn=pose.lean))
    placket = line("M11-62Q29-34 23-2", crease, 1.8)
    pocket = shape(POCKET, colour, stroke=crease, stroke_width=1.7)
    return cloth + placed(BELT, placket, BUTTONS, PENS, pocket, turn=pose.lean)


def neckwear(pose: Pose, looks: Looks) -> str:
    if looks.style is Style.CURLS_AND_SCARF:
        wrap = placed(shape(SCARF_WRAP, looks.tie.base), turn=pose.lean)
        return _scarf(pose, looks.tie) + GLOSSY(wrap)
    collar = shape(COLLAR, looks.shirt.base, stroke=looks.shirt.accent, stroke_width=1.6)
    return (
        DETAIL(placed(collar, turn=pose.lean))
        + _tie(pose, looks.tie)
        + GLOSSY(placed(shape(TIE_KNOT, looks.tie.base), turn=pose.lean))
    )


def _tie(pose: Pose, silk: Tones) -> str:
    spine = chain(pose.on_torso(KNOT), pose.tie, TIE_LINK)
    outline = _strip(spine, TIE_WIDTH_AT_TIP, tip=toward(spine[-1], pose.tie[-1], 13))
    stripes = (
        placed(box((-2, -16), (4, 32), silk.accent), at=joint, turn=angle + 28)
        for joint, angle in zip(spine[1:], pose.tie, strict=True)
    )
    return GLOSSY(shape(outline, silk.base), clipped(outline, *stripes))


def _scarf(pose: Pose, silk: Tones) -> str:
    spine = chain(pose.on_torso(KNOT), pose.tie, SCARF_LINK)
    outline = _strip(spine, SCARF_WIDTH_AT_TIP, tip=toward(spine[-1], pose.tie[-1], -10))
    spots = (circle(joint, 3.8, silk.accent) for joint in spine[2:-1])
    return GLOSSY(shape(outline, silk.base), *spots)


def _strip(spine: Sequence[Point], end_width: float, tip: Point) -> str:
    """Widens from the knot, and ends in a point or a notch at `tip`."""
    flare = (end_width - WIDTH_AT_KNOT) / (len(spine) - 1)
    out, back = edges(spine, [WIDTH_AT_KNOT + flare * joint for joint in range(len(spine))])
    end = [Corner(*out[-1]), Corner(*tip), Corner(*back[-1])]
    return smooth([*out[:-1], *end, *reversed(back[:-1])])
