"""The chef: a snail with a moustache and a toque, stirring at his own pace."""

from assets.bakery.curves import ribbon, smooth, toward
from assets.bakery.shapes import disc, oval, rounded
from assets.bakery.svg import circle, ellipse, line
from assets.small_wiener.folk.manner import Moment, eye
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.knight.skeleton import on
from assets.small_wiener.treasure.display import RED, SILVER, WHITE
from game.small_wiener.content import palette

SKIN = Tones("#C9D68E", "#8CA36A", "#F1F5C8")
COPPER = Tones("#D98A4E", "#9C5430", palette.TAN)

FOOT = "M-44-1Q-34-9-16-10L2-12C6-20 3-32 5-40H23C25-26 26-14 23-8Q28-4 26-1Z"
TOQUE = "M-7 0V-11C-17-13-14-25-6-23-4-31 6-31 8-23 16-25 18-13 8-11V0Z"
MOUSTACHE = "M0-2C5-5 7 2 13-3C13 5 4 5 0 1-4 5-13 5-13-3-7 2-5-5 0-2Z"


def snail(moment: Moment) -> str:
    figure = Figure()
    head = Joint((15 + moment.sway * 0.7, -42 - 1.5 * moment.breath))
    frill = line("M-38-3q4-3 8 0t8 0 8 0 8 0 8 0 8 0 8 0", SKIN.shadow, 1.2)
    figure.part(FOOT, SKIN, markings=frill, shadow_depth=2)
    whorl = [toward((-1, 1), 40 * step, 1.5 + 0.82 * step) for step in range(22)]
    groove = line(smooth(whorl, closed=False), palette.LIVER, 1.8)
    shell = Joint((-14, -26), 2 * moment.sway)
    figure.part(disc((0, 0), 20), COPPER, shell, markings=groove, shadow_depth=4, rim_depth=1.6)
    figure.part("M3-32Q14-28 25-32V-27L19-24 23-17 16-20 12-16 13-24 3-27Z", RED, shadow_depth=1.2)
    _add_head(figure, head, moment)
    _add_pan(figure, moment)
    return figure.drawing()


def _add_head(figure: Figure, head: Joint, moment: Moment) -> None:
    pleats = line("M-3-5V-14M4-5V-14M-8-4H9", palette.HAZE, 1.1)
    figure.part(TOQUE, WHITE, Joint((head.at[0] - 3, head.at[1] - 10), -14, 1.15), markings=pleats)
    tips = ((5 + moment.sway, -17 - 3 * moment.gesture), (15, -14 - moment.sway))
    for root, (x, y) in zip((3, 7), tips, strict=True):
        figure.part(ribbon([(root, -4), (x, y)], (4.6, 3)), Tones(SKIN.base), head)
    cheek = circle((-5, 1), 2.8, "#E8A583")
    figure.part(oval((1, 0), (12.5, 11)), SKIN, head, markings=cheek, shadow_depth=1.6)
    for tip in tips:
        figure.part(disc(tip, 4.2), SKIN, head)
        figure.detail(head.holding(eye(tip, (4.2, 4.2), SKIN.base, 0.48, (1, 1.2))))
    mouth = ellipse((6, 5), (3.4, 1 + 4 * moment.jaw), palette.WINE, stroke=palette.INK)
    lip = Joint((6, 1 - moment.jaw), scale=0.92)
    figure.detail(head.holding(mouth, lip.holding(inked(MOUSTACHE, palette.UMBER, 0.8))))


def _add_pan(figure: Figure, moment: Moment) -> None:
    spoon = Joint((38, -8), -24 + 10 * moment.sway)
    figure.part(rounded((-1.4, -22), (2.8, 22), 1.2), Tones(palette.TAN), spoon)
    grip = on(spoon, (0, -15))
    figure.part(ribbon([(19, -16), (26, -16), grip], (5, 4, 4)), SKIN, shadow_depth=1)
    figure.part(disc(grip, 3.2), SKIN, shadow_depth=1)
    figure.part("M29-13H47V-5Q47-1 43-1H33Q29-1 29-5Z", SILVER)
    figure.part(rounded((27.5, -15), (21, 3.4), 1.5), SILVER, shadow_depth=1)
