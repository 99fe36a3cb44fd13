"""A gatehouse: two turrets, a clock in the gable, and a pointed window for a screen."""

from random import Random

from assets.bakery.curves import Point, toward
from assets.bakery.shapes import cog, disc, pointed_arch, rounded, spokes
from assets.bakery.svg import (
    both_ways,
    box,
    circle,
    clipped,
    ellipse,
    gradient_shape,
    line,
    placed,
    shape,
)
from assets.launcher.hall.cabinets import Cabinet
from assets.launcher.hall.castle.logo import logo
from assets.launcher.hall.castle.palette import BRASS, EAR, LEDGE, MOSS, SCARF, STONE
from assets.launcher.hall.castle.trimmings import ivy, lantern
from assets.launcher.hall.finishes import inked, shadow, solid, wire
from assets.launcher.hall.fittings import coin_slot, joystick, push_button
from game.arcade.catalogue import SMALL_WIENER
from game.arcade.content.palette import INK
from game.small_wiener.content.palette import ABYSS, DUSK, MOON, MOONBEAM, SOOT, UMBER

SCREEN = pointed_arch((0, -114), 156, 112, 34)
WALL = "M-94-284H94V0H-94Z"
COURSE_HEIGHT = 13
BLOCK_COLOURS = (STONE.base, STONE.base, "#7A769C", "#9995B6")
CLOCK_HUB = (0, -302)
COG_TEETH, COG_FRAMES = 8, 6


def cabinet() -> Cabinet:
    case = (
        _gable()
        + inked(WALL, SOOT, 1.6)
        + _masonry(WALL)
        + _window_surround()
        + _gate()
        + both_ways(_turret())
    )
    turns = [360 / COG_TEETH * frame / COG_FRAMES for frame in range(COG_FRAMES)]
    return Cabinet(
        SMALL_WIENER,
        case=case,
        screen=SCREEN,
        controls=_controls() + ivy(),
        backlit=_clock_face() + _marquee() + both_ways(placed(lantern(), at=(113, -186))),
        ornament=[both_ways(clipped(_works_arch(), _cog((56, -22), 17, turn))) for turn in turns],
    )


def _cog(centre: Point, radius: float, turn: float = 0) -> str:
    """It has a hole for each tooth, so that a turn by one tooth loops."""
    places = (
        toward(centre, turn + 12 + 360 * tooth / COG_TEETH, radius / 2)
        for tooth in range(COG_TEETH)
    )
    holes = (circle(place, radius * 0.11, UMBER) for place in places)
    axle = circle(centre, radius * 0.2, UMBER)
    return solid(cog(centre, radius, COG_TEETH, turn), BRASS, *holes, axle, depth=2)


def _works_arch() -> str:
    return pointed_arch((56, -9), 38, 44, 20)


def _masonry(outline: str) -> str:
    chance, blocks = Random(4), ""
    for course, y in enumerate(range(-286, 0, COURSE_HEIGHT)):
        for x in range(-112 + course % 2 * 14, 100, 28):
            blocks += box((x + 0.5, y), (27, COURSE_HEIGHT - 1), chance.choice(BLOCK_COLOURS), 2)
            blocks += box((x + 2, y), (24, 1), STONE.lit, opacity=0.6)
    return clipped(
        outline, shape(outline, STONE.shaded), blocks, shadow(rounded((-94, -76), (188, 76)), 0.22)
    )


def _window_surround() -> str:
    joints = line(SCREEN, INK, 15, stroke_dasharray="1.2 15", stroke_linecap="butt")
    return (
        line(SCREEN, INK, 17.5)
        + line(SCREEN, LEDGE.base, 15)
        + line(SCREEN, LEDGE.shaded, 6)
        + joints
        + line(SCREEN, INK, 2.5)
    )


def _gable() -> str:
    merlons = (solid(rounded((x, -299), (14, 16), 1.5), STONE) for x in (36, 57))
    return both_ways(*merlons, _cog((25, -294), 13)) + solid(cog(CLOCK_HUB, 22, 12, 7), BRASS)


def _clock_face() -> str:
    face = inked(disc((0, 0), 14.5), MOONBEAM) + circle((-2, -2), 11, MOON)
    hands = line("M-6-4L0 0 7-8", ABYSS, 1.8)
    hours = line(spokes((0, 0), 10.5, 13, range(0, 360, 30)), DUSK, 1)
    return placed(face, hours, hands, at=CLOCK_HUB)


def _turret() -> str:
    shaft = rounded((80, -280), (26, 52))
    courses = line("M80-268H106M80-256H106M80-244H106", STONE.shaded, 1)
    roof = "M74-279Q88-296 93-322Q98-296 112-279Q93-273 74-279Z"
    tiles = line("M80-287Q93-282 106-287M86-297Q93-294 100-297", MOSS.shaded, 1.2)
    footing = solid("M78 0V-10L84-16H98L102-10V0Z", STONE)
    footing += solid(
        rounded((84, -70), (13, 55)), STONE, line("M84-52h13M84-34h13", STONE.shaded, 1)
    )
    return (
        inked("M94-324Q101-326 111-321Q102-320 95-316Z", SCARF.base, 0.8)
        + solid("M82-230H104L95-210H88Z", STONE)
        + solid(shaft, STONE, courses, shadow("M99-280h8v52h-8Z", 0.25))
        + solid(rounded((77, -233), (32, 6), 2), LEDGE, depth=2)
        + solid(roof, MOSS, tiles, shadow("M93-322Q96-296 100-274H114Z", 0.25))
        + footing
    )


def _marquee() -> str:
    board = "M-86-287H86Q86-280 93-280V-236Q86-236 86-229H-86Q-86-236-93-236V-280Q-86-280-86-287Z"
    cloth = gradient_shape(board, [(0, SCARF.shaded, 1), (1, "#4A1038", 1)])
    return (
        wire(board, BRASS.base, 5)
        + cloth
        + line(board, INK, 1)
        + placed(logo(), at=(0, -259), scale=0.97)
    )


def _controls() -> str:
    slab = solid(
        "M-94-107H94L107-83H-107Z",
        LEDGE,
        line("M-62-107L-70-83M0-107V-83M62-107L70-83", LEDGE.shaded, 1),
        depth=2,
    )
    edge = "".join(solid(rounded((x, -83), (35, 10), 2), STONE) for x in range(-107, 100, 36))
    pad = inked("M-76-103H76L84-87H-84Z", DUSK, 0.8)
    buttons = zip(((14, -93), (36, -96), (58, -93)), (BRASS, SCARF, MOSS), strict=True)
    return (
        shadow(rounded((-94, -74), (188, 8)))
        + slab
        + pad
        + edge
        + joystick((-48, -94), SCARF)
        + "".join(push_button(at, ramp) for at, ramp in buttons)
    )


def _gate() -> str:
    door = pointed_arch((0, -4), 46, 64, 22)
    planks = line("M-12-70V0M0-70V0M12-70V0", UMBER, 1.2) + line("M-24-32H24M-24-10H24", SOOT, 3)
    toes = "".join(
        ellipse(at, (1.7, 2.2), BRASS.base)
        for at in ((-5.5, -22), (-2, -25.5), (2, -25.5), (5.5, -22))
    )
    paw = toes + shape("M-4.5-17Q0-25 4.5-17Q3-14.5 0-16Q-3-14.5-4.5-17Z", BRASS.base)
    works = wire(_works_arch(), LEDGE.base, 5) + inked(_works_arch(), ABYSS, 0.8)
    return (
        both_ways(works, clipped(_works_arch(), shape(cog((66, -42), 13, 7), UMBER)))
        + wire(door, LEDGE.base, 7)
        + solid(door, EAR, planks, paw)
        + solid(rounded((-80, -6), (160, 6), 1), STONE, depth=2)
        + coin_slot()
    )
