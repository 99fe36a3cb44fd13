"""The sea in section: sunset on top, a porthole in the deep, and the sand at its foot."""

from assets.bakery.curves import Point, toward
from assets.bakery.shapes import rounded, star
from assets.bakery.svg import box, circle, clipped, line, placed, shape
from assets.launcher.hall.cabinets import Cabinet
from assets.launcher.hall.finishes import shadow
from assets.launcher.hall.fittings import coin_slot
from assets.launcher.hall.sea.waves import breakers, swell
from assets.man_over_board.effects.bubbles import bubble
from assets.man_over_board.interface.logo import logo
from assets.man_over_board.interface.motifs import life_ring
from assets.man_over_board.paper import Edge, Paper, Shadow
from assets.man_over_board.sea.corals import fan, staghorn, tubes
from assets.man_over_board.sea.plants import kelp, tuft
from game.arcade.catalogue import MAN_OVER_BOARD
from game.arcade.content.hall import COIN_SLOT_Y
from game.man_over_board.content import palette as sea

SCREEN = rounded((-79, -222), (158, 108), 30)
BODY = "M-94-240H94V-106L90-72V0H-90V-72L-94-106Z"
SIDE = "M90 0V-72L94-106V-284Q118-284 118-262V-12Z"
SKY = "M-102-228V-268C-102-304-58-326 0-326S102-304 102-268V-228Z"

SHEET = Paper(
    Shadow((0, 2), 0, sea.INK, 0.35), lit=Edge((0, 1.2), sea.CREAM, 0.45), margin_percent=15
)
LAYER = Paper(Shadow((0, -2), 0, sea.INK, 0.16), lit=Edge((0, 1), sea.MINT, 0.5), margin_percent=5)


def cabinet() -> Cabinet:
    return Cabinet(
        MAN_OVER_BOARD,
        case=_side() + _body() + _porthole() + _sea_floor() + _marquee(),
        screen=SCREEN,
        controls=_keyboard(),
        backlit=placed(logo(), at=(0, -266), scale=0.385),
        ornament=[
            placed(_boat(), at=(-54, -317), turn=2 * rock - 16, scale=0.85) for rock in range(-3, 4)
        ],
    )


def _side() -> str:
    bands = zip((-236, -190, -130, -70), (sea.DEEP, sea.FATHOM, sea.ABYSS, sea.INK), strict=True)
    water = "".join(swell((80, y), 40, 1, colour) for y, colour in bands)
    weed = placed(kelp(150, 1, 0.6, sea.KELP), at=(101, -8))
    bubbles = bubble((107, -186), 3.5) + bubble((111, -202), 2.4) + bubble((105, -214), 2)
    return shape(SIDE, sea.PLUM) + clipped(SIDE, water, weed, bubbles, shadow(SIDE, 0.15))


def _body() -> str:
    bands = zip((-204, -168, -130), (sea.TEAL, sea.DEEP, sea.FATHOM), strict=True)
    water = (LAYER(swell((-110 + y % 30, y), 70, 3, colour, 8)) for y, colour in bands)
    return shape(BODY, sea.LAGOON) + clipped(BODY, *water, line(BODY, sea.MINT, 3, opacity=0.5))


def _porthole() -> str:
    corners = (((-49, -192), 180), ((49, -192), 270), ((49, -144), 0), ((-49, -144), 90))
    rivets = [
        toward(centre, start + turn, 34.5) for centre, start in corners for turn in (0, 45, 90)
    ]
    rivets += [(0, -226.5), (0, -109.5)]
    return (
        SHEET(line(SCREEN, sea.MUSTARD, 17))
        + line(SCREEN, sea.KHAKI, 4)
        + "".join(circle(at, 1.7, sea.AUBURN) for at in rivets)
    )


def _sea_floor() -> str:
    front = rounded((-90, -76), (180, 76))
    far = placed(staghorn(44, sea.ABYSS, 3), at=(-40, -12))
    far += placed(kelp(50, 2, 0.5, sea.ABYSS), at=(40, -10))
    water = shape(front, sea.DEEP) + LAYER(swell((-120, -48), 80, 3, sea.FATHOM, 9))
    sand = SHEET(swell((-100, -13), 80, 3, sea.SAND)) + swell((-120, -5), 70, 4, sea.DUNE, 3)
    reef = (
        placed(fan(30, sea.MULBERRY, sea.PLUM), at=(62, -11)),
        placed(staghorn(46, sea.CORAL, 5), at=(-62, -9)),
        placed(tubes(sea.APRICOT, sea.WINE), at=(42, -7), scale=0.5),
        placed(tuft(26, 4, [sea.GRASS, sea.LIME]), at=(-42, -9)),
        placed(shape(star((0, 0), 6, 2.8), sea.CORAL), at=(-22, -7), turn=20),
    )
    weeds = (
        placed(tuft(58, 5, [sea.KELP, sea.GRASS]), at=(-88, -3)),
        placed(tuft(46, 5, [sea.GRASS, sea.KELP, sea.LIME]), at=(88, -3), scale=(-1, 1)),
    )
    door = placed(circle((0, 0), 16, sea.INK), SHEET(life_ring(25, 15)), at=(0, COIN_SLOT_Y + 4))
    return (
        clipped(front, water, far, sand, shadow(rounded((-90, -76), (180, 11))))
        + "".join(map(SHEET, (*reef, *weeds)))
        + door
        + coin_slot()
    )


def _keyboard() -> str:
    deck = SHEET(shape("M-94-106H94L106-80H-106Z", sea.CREAM))
    lip = SHEET(shape("M-106-81H106V-75Q106-71 102-71H-102Q-106-71-106-75Z", sea.CORAL))
    keys = ""
    for y, pitch, count in ((-104, 14.6, 12), (-96.5, 15.4, 11)):
        for index in range(count):
            keys += _key(((index - count / 2) * pitch + 1, y), pitch - 2)
    keys += _key((-37.5, -96.5), 13.4, is_next=True)
    keys += _key((-44, -89), 88) + "".join(_key((x, -89), 22) for x in (-94, -69, 47, 72))
    trim = line("M-104-77" + "q4 5 8 0" * 26, sea.CREAM, 1.2)
    return deck + keys + lip + trim


def _key(corner: Point, width: float, *, is_next: bool = False) -> str:
    face, wall = (sea.MUSTARD, sea.AUBURN) if is_next else (sea.MINT, sea.DEEP)
    return box(corner, (width, 6.6), wall, 2) + box(corner, (width, 4.6), face, 2)


def _marquee() -> str:
    rings = zip((100, 80, 60, 40), (sea.CORAL, sea.APRICOT, sea.GOLD, sea.CREAM), strict=True)
    sunset = "".join(
        placed(circle((0, 0), radius, colour), at=(0, -256), scale=(1, 0.66))
        for radius, colour in rings
    )
    gulls = line("M-30-311q4-3 6 1q2-4 6-2M8-314q3-2 5 1q2-3 5-1", sea.PLUM, 1.3)
    surf = breakers((-112, -238), 8, sea.LAGOON, 11)
    return (
        placed(_lighthouse(), at=(92, -284), scale=0.95)
        + SHEET(shape(SKY, sea.MULBERRY))
        + clipped(SKY, sunset, gulls, breakers((-124, -250), 9, sea.PLUM, 30))
        + SHEET(clipped(rounded((-106, -256), (212, 29), 7), surf))
    )


def _lighthouse() -> str:
    tower = "M-10 6L-6-30H6L10 6Z"
    bands = clipped(tower, line("M-12-6L12-10M-12-20L12-24", sea.TIE, 6.5))
    lantern = box((-4.5, -39), (9, 9), sea.GOLD)
    lantern += shape("M-7-38L0-46 7-38ZM-9-32H9V-29H-9Z", sea.CORAL)
    return SHEET(shape(tower, sea.SHIRT), bands, lantern)


def _boat() -> str:
    return (
        shape("M-1-36Q-6-20-17-11H-1Z", sea.SHIRT)
        + shape("M2-34Q16-22 19-9L3-10Z", sea.CORAL)
        + line("M0.5-39V-6", sea.KHAKI, 1.6)
        + shape("M0-41L-9-39 0-36Z", sea.MUSTARD)
        + shape("M-20-7H23Q19 3 13 4H-14Q-19 0-20-7Z", sea.TIE)
        + line("M-20-7H23", sea.CREAM, 2)
        + line("M-8-2h0M0-2h0M8-2h0", sea.GOLD, 2.4)
    )
