"""Gerald: a goldfish in a bowl on a stand, delighted by all of it, again."""

from assets.bakery.shapes import oval, rounded
from assets.bakery.svg import box, circle, ellipse, line, placed, shape
from assets.small_wiener.folk.manner import Moment, eye
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.interface.fittings import BRASSWORK, GILT
from assets.small_wiener.treasure.display import WHITE
from game.small_wiener.content import palette
from game.small_wiener.content.palette import AMBER, FLAME, INK, MOON, MOONBEAM, MOSS, TAN

SCALES = Tones("#FF8A2B", "#D9571F", FLAME)
FINS = Tones(AMBER, palette.FUR)
WATER = "#6FC3D0"

BOWL = "M-16-82C-36-70-33-38-12-33H12C33-38 36-70 16-82Z"
STAND = "M-4-30H4L2-23Q7-18 2-13Q14-12 17-1H11Q8-7 0-7T-11-1H-17Q-14-12-2-13Q-7-18-2-23Z"
TAIL = "M2 0C-3-4-5-11-12-10Q-12-3-8 0Q-12 3-12 10C-5 11-3 4 2 0Z"


def goldfish(moment: Moment) -> str:
    """The furniture is symmetrical, so only Gerald seems to turn when the sprite is mirrored."""
    figure = Figure()
    figure.part(STAND, BRASSWORK, shadow_depth=1.4)
    figure.part(BOWL, Tones(MOONBEAM), markings=_water(moment) + _gerald(moment))
    figure.detail(line("M-24-55Q-25-66-18-73M-23-49v.1", MOON, 2.2))
    figure.part(rounded((-19, -86), (38, 5), 2.4), WHITE, shadow_depth=1.4)
    figure.part(rounded((-20, -34), (40, 5), 2), GILT, shadow_depth=1.6)
    return figure.drawing()


def _water(moment: Moment) -> str:
    surface = f"M-34-74q17 {3 * moment.sway:g} 34 0t34 0"
    bubbles = "".join(
        circle((x, y - 4 * moment.breath), size, "none", stroke=MOON, stroke_width=1)
        for x, y, size in ((21, -61, 1.4), (17, -67, 2))
    )
    return (
        shape(f"{surface}V-30H-34Z", WATER)
        + line(surface, MOON, 1.4)
        + line("M-17-38q-4-5-1-9M17-38q4-5 1-9", MOSS, 2.6)
        + box((-30, -40), (60, 10), TAN)
        + line("M-14-37H16", palette.BRASS, 2, stroke_dasharray="0.1 5.6")
        + bubbles
    )


def _gerald(moment: Moment) -> str:
    fish = Figure(2.6)
    fish.part(TAIL, FINS, Joint((-10, 0), 14 * moment.sway, 0.9), shadow_depth=1.4)
    fish.part("M-7-7Q-6-16 5-9Z", FINS, shadow_depth=1)
    fish.part(oval((1, 0), (13, 10)), SCALES)
    fish.part(oval((-4, 0), (4.4, 2.4)), FINS, Joint((0, 4), -25 + 70 * moment.gesture))
    mouth = ellipse((12.5, 3.5), (2.2, 1.6 + 2.4 * moment.jaw), INK, stroke=TAN, stroke_width=1.2)
    fish.detail(eye((11, -5), (3.4, 4.2), "", 0, (1.2, -1)) + eye((4, -4), (4.6, 5), "", 0, (0, 0)))
    fish.detail(mouth)
    return placed(fish.drawing(), at=(1, -53 - 2.4 * moment.breath), turn=-8 * moment.gesture)
