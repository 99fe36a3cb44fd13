"""A squirrel, mostly tail, who tosses an acorn and looks down his nose."""

from assets.bakery.shapes import oval
from assets.bakery.svg import ellipse, line, placed, shape
from assets.small_wiener.folk.manner import Moment, eye
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.treasure.display import JADE
from game.small_wiener.content.palette import AMBER, INK, LIVER, MOON, TAN, UMBER, WINE

COAT = Tones("#C4623A", "#8A3B2A", "#F0A070")
CREAM = "#FFEBCB"

TAIL = "M2 2C-20 4-28-12-21-28Q-17-37-21-41C-23-34-38-34-38-48C-38-68-6-72 1-50C5-36-6-24 2-12Z"
BODY = "M-5-36C-12-26-15-12-10-4H9C17-12 16-26 9-36Z"
SKULL = "M-10 0C-11-12 4-14 10-6Q16-4 18-1C17 7 8 10 0 10-6 10-10 6-10 0Z"
EAR = "M-4 2C-7-5-4-11-2-15 3-11 5-4 4 2Z"
ACORN = inked("M-4-1Q-4 5 0 6.5Q4 5 4-1Z", AMBER, 1.1) + inked("M-5 0Q-5-5 0-5T5 0Z", LIVER, 1.1)


def squirrel(moment: Moment) -> str:
    figure = Figure()
    streak = line("M-6-6C-20-12-8-30-9-44S-29-58-30-47", COAT.rim, 4)
    figure.part(TAIL, COAT, Joint((-9, -7), 3 * moment.sway - 11), markings=streak, shadow_depth=4)
    figure.part("M0-1V-6Q14-7 16-1Z", Tones(COAT.shadow), Joint((3, 0)))
    figure.part("M8-31Q14-25 22-29L27-30Q28-24 22-23Q13-19 7-24Z", COAT, shadow_depth=1.4)
    figure.part(BODY, COAT, markings=ellipse((10, -19), (8, 15), CREAM))
    figure.part(oval((-4, -11), (9, 8.5)), COAT)
    figure.part("M-9-1V-5Q7-8 9-1Z", Tones(TAN, COAT.rim), shadow_depth=1)
    figure.part("M-2-32L-14-25Q-16-21-5-17L-2-21-8-23 2-27Z", COAT, shadow_depth=1.2)
    figure.part("M-6-37H11L10-32C15-28 13-24 10-21 5-24 5-28 6-31L-6-33Z", JADE, shadow_depth=1.2)
    _add_head(figure, Joint((2, -44 - moment.breath), -12 - 5 * moment.gesture), moment)
    toss = 13 * moment.breath**0.6 * (1 - moment.gesture)
    return figure.drawing() + placed(ACORN, at=(28, -37 - toss), turn=35 * moment.sway)


def _add_head(figure: Figure, head: Joint, moment: Moment) -> None:
    x, y = head.at
    figure.part(EAR, Tones(COAT.shadow), Joint((x + 1, y - 10), -2))
    figure.part(SKULL, COAT._replace(shadow=""), head, markings=ellipse((9, 7), (13, 6.5), CREAM))
    inside = placed(shape(EAR, TAN), scale=0.5)
    figure.part(EAR, COAT, Joint((x - 7, y - 7), -22), markings=inside, shadow_depth=1)
    drop = 3 + 12 * moment.jaw
    mouth = inked(f"M3 2.5Q9 5 14 3.5Q8 {drop:g} 3 2.5Z", WINE, 0.7) + line("M1.5 3.4l2-2", INK, 1)
    teeth = inked("M10.4 4.2H14V8H10.4Z", MOON, 0.7)
    brow = line("M-1-8Q3-12 7-8.6", UMBER, 1.4)
    nose = ellipse((17.4, -1), (2.2, 1.8), INK)
    lidded = eye((4, -3.4), (3.8, 3.6), COAT.shadow, 0.52, (1.2, 1))
    figure.detail(head.holding(mouth, teeth, lidded, brow, nose))
