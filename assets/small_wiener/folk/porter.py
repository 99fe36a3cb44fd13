"""Mortimer: an old bloodhound, all of whom hangs down, with a mug that went cold years ago."""

from assets.bakery.shapes import oval, rounded
from assets.bakery.svg import box, circle, ellipse, line, shape
from assets.small_wiener.folk.manner import Moment, eye
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.interface.fittings import GILT
from game.small_wiener.content import palette
from game.small_wiener.content.palette import AMBER, INK, KELP, MOON, MOSS, UMBER

HIDE = Tones("#C99562", "#96623E", palette.TAN)
GRIZZLED = Tones("#EFDDC0", "#C2A585")
EARS = Tones("#6B4030", UMBER, HIDE.shadow)
SERGE = Tones(MOSS, "#1F5C66", palette.PATINA)

COAT = "M-10-60C-22-54-22-30-20-8Q0-3 19-8C21-26 20-46 10-57Z"
EAR = "M-3-2C-9 8-12 24-9 35-6 42 4 40 5 31 6 20 5 6 3-2Z"
SKULL = "M-12-4C-13-17 11-19 13-6L15 10Q2 20-9 12Z"
FLEWS = "M5 3Q12-2 25 0C29 6 28 20 20 22 13 24 4 18 5 3Z"


def porter(moment: Moment) -> str:
    figure, body = Figure(), Joint(scale=(1, 1 + 0.02 * moment.breath))
    figure.part("M-17-20Q-29-16-32-3-24-6-16-12Z", HIDE, Joint((0, moment.sway * 0.6)))
    for x in (8, -8):
        figure.part("M-7-1V-10H3V-7Q12-7 12-1Z", GRIZZLED, Joint((x, 0)), shadow_depth=1.4)
    buttons = "".join(circle((x, y), 1.7, AMBER) for x in (6, 14) for y in (-40, -31, -22))
    trim = line("M10-48V-4", KELP, 1.2) + line("M-22-12Q0-7 21-12", AMBER, 1.6)
    figure.part(COAT, SERGE, body, markings=trim + buttons, shadow_depth=3)
    _add_arm(figure, Joint((-10, -42 - moment.breath), 12 * moment.gesture))
    _add_head(figure, Joint((4, -66 - 1.6 * moment.breath), 7 - 4 * moment.breath), moment)
    return figure.drawing()


def _add_arm(figure: Figure, shoulder: Joint) -> None:
    cuff = box((14, 4), (2.4, 20), AMBER)
    figure.part("M-5-4Q4-8 5 2L6 10H19V20H2Q-7 18-5-4Z", SERGE, shoulder, markings=cuff)
    stripe = box((22, 10), (14, 2.6), palette.MIST)
    figure.part(rounded((23, 7), (11, 13), 2), Tones(MOON, palette.HAZE), shoulder, markings=stripe)
    figure.part(oval((21.5, 15), (4.2, 4.4)), GRIZZLED, shoulder, shadow_depth=1.4)


def _add_head(figure: Figure, head: Joint, moment: Moment) -> None:
    figure.part(EAR, EARS, Joint((head.at[0] + 11, head.at[1] - 8), -4, 0.8))
    folds = line("M-3 3Q-4 10 1 15M-6-9Q0-12 10-10", HIDE.shadow, 1.1)
    figure.part(SKULL, HIDE, head, markings=folds)
    tongue = ellipse((15, 20 + 4 * moment.jaw), (5, 4), palette.WINE)
    chin = oval((14, 18 + 5 * moment.jaw), (7.5, 6.5))
    figure.part(chin, GRIZZLED, head, markings=tongue, shadow_depth=1)
    for x in (10.5, 1.5):
        bag = shape(oval((x, -0.6), (3.8, 4.8)), "#B8675A", stroke=UMBER, stroke_width=0.8)
        lidded = eye((x, -3), (3.5, 3.8), HIDE.shadow, 0.5 - 0.12 * moment.gesture, (0.8, 1))
        figure.detail(head.holding(bag, lidded))
    whiskers = "".join(circle(at, 0.7, HIDE.shadow) for at in ((17, 10), (21, 12), (18, 14)))
    figure.part(FLEWS, GRIZZLED, head, markings=whiskers + line("M10 7Q9 14 13 19", HIDE.base, 1))
    figure.part(oval((25, 2), (5, 4)), Tones(INK, rim=palette.SLATE), head)
    figure.part(EAR, EARS, Joint((head.at[0] - 9, head.at[1] - 9), 4 + 2 * moment.sway))
    band = box((-16, -15), (32, 4), palette.WINE)
    figure.part("M-12-11L-16-22Q0-29 15-24L12-11Z", SERGE, head, markings=band, shadow_depth=0.5)
    figure.part("M-2-11.5H12Q19-11 21-7Q8-7-2-11.5Z", Tones(palette.SOOT, rim=palette.STEEL), head)
    figure.part(oval((6, -19), (3, 3.2)), GILT, head, shadow_depth=1)
