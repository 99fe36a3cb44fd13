"""Art and his bowl: before, during and after."""

from assets.bakery.curves import Point, heading
from assets.bakery.shapes import disc, spokes
from assets.bakery.svg import circle, line, placed, shape
from assets.small_wiener.duchess.outfit import dressed
from assets.small_wiener.duchess.stances import ASLEEP
from assets.small_wiener.effects.lights import FROST, GOLD
from assets.small_wiener.effects.marks import sparkle
from assets.small_wiener.folk.manner import Moment
from assets.small_wiener.folk.snail import snail
from assets.small_wiener.hero.moves.stances import ALL_FOURS
from assets.small_wiener.hero.pose import Carry, Face
from assets.small_wiener.hero.rig.sword import sword
from assets.small_wiener.ink import Figure, Joint, Tones
from assets.small_wiener.story import scullery
from assets.small_wiener.story.replete import replete
from assets.small_wiener.story.scullery import FLOOR, LAMPLIT, NIGHT, bowl, tally, wall_clock
from assets.small_wiener.story.stage import art, shadow, sunburst
from game.small_wiener.content import palette
from game.small_wiener.content.palette import FLAME, INK, MOON, MOONBEAM, TAN

ART_SCALE = 2.7
BOWL_X = 406
CLOCK_AT = (374, 70)

STARING = (
    ALL_FOURS.body((-34, -13), (13, -22), -30)
    .head(17)
    .sword((1, 14), 0, Carry.UNSEEN)
    .free_paw((8, 11))
    .blown(172)
    .sleeked(0.3, 68, -20)
    .tail(150)
)
WOLFING = (
    ALL_FOURS.body((-32, -14), (12, -26), -42)
    .head(-40, Face.GAPE)
    .sword((0, 14.6), 0, Carry.UNSEEN)
    .free_paw((9, 12))
    .blown(192)
    .tail(215)
)

LINK = "M-14-8Q0-11 14-8C25-6 25 9 14 9Q0 7-14 9C-25 9-25-6-14-8Z"
BROWNED = Tones("#D8502F", palette.WINE, palette.FUR)
HEAP = ((-18, -2, 8), (20, -3, -12), (-22, -17, 24), (24, -20, -32), (0, -19, -6))
"""Each sausage's x, y and turn."""
IN_FLIGHT = ((414, 196), (396, 153), (351, 139), (305, 150), (263, 172))
"""The knots of a string of them, from the bowl to his mouth."""


def waiting() -> str:
    scratches = "".join(
        tally((22 + 34 * column + 5 * (row % 2), 22 + 25 * row + column % 3), 5)
        for row, columns in enumerate((8, 8, 8, 7, 5))
        for column in range(columns)
    )
    return (
        _night(-1)
        + scratches
        + _sword_against_the_wall()
        + _standing(art(STARING), 208)
        + bowl(BOWL_X)
        + placed(_cobweb(), at=(BOWL_X, FLOOR))
    )


def dinner() -> str:
    heap = "".join(_sausage((x, y), turn) for x, y, turn in reversed(HEAP))
    string = "".join(map(_link, IN_FLIGHT, IN_FLIGHT[1:]))
    wagging = line("M56 168q-10 8-8 22M44 160q-14 12-11 32", FLAME, 2.6)
    hurry = line("M430 168q-4-20-18-30M368 164q-16-6-34-2", FLAME, 2.6)
    glints = (((462, 168), 11), ((340, 192), 8), ((250, 64), 9))
    return (
        scullery.room(LAMPLIT)
        + sunburst((BOWL_X, 200), 16, FLAME, 0.13)
        + scullery.window(LAMPLIT)
        + wall_clock(CLOCK_AT, 0)
        + shadow((560, FLOOR), 76)
        + placed(snail(Moment(jaw=1, gesture=1)), at=(556, FLOOR), scale=(-1.7, 1.7))
        + string
        + _standing(art(WOLFING), 190)
        + bowl(BOWL_X, heap)
        + wagging
        + hurry
        + "".join(sparkle(at, size, GOLD) for at, size in glints)
    )


def waiting_again() -> str:
    """The first picture over again, but for the one scratch, the belly and the cat."""
    return (
        _night(1)
        + placed(tally((0, 0), 1), at=(150, 56), turn=6, scale=2)
        + _sword_against_the_wall()
        + placed(dressed(ASLEEP), at=(560, 139), scale=(-0.8, 0.8))
        + _standing(replete(), 212)
        + bowl(BOWL_X)
        + sparkle((BOWL_X + 36, FLOOR - 42), 13, FROST)
    )


def _night(minutes_past_six: int) -> str:
    setting = scullery.room(NIGHT) + scullery.window(NIGHT) + scullery.moonbeam()
    return setting + wall_clock(CLOCK_AT, minutes_past_six)


def _standing(dog: str, x: float) -> str:
    return shadow((x - 22, FLOOR + 2), 104) + placed(dog, at=(x, FLOOR), scale=ART_SCALE)


def _sword_against_the_wall() -> str:
    figure = Figure(3.2)
    sword(figure, Joint(turn=97))
    return shadow((34, 226), 18) + placed(figure.drawing(), at=(54, 66), scale=2.3)


def _cobweb() -> str:
    """It is moored to the bowl and the floor, and its owner has moved in."""
    threads = "M46-36L112 2M46-36L84 4M46-36L62 4M52-14Q58-20 58-21Q62-24 66-25"
    threads += "M58-4Q64-12 71-10Q76-16 86-13M62 3Q70-3 81 1Q88-6 101-4"
    legs = line(spokes((0, -78), 0, 11, (-40, -10, 20, 50, 130, 160, 190, 220)), INK, 1.8)
    eyes = "".join(circle((x, -77), 2.4, MOON) + circle((x - 0.8, -76.4), 1, INK) for x in (-3, 2))
    spider = line("M0-130V-80", MOONBEAM, 1) + legs + shape(disc((0, -79), 7), INK) + eyes
    return line(threads, MOONBEAM, 1.1) + placed(spider, at=(-20, 2))


def _sausage(at: Point, turn: float) -> str:
    figure = Figure(6)
    gloss = line("M-12-3Q-2-6 6-4.5", TAN, 2)
    figure.part(LINK, BROWNED, Joint(at, turn), markings=gloss, shadow_depth=4)
    return figure.drawing()


def _link(start: Point, end: Point) -> str:
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    return _sausage(middle, heading(end, start))
