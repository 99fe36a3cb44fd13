"""Arms in rolled sleeves, and legs with one shoe between them."""

from assets.bakery.curves import Point, between, chain, pair, ribbon, toward
from assets.bakery.svg import box, circle, line, placed, shape
from assets.man_over_board.swimmer.finishes import GLOSSY, TWILL, cotton, flesh
from assets.man_over_board.swimmer.looks import CLERK, Looks, Tones
from assets.man_over_board.swimmer.pose import Arm, Grip, Leg
from game.man_over_board.content import palette

ARM_BONE = 34.5
LEG_BONE = 36.5

WATCH = (
    box((-3, -7), (6, 14), palette.COCOA, 2)
    + circle((0, -1), 5, palette.MUSTARD)
    + circle((0, -1), 3, palette.CREAM)
)
SHOE = (
    shape("M-8-3Q0 0 7-4C11 2 17 2 24 2C34 2 37 9 35 14H-9Q-11 6-8-1Z", palette.AUBURN)
    + shape("M-10 13H36Q36 17 32 17H10L6 15V19H-9Z", palette.COCOA)
    + line("M23 5.5Q29 5 31 8", palette.APRICOT, 2.2)
    + line("M9 2L8 6M14 3.5L13 7", palette.COCOA, 1.5)
)


def near_arm(shoulder: Point, arm: Arm, looks: Looks) -> str:
    _, elbow, wrist = chain(shoulder, (arm.upper, arm.fore), ARM_BONE)
    watch = placed(WATCH, at=between(elbow, wrist, 0.85), turn=arm.fore)
    return _arm(shoulder, arm, _hand_of(arm, looks.skin), looks) + watch


def far_arm(shoulder: Point, arm: Arm, looks: Looks) -> str:
    return _arm(shoulder, arm, placed(_hand_of(arm, looks.skin), scale=(1, -1)), looks)


def near_leg(hip: Point, leg: Leg, seat: str, looks: Looks) -> str:
    """Cut from one sheet with the `seat` of the trousers, so that no seam shows at the hip."""
    return _foot(hip, leg, SHOE, looks.socks) + TWILL(seat, _trouser_leg(hip, leg, looks.trousers))


def far_leg(hip: Point, leg: Leg, looks: Looks) -> str:
    foot = _foot(hip, leg, _sock(looks.socks), looks.socks)
    return foot + TWILL(_trouser_leg(hip, leg, looks.trousers))


def hand(spread: float, skin: Tones = CLERK.skin) -> str:
    """Points right from the wrist, thumb up."""
    palm = shape("M-3-6C4-8 9-11 15-9Q20 0 15 9C8 10 3 7-3 6Z", skin.base)
    thumb = line("M5-5Q9-14 15-17", skin.base, 7)
    fingers = (
        _finger((13, -6), -spread, 14, skin),
        _finger((13, 0), 0, 16, skin),
        _finger((13, 6), spread, 13, skin),
    )
    gaps = line("M19-3.3Q24-4 28-3M19 3.3Q23 4 26 5.5", skin.accent, 1.4) if spread < 14 else ""
    return placed(palm, *fingers, thumb, gaps, scale=1.05)


def _hand_of(arm: Arm, skin: Tones) -> str:
    if arm.grip is Grip.OPEN:
        return hand(arm.spread, skin)
    fist = shape("M-3-6Q3-14 14-13Q26-13 26-5Q28 0 26 5Q26 13 14 13Q3 12-3 6Z", skin.base)
    return fist + line("M17-4.5H25M17 4H25M8-6Q13-5 13 3", skin.accent, 2)


def _finger(knuckle: Point, angle: float, length: float, skin: Tones) -> str:
    _, joint, tip = chain(knuckle, (angle, angle + 12), length / 2)
    return line(f"M{pair(knuckle)}Q{pair(joint)} {pair(tip)}", skin.base, 7)


def _arm(shoulder: Point, arm: Arm, palm: str, looks: Looks) -> str:
    _, elbow, wrist = chain(shoulder, (arm.upper, arm.fore), ARM_BONE)
    cuff = between(elbow, wrist, 0.28)
    forearm = ribbon([between(elbow, wrist, share) for share in (0.1, 0.5, 1)], (15, 14.5, 11.5))
    sleeve = ribbon(_bent(shoulder, elbow, cuff), (23, 22, 20, 18), round_start=True)
    bare = flesh(looks.skin.accent)(
        shape(forearm, looks.skin.base), placed(palm, at=wrist, turn=arm.fore + arm.wrist)
    )
    cloth = cotton(looks.shirt.accent)
    upper = cloth(shape(sleeve, looks.shirt.base))
    roll = cloth(placed(box((-4, -11), (10, 22), looks.shirt.base, 4), at=cuff, turn=arm.fore))
    return (upper + bare if arm.grip is Grip.CLUTCHING else bare + upper) + roll


def _trouser_leg(hip: Point, leg: Leg, trousers: Tones) -> str:
    _, knee, ankle = chain(hip, (leg.thigh, leg.shin), LEG_BONE)
    hem = between(knee, ankle, 0.66)
    cloth = ribbon(_bent(hip, knee, hem), (31, 26, 21, 19), round_start=True)
    turn_up = placed(box((-3, -10.5), (7, 21), trousers.accent, 2), at=hem, turn=leg.shin)
    return shape(cloth, trousers.base) + turn_up


def _sock(wool: str) -> str:
    return (
        shape("M-6-4L6-4C9 2 16 2 24 3C33 4 33 15 24 15L0 14C-9 14-8 4-6-4Z", wool)
        + shape("M-7.3 4Q2 5 2 14C-6 14.5-8 10-7.3 4Z", palette.CREAM)
        + shape("M23 3C33 3 33 16 22 15Q19 9 23 3Z", palette.CREAM)
    )


def _foot(hip: Point, leg: Leg, footwear: str, wool: str) -> str:
    _, knee, ankle = chain(hip, (leg.thigh, leg.shin), LEG_BONE)
    return GLOSSY(
        line(f"M{pair(between(knee, ankle, 0.5))}L{pair(ankle)}", wool, 12.5),
        placed(
            placed(footwear, at=(1, -3)),
            at=toward(ankle, leg.shin, 1),
            turn=leg.shin - 90 + leg.ankle,
        ),
    )


def _bent(root: Point, joint: Point, end: Point) -> list[Point]:
    """A spine that cuts the corner at `joint`, or cloth would fold over itself inside the bend."""
    halfway = between(root, joint, 0.55)
    return [root, halfway, between(joint, between(halfway, end, 0.5), 0.28), end]
