"""Mrs Fusee: an owl with a loupe, who keeps consulting a watch that says what they all say."""

from assets.bakery.shapes import disc, oval, rounded
from assets.bakery.svg import circle, line, shape
from assets.small_wiener.folk.manner import Moment, eye
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.interface.fittings import GILT
from game.small_wiener.content import palette
from game.small_wiener.content.palette import AMBER, BRASS, FLAME, INK, MOON, UMBER

PLUMAGE = Tones("#A47B5C", "#6E4C3E", palette.TAN)
DOWN = Tones("#FBEBCD", "#D9BC94")
SHAWL = Tones(palette.MIST, palette.INDIGO, palette.MOONBEAM)
GREY_HAIR = Tones("#D5D9EA", palette.STEEL, MOON)

BODY = "M-15-42C-26-30-24-12-30-6Q-20-4-14-7Q0-1 12-7C24-14 23-32 15-42Z"
APRON = "M-3-38H18Q25-20 16-7Q5-2-5-6Q-8-20-3-38Z"
WING = "M-5-3C-12 8-8 20 3 25L4 21 8 23 7 18 11 18C10 8 7-6-5-3Z"
FACE = "M4-8C-4-17-15-10-13 1-12 10-3 13 5 13 13 13 21 9 21 0 22-11 11-16 4-8Z"


def keeper(moment: Moment) -> str:
    figure, rise = Figure(), moment.breath
    for x in (9, -5):
        figure.part("M-4-8H2V-5Q8-5 8-1H-6Z", GILT, Joint((x, 0)), shadow_depth=1)
    _add_watch(figure, moment)
    pocket = line("M8-21v-6", palette.STEEL, 2) + line("M13-21l1-7", AMBER, 2)
    pocket += inked(rounded((4, -22), (13, 9), 2), palette.KELP, 0.6)
    figure.part(BODY, PLUMAGE, markings=inked(APRON, palette.MOSS, 0.7) + pocket, shadow_depth=3)
    quills = line("M-3 10l4 9M2 8l4 9", PLUMAGE.shadow, 1.2)
    figure.part(WING, PLUMAGE, Joint((-13, -34 - rise), -48 * moment.gesture), markings=quills)
    knit = line("M-20-35Q-6-27 7-33L19-37", MOON, 1.3, stroke_dasharray="0.1 3.4")
    shawl = "M-16-45L-22-33Q-8-23 7-31Q16-29 21-35L16-45Z"
    figure.part(shawl, SHAWL, Joint((0, -rise / 2)), markings=knit, shadow_depth=1.4)
    _add_head(figure, Joint((1, -52 - rise), 6 * moment.sway), moment)
    return figure.drawing()


def _add_watch(figure: Figure, moment: Moment) -> None:
    figure.part("M14-38Q26-36 35-42Q36-30 18-24Z", PLUMAGE)
    chain = Joint((32, -36), -12 * moment.sway)
    figure.detail(chain.holding(line("M0 0V9", INK, 3.4), line("M0 0V9", AMBER, 1.4)))
    face = circle((0, 15), 4.8, MOON) + line("M-.6 11L0 15V18", INK, 1.1)
    figure.part(disc((0, 15), 6.8), Tones(AMBER), chain, markings=face)


def _add_head(figure: Figure, head: Joint, moment: Moment) -> None:
    figure.part("M-21-29L-20-31 3-20 2-18Z", Tones(AMBER), head)
    coil = line("M-12-21q3-6 8-1", palette.STEEL, 1.1)
    figure.part(disc((-7, -20), 7.5), GREY_HAIR, head, markings=coil, shadow_depth=1.6)
    figure.part(oval((1, -1), (21, 16.5)), PLUMAGE, head, markings=shape(FACE, DOWN.base))
    brow = line("M-11-8Q-6-11 0-7", UMBER, 1.8)
    figure.detail(head.holding(eye((-5, -1), (4.4, 4.4), DOWN.shadow, 0.42, (1, 0.8)), brow))
    gaze = (14 + 1.4 * moment.sway, -2)
    lens = circle((13, -3), 8, FLAME, stroke=UMBER, stroke_width=1)
    lens += circle(gaze, 5.6, BRASS) + circle(gaze, 4, INK) + circle((11, -5.4), 1.7, MOON)
    figure.part(disc((13, -3), 10.4), GILT, head, markings=lens, shadow_depth=1.2)
    gape = 4.5 * moment.jaw
    figure.part(oval((3, 7 + gape), (3, 3.4)), Tones(palette.WINE, BRASS), head, shadow_depth=1.4)
    figure.part("M-1 3Q3-1 7 4Q6 8 3.4 11Q0 8-1 3Z", GILT, head, shadow_depth=1.2)
