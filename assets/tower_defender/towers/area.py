"""The Area towers: an arrow on a spring, an hourglass and an alarm clock."""

from assets.bakery.curves import number, toward
from assets.bakery.shapes import cog, disc, oval, spokes
from assets.bakery.svg import circle, line, placed, shape
from assets.tower_defender.enamel import (
    BRASS,
    CHERRY,
    COBALT,
    ORANGE,
    PINK,
    SLATE,
    WHITE,
    WOOD,
    Enamel,
    ball,
    domed,
    flat,
    wire,
)
from assets.tower_defender.solids import Section, turned, upright
from assets.tower_defender.towers.motifs import drop
from assets.tower_defender.towers.parts import band, collar, fire, gleam, marking, spring, twinkle
from assets.tower_defender.towers.poses import BUSTLE, Head, Pose
from game.tower_defender.content import palette

DIAL = (0, -18)


def _bouncing(pose: Pose, paint: Enamel, load: str) -> str:
    """The load is drawn about the top of the spring. It bobs by whole pixels, to stay crisp."""
    top = 18 + round(pose.wave(0.25) - 1 + 5 * pose.zeal)
    foot = upright([Section(4.5, 8, 9.4, 8, paint), band(8, 9.6, 8.6, BRASS)])
    return foot + spring(10, top + 1, palette.TIN, 4) + placed(load, at=(0, -top))


def boost(pose: Pose, paint: Enamel) -> str:
    arrow = flat("M0-18.4 13-6.5H6V0H-6V-6.5H-13Z", paint)
    inlay = marking("M0-15 7-8.5H3V-2.2H-3V-8.5H-7Z", palette.WHITE)
    return _bouncing(pose, paint, arrow + inlay)


def overdrive(pose: Pose, paint: Enamel) -> str:
    jets = "".join(
        placed(fire((0, 0), 7, 10 + 2 * pose.wave(x / 44)), at=(x, -1), turn=180 - x)
        for x in (-11, 11)
    )
    chevron = flat("M0-11 14-2V2.4L0-2-14 2.4V-2Z", paint) + gleam("M-9-2.6 0-7.4 9-2.6", 1.8)
    stem = shape("M-4-6H4V1H-4Z", palette.BRASS)
    return _bouncing(pose, paint, jets + stem + chevron + placed(chevron, at=(0, -7.5)))


def lookout(pose: Pose, paint: Enamel) -> str:
    draws = [band(-16, -13, 3, SLATE), band(-13, -6, 2.4, BRASS), band(-6, 2, 3.8, WHITE)]
    lens = [Section(2, 11, 4.8, 5.6, paint), band(11, 14, 6.4, BRASS)]
    axis = toward((0, 0), -22 + 5 * pose.wave(), 1)
    telescope = turned([*draws, *lens], (0, -6), axis, 0.45, palette.SKY)
    glint = twinkle((12.5, -13), 4 * pose.wave(0.1))
    return _bouncing(pose, paint, telescope + ball((0, -1), 3, BRASS) + glint)


def _hourglass(pose: Pose, cap: Enamel, sand: str, flow: float, topping: str = "") -> str:
    glass = "M-9-31Q-10-22-1.8-19-10-16-9-7Q0-3 9-7 10-16 1.8-19 10-22 9-31Z"
    heaps = "M-8.2-7.5Q0-18 8.2-7.5 0-4-8.2-7.5ZM-7-25H7Q5-21 0-19.4-5-21-7-25Z"
    grains = "".join(disc((0, -19 + 7 * pose.cycle(lead)), flow) for lead in (0, 0.5))
    sandglass = (
        turned([band(4, 7, 11, cap)], (0, 0), (0, -1), 0.4)
        + shape(glass, palette.ICE)
        + marking(heaps, sand)
        + marking(grains, sand)
        + gleam("M-7-10Q-6.6-13.6-4-15.6")
        + turned([band(30, 32.6, 12, cap)], (0, 0), (0, -1), 0.3)
    )
    return placed(sandglass, topping, turn=7 * pose.zeal * pose.wave())


def slow(pose: Pose, paint: Enamel) -> str:
    knob = shape(oval((0, -33.4), (3.4, 1.8)), palette.BRASS)
    return _hourglass(pose, paint, palette.ORANGE, 1, knob)


def treacle(pose: Pose, paint: Enamel) -> str:
    long, short = (number(length + pose.wave(length / 10)) for length in (7, 3))
    spill = (
        f"M-13.5-32Q-13-36.4 0-36.4T13.5-32v{long}a2 2 0 0 1-4 0V-29Q7-30 5-27.6T0-28.6"
        f"Q-5-27-9-30v{short}a2.2 2.2 0 0 1-4.5 0Z"
    )
    goo = flat(spill, ORANGE) + gleam("M-9-33Q-5-34.8 0-34.6")
    drip = domed(drop((12, -18 + 11 * pose.phase**2), 3), ORANGE)
    puddle = flat(oval((10, -4), (6, 2.8)), ORANGE)
    return _hourglass(pose, paint, palette.OCHRE, 1.6, goo) + puddle + drip


def rust(pose: Pose, paint: Enamel) -> str:
    wheels = "".join(
        flat(cog(at, 8, 7, way * pose.phase * 360 / 7), iron) + circle(at, 2, palette.WALNUT)
        for at, way, iron in (((-9.6, -21), 1, WOOD), ((9.6, -16), -1, ORANGE))
    )
    stains = "M-11.6-33Q-6-37-1-35.6L-4-33-2-30-6-27.4Q-11-28-11.6-30ZM5-33h4l2 3-5 2Z"
    return wheels + _hourglass(pose, paint, palette.WOOD, 1, marking(stains, palette.OCHRE))


def _clock(pose: Pose, paint: Enamel, face: str, behind: str, in_front: str = "") -> str:
    """It rattles from side to side as it rings."""
    legs = wire("M-5-9-8.5-4M5-9 8.5-4", palette.TIN, 2)
    case = ball(DIAL, 12, paint) + circle(DIAL, 8.6, palette.WHITE)
    rattle = 13 * abs(pose.kick) * (-1) ** round(pose.phase * 6)
    rings = spokes(DIAL, 19, 19 + 4 * pose.flash, (-165, -140, -40, -15))
    din = wire(rings, palette.WHITE, 1.2) if pose.flash > 0.5 else ""
    return collar() + placed(legs, behind, case, face, in_front, din, turn=rattle)


def _hands(pose: Pose) -> str:
    second = line(spokes(DIAL, 0, 7, [pose.phase * 360 + 135]), palette.CHERRY, 1)
    return second + line("M0-24V-18L4-16", palette.INK, 1.6)


def _bells(paint: Enamel) -> str:
    bell = domed("M-6.4-14A6.4 6.4 0 0 1 6.4-14Z", paint)
    bells = (
        placed(wire("M0-11v-4", palette.TIN, 1.4), bell, at=DIAL, turn=angle) for angle in (-42, 42)
    )
    return "".join(bells)


def stun(pose: Pose, paint: Enamel) -> str:
    hammer = wire("M0-29V-34.6M-1.8-34.6H1.8", palette.TIN, 1.5)
    return _clock(pose, paint, _hands(pose), _bells(paint) + hammer)


def lie_in(pose: Pose, paint: Enamel) -> str:
    asleep = line("M-6-18q2 2.4 4 0M2-18q2 2.4 4 0", palette.INK, 1.2)
    snore = marking(disc((0, -13), 1.5 + 0.6 * pose.wave()), palette.WINE)
    cap = domed("M-11-26Q-8-37 2-36.4T15.5-25Q11-29 9-29L11-25Z", COBALT)
    brim = wire("M-11-24Q0-29 11-24", palette.WHITE, 2.6)
    bobble = ball((14.4, -22.5 + pose.wave()), 3.1, WHITE)
    return _clock(pose, paint, asleep + snore, "", cap + brim + bobble)


def hush(pose: Pose, paint: Enamel) -> str:
    headband = wire("M-13-20C-15-39 15-39 13-20", palette.CHERRY, 2.4)
    muffs = "".join(
        domed(oval((side * (12.6 + 3 * pose.flash), -18), (4.9, 7.6)), PINK) for side in (-1, 1)
    )
    return _clock(pose, paint, _hands(pose), headband + ball((0, -30), 2.2, CHERRY), muffs)


HEADS = {
    "Boost": Head(boost, BUSTLE),
    "Overdrive": Head(overdrive, BUSTLE),
    "Lookout": Head(lookout, BUSTLE),
    "Slow": Head(slow, BUSTLE),
    "Treacle": Head(treacle, BUSTLE),
    "Rust": Head(rust, BUSTLE),
    "Stun": Head(stun),
    "Lie-in": Head(lie_in),
    "Hush": Head(hush),
}
