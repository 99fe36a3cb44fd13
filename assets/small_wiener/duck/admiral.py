"""The duck himself, in bicorne, coat and epaulettes."""

from assets.bakery.curves import between, ribbon
from assets.bakery.shapes import disc, rounded, star
from assets.bakery.svg import circle, line, shape
from assets.small_wiener.duck.pose import Face, Pose
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.knight.skeleton import on
from game.small_wiener.content import palette

RUBBER = Tones("#C8C873", "#8A9459", "#EBF0BC")
"""A yellow that leans to green, so that Art is still the warmest thing in the room."""
BILL = Tones("#B57F5C", "#7A4F45", "#DDB592")
BRAID = Tones("#D9CB94", "#94814F")
FELT = Tones(palette.NIGHT)
COAT = Tones(palette.INDIGO, palette.DUSK)
WOOD = Tones(BILL.base)

BODY = (
    "M-58 -104Q-46 -84 -30 -88C-10 -98 28 -100 37 -76C43 -60 36 -40 20 -40H-34"
    "C-54 -48 -64 -76 -58 -104Z"
)
TUNIC = "M-34 -100H20L28 -40H-40Q-28 -70 -34 -100Z"
SKULL = "M-27 0C-28 -18 -14 -28 2 -28S28 -16 28 0C28 16 16 24 0 24S-26 16 -27 0Z"
UPPER_BILL = "M-6 5Q0 -2 8 -7C16 -9 20 -1 30 -3C40 -6 42 4 34 7C22 10 10 2 -6 9Z"
LOWER_BILL = "M-5 7Q10 0 31 7C30 16 8 19 -5 11Z"
BICORNE = "M-48 8C-32 0 -26 -30 0 -31C26 -30 32 -2 48 4C28 8 18 -1 0 0S-28 10 -48 8Z"
BICORNE_TRIM = "M-44 8C-28 2 -24 -26 0 -27C24 -26 28 0 44 5"
PLUME = "M4 -28C2 -44 -14 -48 -30 -40L-23 -38L-34 -30L-24 -30L-28 -22Q-14 -30 -6 -24Z"
SLEEVE = "M-9 -4Q0 -11 10 -4L11 24H-10Z"
FEATHERS = "M-9 14H10Q14 34 6 47L2 38L-3 44L-5 35L-10 38Z"
EPAULETTE = "M-15 8L-14 -3Q0 -13 14 -3L15 8Z"
BRISTLES = "M42 3H66L68 15H41Z"
BRUSH = "M-10 -2.5H36Q40 -6 46 -6H62Q69 -6 69 0T62 5H46Q40 5 36 2.5H-10Z"
EYE = "M-8 -9L10 -3Q10 8 1 8Q-9 7 -8 -9Z"


def add_admiral(figure: Figure, pose: Pose) -> None:
    chest = on(pose.body, (6, -76))
    spine = [chest, between(chest, pose.head.at, 0.5), pose.head.at]
    figure.part(ribbon(spine, [40, 27, 34]), RUBBER, shadow_depth=4)
    figure.part(BODY, RUBBER, pose.body, markings=_uniform(), shadow_depth=0, rim_depth=2)
    _add_head(figure, pose)


def add_wing(figure: Figure, pose: Pose) -> None:
    shoulder = Joint(on(pose.body, (-16, -84)), pose.body.turn)
    wing = shoulder._replace(turn=shoulder.turn + pose.wing_turn)
    if pose.brush_turn is not None:
        brush = Joint(on(wing, (0, 36)), pose.brush_turn)
        tufts = line("M48 5V15M54.5 5V15M61 5V15", palette.HAZE, 1.6)
        figure.part(BRISTLES, Tones(palette.MOON), brush, markings=tufts)
        figure.part(BRUSH, WOOD, brush, edge_width=3)
    figure.part(FEATHERS, RUBBER._replace(rim=""), wing, edge_width=3.4)
    figure.part(
        SLEEVE, COAT, wing, edge_width=3.4, markings=shape("M-12 19H12V25H-12Z", BRAID.base)
    )
    fringe = line("M-14 0H14M-9 1V8M-3 1V8M3 1V8M9 1V8", palette.UMBER, 1.6)
    figure.part(EPAULETTE, Tones(BRAID.base), shoulder, markings=fringe)


def _uniform() -> str:
    lapel = line("M18 -96L25 -50", BRAID.base, 3)
    ribbon_bar = shape(rounded((6, -84), (8, 7)), palette.MOSS)
    return (
        inked(TUNIC, COAT.base, 1) + lapel + ribbon_bar + shape(star((10, -72), 7, 3), palette.MOON)
    )


def _add_head(figure: Figure, pose: Pose) -> None:
    head = pose.head

    def bill(turn: float) -> Joint:
        return Joint(on(head, (17, 3)), head.turn + turn, head.scale)

    upper, lower = bill(-pose.quack * 0.4), bill(pose.quack * 0.6)
    figure.part(SKULL, RUBBER, head, shadow_depth=5, rim_depth=0)
    if pose.quack:
        throat = palette.DANGER if pose.face is Face.FIERCE else palette.INK
        figure.detail(head.holding(inked(disc((24, 9), 8), throat, 1)))
    figure.part(LOWER_BILL, Tones(BILL.shadow), lower, edge_width=2.6)
    figure.part(UPPER_BILL, BILL, upper, shadow_depth=1.5, rim_depth=2, edge_width=2.6)
    figure.detail(upper.holding(line("M11 -3L15 -2", palette.INK, 2)))
    figure.detail(head.holding(Joint((5, -6)).holding(_eye(pose.face))))

    hat = Joint(on(head, on(pose.hat, (-3, -22))), head.turn + pose.hat.turn - 6)
    cockade = circle((4, -13), 7.5, palette.MOONBEAM) + circle((4, -13), 4, palette.PLUM)
    figure.part(PLUME, Tones(palette.MOON, palette.HAZE), hat)
    figure.part(BICORNE, FELT, hat, markings=line(BICORNE_TRIM, BRAID.base, 4) + cockade)


def _eye(face: Face) -> str:
    def brow(data: str) -> str:
        return line(data, palette.INK, 4.6)

    match face:
        case Face.STERN:
            pupil = circle((4, 0), 3.8, palette.INK)
            pouch = line("M-7 10Q-2 14 4 12", RUBBER.shadow, 2)
            return inked(EYE, palette.MOON) + pupil + pouch + brow("M-12 -10L13 -3")
        case Face.FIERCE:
            return (
                inked(EYE, palette.DANGER)
                + circle((3, 1), 3, palette.MOON)
                + brow("M-12 -13L13 -1")
            )
        case Face.WINDED:
            return inked("M-8 0H9Q8 9 0 9T-8 0Z", palette.MOON) + circle((0, 3), 3, palette.INK)
        case Face.DAZED:
            return inked(disc((0, 0), 9), palette.MOON) + line(
                "M-4 -4L4 4M4 -4L-4 4", palette.INK, 2.8
            )
        case Face.RESIGNED:
            return line("M-8 1Q0 8 9 1", palette.INK, 3)
