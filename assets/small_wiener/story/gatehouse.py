"""Art at the castle's gate, having read the notice."""

from assets.bakery.recipes import Bounds
from assets.bakery.shapes import disc, pointed_arch
from assets.bakery.svg import both_ways, box, circle, clipped, ellipse, line, placed, shape
from assets.small_wiener.castle.lamps import flame
from assets.small_wiener.castle.props import WOOD
from assets.small_wiener.castle.theme import mixed, rimmed
from assets.small_wiener.hero.moves.stances import GUARD
from assets.small_wiener.hero.pose import Face
from assets.small_wiener.ink import Figure, Tones, inked
from assets.small_wiener.story.clock import clock
from assets.small_wiener.story.stage import art, bricks, halo, shadow, stars
from game.small_wiener.content import palette
from game.small_wiener.content.palette import AMBER, DUSK, HAZE, INDIGO, INK, MIST, NIGHT, SCARF

ROAD = 248
MOON_AT = (140, 132)
SPIRES = ((14, 24, 176), (48, 18, 200), (262, 22, 180), (300, 30, 132), (344, 24, 160))
"""Each one's middle, its width and the height of its eaves."""
GATEWAY = pointed_arch((0, 0), 104, 138, 66)
KEEP = "M-90 0V-176h14v12h16v-12h12V-250H48v74h12v12h16v-12h14V0Z"
TURRET = "M78 0V-150l-7-9v-22H137v22l-7 9V0Z"
DACHSHUND = "M-17-8l5 5H5l2-4q3-3 6-1l6 3-1 2.4-6 .6-1 5V8H7.5V5H-8V8h-4V1Z"


def arrival() -> str:
    rings = ((330, DUSK), (220, INDIGO), (146, MIST), (104, palette.MOONBEAM))
    craters = "".join(disc(*pit) for pit in (((92, 84), 17), ((176, 56), 11), ((214, 104), 15)))
    finished = GUARD.head(-6, Face.STERN).sword((14, 11), 14).blown(186).tail(205)
    return (
        halo(MOON_AT, NIGHT, rings)
        + shape(craters, mixed(palette.MOONBEAM, HAZE, 0.35))
        + stars((270, 6), (370, 110), 26)
        + _distance()
        + placed(_castle(), at=(508, ROAD))
        + _road()
        + shadow((138, ROAD + 8), 58)
        + placed(art(finished), at=(136, ROAD + 6), scale=2.2)
        + placed(_notice(), at=(338, ROAD + 6))
    )


def _distance() -> str:
    spires = "".join(
        f"M{x - width / 2} {ROAD}V{eaves}h-4L{x} {eaves - width * 1.8:g}"
        f"L{x + width / 2 + 4} {eaves}h-4V{ROAD}Z"
        for x, width, eaves in SPIRES
    )
    rampart = "M0 250V224" + "h14v-8h14v8" * 23 + "V250Z"
    return shape(spires, mixed(DUSK, INDIGO, 0.3)) + shape(rampart, DUSK)


def _castle() -> str:
    """Drawn from the middle of its threshold."""
    stone, lit = palette.STONE, palette.SLATE
    turret = inked(TURRET, mixed(stone, INK, 0.2), 2) + line("M76-159h56", lit, 2)
    turret += inked("M66-181L110-244 142-181Z", palette.PLUM, 2)
    turret += inked(pointed_arch((104, -112), 12, 28, 10), AMBER, 2)
    bars = "".join(f"M{x}-140V0" for x in range(-39, 40, 26)) + "M-52-92H52M-52-58H52M-52-24H52"
    watching = both_ways(
        shape("M4 0Q10-8 19-7Q17 4 4 0Z", AMBER) + ellipse((11, -3), (1.4, 4), INK)
    )
    eyes = placed(watching, at=(0, -71)) + placed(watching, at=(-26, -38), scale=0.55)
    eyes += placed(watching, at=(26, -104), scale=0.5)
    torch = circle((0, -12), 22, AMBER, opacity=0.16) + flame(0.3)
    torch += inked("M-7 0H7L0 18Z", palette.BRASS, 1.5)
    return (
        inked(KEEP, stone, 2)
        + clipped(KEEP, bricks(Bounds(-108, -240, 216, 240), 15, lit, 0.3))
        + both_ways(turret)
        + line(GATEWAY, INK, 24)
        + line(GATEWAY, lit, 18, stroke_dasharray="17 3", stroke_linecap="butt")
        + shape(GATEWAY, INK)
        + clipped(GATEWAY, line(bars, palette.IRON, 4), eyes)
        + both_ways(placed(torch, at=(76, -70)))
        + placed(clock(-1, 11), at=(0, -198), scale=0.42)
    )


def _road() -> str:
    slabs = "".join(box((x, ROAD + 1), (52, 13), palette.SLATE, 3) for x in range(-20, 640, 55))
    footing = "".join(box((x, ROAD + 17), (52, 20), palette.SOOT, 3) for x in range(-47, 640, 55))
    grass = "M0 0l-5-12 7 7 2-13 4 13 7-9-3 14Z"
    tufts = (
        placed(rimmed(grass, palette.MOSS, palette.PATINA), at=(x, ROAD + 2)) for x in (30, 412)
    )
    lip = line(f"M-18 {ROAD + 2}H640", palette.MOONBEAM, 2, stroke_dasharray="47 8")
    return box((0, ROAD - 2), (640, 40), INK) + slabs + lip + footing + "".join(tufts)


def _notice() -> str:
    """It bans dachshunds. Its post has just been cut through."""
    stump, falling = Figure(6), Figure(6)
    stump.part("M-4 0V-42L4-47V0Z", WOOD)
    falling.part("M-4 20V52L4 47V20Z", WOOD)
    ban = circle((0, 0), 25, palette.MOON) + line("M-19-19L19 19", SCARF, 5)
    dog = placed(shape(DACHSHUND, INK), at=(-1, -1), scale=1.15)
    falling.part(disc((0, 0), 31), Tones(SCARF), markings=ban + dog)
    slash = shape("M-62-34Q-4-42 56-88Q0-56-62-34Z", palette.MOON)
    tumbling = placed(falling.drawing(), at=(16, -114), turn=16)
    return shadow((0, 1), 16) + stump.drawing() + tumbling + slash
