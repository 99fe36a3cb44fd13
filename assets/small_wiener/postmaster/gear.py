"""What the Postmaster has in his wings. Each public `Prop` is drawn along x from the wrist."""

from assets.bakery.curves import Point, toward
from assets.bakery.shapes import disc, oval, rounded, spokes
from assets.bakery.svg import circle, line, shape
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.knight.skeleton import on
from assets.small_wiener.materials import GILT
from assets.small_wiener.postmaster.materials import CANVAS, LEATHER, PAPER, PLUMAGE, QUILLS
from game.small_wiener.content import palette

BLADE = "M8 -2.4L50 -4.4Q68 -4 84 0Q68 4 50 4.4L8 2.4Z"
QUILLONS = "M3 -13Q11 -11 11 0Q11 11 3 13Q7 0 3 -13Z"
FEATHERS = "M-3 -4Q10 -11 24 -8L14 -3.5Q21 -3 25 1L13 2Q18 5 19 9Q6 9 -3 4Z"
WING = (
    "M-24 -4Q10 -22 66 -14Q58 -5 42 -3Q54 -1 61 5Q48 11 33 8Q43 13 47 21Q32 23 21 16"
    "Q27 23 27 31Q13 28 6 20Q8 27 4 32Q-18 22 -24 -4Z"
)
SACK = (
    "M-6 4L-13 -10L-4 -7L1 -13L5 -7L14 -10L7 4C24 14 29 40 28 66Q29 82 22 86"
    "Q0 90 -22 86Q-28 80 -26 64C-27 40 -22 14 -6 4Z"
)
STAMP_HANDLE = (
    "M-4 -11C8 -12 10 -5 18 -5Q26 -5 31 -13V13Q26 5 18 5C10 5 8 12 -4 11C-18 9 -18 -9 -4 -11Z"
)
ENVELOPE = rounded((-10, -7), (20, 14), 1)


def feathers(figure: Figure, wrist: Joint, _is_lit: bool) -> Point:
    figure.part(FEATHERS, PLUMAGE, wrist)
    return (22, 0)


def wing(figure: Figure, wrist: Joint, is_lit: bool) -> Point:
    """Its leading edge stays on top, whichever way it points."""
    is_backward = abs(wrist.turn) > 90
    tips = line("M62 -16L56 4L44 19L25 30L4 35", palette.DANGER if is_lit else palette.IRON, 24)
    coverts = shape("M-26 -8Q10 -26 44 -16Q30 -6 22 -6Q18 3 8 2Q2 11 -8 8L-22 12Z", PLUMAGE.base)
    spread = wrist._replace(scale=(1, -1 if is_backward else 1))
    figure.part(WING, QUILLS, spread, markings=tips + coverts, shadow_depth=1)
    return (58, 0)


def rapier(figure: Figure, wrist: Joint, is_lit: bool) -> Point:
    edge = shape("M0 0H90V6H0Z", palette.DANGER if is_lit else palette.STEEL)
    figure.part(BLADE, Tones(palette.MOON), wrist, markings=edge)
    figure.part(disc((-10, 0), 3.6), GILT, wrist)
    _add_fist(figure, wrist)
    figure.part(QUILLONS, GILT, wrist, shadow_depth=1.2)
    return (76, 0)


def stamp(figure: Figure, wrist: Joint, is_lit: bool) -> Point:
    rubber = Tones(palette.DANGER if is_lit else palette.WINE)
    figure.part(rounded((48, -33), (11, 66), 2), rubber, wrist)
    figure.part(
        STAMP_HANDLE, Tones(palette.WINE, palette.UMBER, palette.RUSSET), wrist, shadow_depth=4
    )
    label = inked(rounded((35, -20), (11, 40), 1), palette.FLAME, 0.7)
    label += line("M40.5 -15V15", palette.UMBER, 4, stroke_dasharray="4 2", stroke_linecap="butt")
    figure.part(rounded((30, -37), (21, 74), 4), LEATHER, wrist, markings=label, rim_depth=2)
    _add_fist(figure, Joint(on(wrist, (9, 0)), wrist.turn))
    return (58, 0)


def mailbag(figure: Figure, wrist: Joint, _is_lit: bool) -> Point:
    add_sack(figure, wrist)
    _add_fist(figure, wrist)
    return (0, 40)


def letters(figure: Figure, wrist: Joint, is_lit: bool) -> Point:
    for angle in (-42, 0, 42):
        add_envelope(
            figure, Joint(on(wrist, toward((0, 0), angle, 18)), wrist.turn + angle, 1.15), is_lit
        )
    _add_fist(figure, wrist)
    return (32, 0)


def parcel(figure: Figure, wrist: Joint, is_lit: bool) -> Point:
    """It is the spiked ball, badly wrapped."""
    middle = Joint(on(wrist, (20, 0)), wrist.turn)
    for angle in range(-112, 113, 45):
        spike = middle._replace(turn=middle.turn + angle)
        figure.part("M12 -6L28 0L12 6Z", Tones(palette.DANGER if is_lit else palette.STEEL), spike)
    string = line(spokes((0, 0), 0, 18, range(0, 360, 90)), palette.UMBER, 2)
    figure.part(
        rounded((-16, -16), (32, 32), 5),
        CANVAS,
        middle,
        markings=string + shape(rounded((4, -12), (8, 8)), palette.WINE),
    )
    _add_fist(figure, wrist)
    return (44, 0)


def add_sack(figure: Figure, neck: Joint) -> None:
    stripe = shape("M-30 68Q0 75 30 68V76Q0 83 -30 76Z", palette.WINE)
    folds = line("M-3 7Q-11 15 -13 25M4 7Q10 14 12 22", CANVAS.shadow, 1.5)
    stencil = line(rounded((-12, 35), (28, 20), 1) + "M-12 36L2 47L16 36", palette.KELP, 2.6)
    figure.part(
        SACK, CANVAS, neck, markings=stripe + folds + stencil, shadow_depth=6, rim_depth=1.6
    )
    figure.detail(neck.holding(inked(rounded((-8, 2), (17, 4), 2), palette.BRASS, 1)))


def add_envelope(figure: Figure, at: Joint, is_lit: bool = False) -> None:
    flap = line("M-10 -7L0 2L10 -7", palette.SLATE, 1)
    seal = circle((0, 1.5), 2.4, palette.DANGER if is_lit else palette.WINE)
    edge = shape(rounded((5, -8), (6, 16)), palette.DANGER) if is_lit else ""
    figure.part(ENVELOPE, PAPER, at, markings=flap + seal + edge)


def _add_fist(figure: Figure, wrist: Joint) -> None:
    figure.part(oval((-1, 0), (6.5, 5.5)), PLUMAGE, wrist)
