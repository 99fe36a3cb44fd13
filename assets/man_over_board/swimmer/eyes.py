"""Round glasses, the eyes behind them and the brows above."""

from assets.bakery.curves import Point
from assets.bakery.svg import circle, line, placed, shape
from assets.man_over_board.paper import DETAIL
from assets.man_over_board.swimmer.pose import Eyes, Face
from game.man_over_board.content.palette import COCOA, CREASE, INK, SHIRT

BRIDGE = (12, -14)
LENS_RADIUS = 16.5
FAR_LENS_SCALE = 0.87
BROWS = "M-17-32Q-6-36 2-43Q8-43 7-37Q-3-31-17-32ZM40-32Q33-36 27-43Q21-43 22-37Q30-32 40-32Z"


def glasses(face: Face) -> str:
    far = placed(_lens(face, toward_nose=-1), at=(18, -1), scale=FAR_LENS_SCALE)
    near = placed(_lens(face, toward_nose=1), at=(-15, 1))
    temple = line("M-31 1L-46 6", COCOA, 3.2)
    return DETAIL(placed(far, near, temple, at=BRIDGE, turn=face.glasses_tilt))


def brows(face: Face) -> str:
    return placed(shape(BROWS, COCOA), at=(0, -face.brow_lift * 0.7))


def _lens(face: Face, toward_nose: int) -> str:
    return (
        circle((0, 0), LENS_RADIUS, SHIRT)
        + shape("M-16.5 0A16.5 16.5 0 0 1 16.5 0Q0-20.5-16.5 0Z", CREASE, opacity=0.7)
        + _eye(face.eyes, face.gaze, toward_nose)
        + circle((0, 0), LENS_RADIUS, "none", stroke=COCOA, stroke_width=3.8)
    )


def _eye(eyes: Eyes, gaze: Point, toward_nose: int) -> str:
    match eyes:
        case Eyes.OPEN:
            return placed(circle((0, 0), 7.2, INK), circle((2, -2.2), 2.1, SHIRT), at=gaze)
        case Eyes.STARING:
            return circle(gaze, 3.8, INK)
        case Eyes.BLISSFUL:
            return line("M-8 3Q0-8 8 3", COCOA, 4.2)
        case Eyes.SCREWED_SHUT:
            return placed(line("M-6-7L7 0L-6 7", COCOA, 4.2), scale=(toward_nose, 1))
        case Eyes.CROSSED_OUT:
            # A plus, which the backward tilt of his head turns into a cross.
            return line("M-8 0H8M0-8V8", COCOA, 4.2)
