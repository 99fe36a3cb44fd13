"""The clerk: a pigeon in an eyeshade, at a window whose sign says that it opens at six."""

from assets.bakery.shapes import disc, oval, round_arch, rounded
from assets.bakery.svg import both_ways, box, circle, clipped, line, shape
from assets.small_wiener.folk.manner import Moment, eye
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.interface.fittings import GILT
from game.small_wiener.content import palette
from game.small_wiener.content.palette import AMBER, BRASS, FLAME, INK, LIVER, MOON, UMBER, WINE

FEATHERS = Tones("#9AA6C8", "#6B769F", palette.MOONBEAM)
OAK = Tones("#8F5232", LIVER, BRASS)
WINDOW = round_arch((0, -30), 52, 63)
GLASS = shape("M-28-52L-4-80h8L-28-43ZM-28-39L8-80h2.5L-28-36Z", MOON, opacity=0.4)
BREAST = "M-22-28C-23-40-14-46-10-54H8C10-47 20-42 17-28Z"


def pigeon(moment: Moment) -> str:
    """The booth is symmetrical, so only the clerk seems to turn when the sprite is mirrored."""
    figure = Figure()
    panels = both_ways(line(rounded((15, -23), (11, 17), 1), UMBER, 1.3))
    figure.part(round_arch((0, -1), 64, 98), OAK, markings=panels, rim_depth=1.6)
    figure.detail(inked(WINDOW, "#E9BE78", 1.2) + clipped(WINDOW, _clerk(moment), GLASS, _blind()))
    figure.part(rounded((-36, -33), (72, 6), 2), GILT, shadow_depth=2)
    stamp = Joint((19, -34 - 7 * moment.breath * (1 - moment.gesture)))
    figure.part("M-5 0V-4H-1.5V-7C-6-13 6-13 1.5-7V-4H5V0Z", Tones(palette.SCARF, WINE), stamp)
    figure.part("M-27 0Q-20-9-2-9Q1-5-3-3Q-14 1-27 0Z", FEATHERS, stamp, shadow_depth=1.6)
    dial = circle((0, -15), 7.2, MOON) + line("M0-21V-11", INK, 1.3) + circle((0, -15), 1.5, INK)
    figure.part(disc((0, -15), 9.6), Tones(palette.SCARF), markings=dial)
    return figure.drawing()


def _blind() -> str:
    slats = line("M-30-88H30M-30-84H30M-30-80H30", palette.KELP, 1)
    return box((-30, -96), (60, 19), palette.MOSS, stroke=INK, stroke_width=1.4) + slats


def _clerk(moment: Moment) -> str:
    bird, head = Figure(3), Joint((-2 + 2.4 * moment.sway + 2 * moment.gesture, -60))
    sheen = shape("M-16-56H14V-47Q0-41-16-47Z", palette.MOSS)
    tie = inked("M5-43L0-46V-39ZM5-43L10-46V-39Z", WINE, 0.7)
    bird.part(BREAST, FEATHERS, markings=sheen + tie)
    bird.part(oval((0, 0), (11.5, 11)), FEATHERS, head)
    jaw = Joint((head.at[0] + 9, -57), 34 * moment.jaw)
    bird.part("M0-1L9 0Q5 3 0 3Z", Tones(BRASS), jaw)
    bird.part("M9-1Q17-1 20 4L9 3.4Z", Tones(AMBER, rim=FLAME), head)
    bird.part(oval((11, -1), (2.8, 1.8)), Tones(MOON), head, edge_width=1)
    bird.detail(head.holding(eye((2.5, 0), (4.4, 4.4), FEATHERS.shadow, 0.5, (1, 1))))
    shade = "M-11.5-6Q-4-11 7-10L21-5Q12-4 6-6.5Q-3-7-11.5-3Z"
    bird.part(shade, Tones(palette.PATINA, palette.MOSS), head, shadow_depth=1)
    return bird.drawing()
