"""The Cloud towers: a flask, a stove, a brazier, a crystal and a spark gap."""

from assets.bakery.curves import Point
from assets.bakery.shapes import disc, oval
from assets.bakery.svg import box, line, placed
from assets.tower_defender import enamel
from assets.tower_defender.enamel import BRASS, ICE, SLATE, STEEL, TIN, Enamel, ball, domed, wire
from assets.tower_defender.solids import Section, turned, upright
from assets.tower_defender.towers import parts
from assets.tower_defender.towers.catapult import throwing
from assets.tower_defender.towers.motifs import drop, zigzag
from assets.tower_defender.towers.parts import band, collar, crystal, gleam, marking, puff
from assets.tower_defender.towers.poses import Head, Pose
from game.tower_defender.content import palette


def _bubbles(pose: Pose) -> str:
    risings = ((3, pose.cycle(0.2)), (-3, pose.cycle(0.55)), (6, pose.cycle(0.85)))
    outlines = (disc((x, -7 - 9 * risen), 0.7 + risen) for x, risen in risings)
    return marking("".join(outlines), palette.WHITE)


def _neck(pose: Pose, paint: Enamel) -> str:
    cork = upright([Section(31, 34.6, 2.8, 3.3, enamel.WOOD)], (0, -7 * pose.flash))
    fumes = puff((0, -34), (9 * pose.flash, 5 * pose.flash), paint) if pose.flash > 0.5 else ""
    return upright([Section(23, 29, 3.8, 3.4, ICE), band(29, 30.6, 4.9, BRASS)]) + fumes + cork


def poison(pose: Pose, paint: Enamel) -> str:
    spout = wire("M3-29Q14-35 14-24", palette.BRASS, 2)
    spout += upright([Section(20, 24, 3.4, 1.8, BRASS)], (14, 0))
    brew = domed("M-10-17A10.2 10.2 0 1 0 10-17Z", paint)
    surface = marking(oval((0, -17), (9.9, 2.6)), paint.lit)
    flask = (
        ball((0, -15), 11, ICE) + enamel.unlined(brew) + surface + gleam("M-8-13Q-9-20-5-23", 1.5)
    )
    return collar() + spout + flask + _bubbles(pose) + _neck(pose, paint)


def acid(pose: Pose, paint: Enamel) -> str:
    glass = enamel.flat("M-3.6-26-14-8Q-15-2 0-2T14-8L3.6-26Z", ICE)
    brew = enamel.unlined(domed("M-8-17.5-13.2-8Q-14-2.8 0-2.8T13.2-8L8-17.5Q0-20-8-17.5Z", paint))
    drips = "".join(
        domed(drop((x, -31 + 9 * pose.cycle(lead)), 3.8 - 1.6 * pose.cycle(lead)), paint)
        for x, lead in ((-11, 0.1), (11, 0.6))
    )
    return (
        collar() + drips + glass + brew + gleam("M-10-9-4-21") + _bubbles(pose) + _neck(pose, paint)
    )


def _stove(pose: Pose, paint: Enamel, chimneys: tuple[Point, ...]) -> str:
    """Each chimney is an x and a height."""
    drawing = upright([band(4.5, 11, 10, STEEL), parts.dome(11, 17, 10, paint)])
    for x, height in chimneys:
        flue = [band(12, height - 3, 2.7, TIN), Section(height - 3, height, 2.7, 4.6, BRASS)]
        drawing += upright(flue, (x, 0), palette.INK)
    embers = palette.ORANGE if pose.wave() < 0.5 else palette.LEMON
    return (
        drawing
        + box((-5, -6), (10, 5), palette.INK, 2)
        + line("M-2.8-4v1M0-4v1M2.8-4v1", embers, 1.4)
    )


def smoke(pose: Pose, paint: Enamel) -> str:
    size = 1 + 0.1 * pose.wave() + 0.5 * pose.kick
    fumes = puff((7.5, -31 - pose.wave(0.25) * 0.6), (8 * size, 4.8 * size), TIN)
    return _stove(pose, paint, ((-5, 29), (5.5, 21))) + fumes


def smog(pose: Pose, paint: Enamel) -> str:
    fumes = "".join(
        puff((x, y + 0.7 * pose.wave(x / 27)), (8.4 + 3 * pose.kick, 5.2 + 2 * pose.kick), paint)
        for x, y in ((-9, -28), (9, -28), (0, -31.2))
    )
    return _stove(pose, paint, ((0, 25), (-7.5, 20), (7.5, 20))) + fumes


def _brazier(radius: float) -> str:
    bowl = [Section(6, 9, 5, 3, SLATE), Section(9, 15, 4, radius - 1, SLATE)]
    rim = band(15, 16.6, radius, BRASS)
    return collar(radius=7) + turned([*bowl, rim], (0, 0), (0, -1), 0.34, palette.WINE)


def fire(pose: Pose, _paint: Enamel) -> str:
    size = 1 + 0.3 * pose.kick
    blaze = parts.fire((0, -15), 18 * size, 21.4 * size, pose.wave(), pose.wave(0.3))
    return _brazier(12.5) + blaze


def wildfire(pose: Pose, _paint: Enamel) -> str:
    size = 1 + 0.3 * pose.kick
    tongues = "".join(
        placed(
            parts.fire((0, 0), 14 * size, height * size, pose.wave(x / 20), pose.wave(0.3)),
            at=(x, -15),
            turn=x * 3,
        )
        for x, height in ((-7, 17), (7, 17), (0, 21.4))
    )
    return _brazier(15.5) + tongues


def _crystals(pose: Pose, paint: Enamel, height: float) -> str:
    splay = 36 + 16 * pose.kick
    shards = crystal((-3, -7), 8, height * 0.8, -splay, paint)
    shards += crystal((3, -7), 8, height * 0.8, splay, paint)
    shards += crystal((0, -5.5), 10, height + 1, 0, paint)
    spots = (((-2, -height), 0.1), ((11, -height * 0.7), 0.45), ((-11, -height * 0.7), 0.75))
    glints = "".join(parts.twinkle(at, 4.6 * pose.wave(lead)) for at, lead in spots)
    return collar(TIN, 10) + shards + glints


def ice(pose: Pose, paint: Enamel) -> str:
    return _crystals(pose, paint, 30)


def sleet(pose: Pose, paint: Enamel) -> str:
    drops = "".join(
        domed(drop((x, -25 + 12 * pose.cycle(lead)), 3.4 - pose.cycle(lead)), paint)
        for x, lead in ((-13.5, 0.3), (13.5, 0.8))
    )
    return _crystals(pose, ICE, 19) + drops + puff((0, -28.5), (14 + 3 * pose.kick, 7), STEEL)


def _battery(paint: Enamel, gap: float) -> str:
    cell = upright([band(4.5, 13, 8.6, STEEL), band(13, 17, 9, paint)])
    arm = wire("M3.5-18Q12-20 11-30", palette.TIN, 2) + ball((11, -30.5), 3.7, paint)
    return cell + "".join(placed(arm, at=(side * gap, 0), scale=(side, 1)) for side in (-1, 1))


def shock(pose: Pose, paint: Enamel) -> str:
    swing = (0, 3.6 * pose.wave(0.2))
    arc = wire(zigzag((-8, -31), (8, -31), swing, 4), palette.WHITE, 1.2)
    return arc + _battery(paint, 0) + parts.starburst((0, -31), 11 * pose.flash, paint)


def ion_storm(pose: Pose, paint: Enamel) -> str:
    orbit = wire(oval((0, 0), (8.4, 3.2)), palette.ICE, 0.9)
    orbits = "".join(placed(orbit, at=(0, -28), turn=pose.phase * 90 + lead) for lead in (45, 135))
    flash = parts.starburst((0, -28), 14 * pose.flash, paint)
    return _battery(paint, 2.6) + flash + orbits + ball((0, -28), 4.2, enamel.PINK)


HEADS = {
    "Poison": Head(poison),
    "Stink Bomb": throwing(poison, enamel.ACID),
    "Acid": Head(acid),
    "Smoke": Head(smoke),
    "Smoke Pot": throwing(smoke, TIN),
    "Smog": Head(smog),
    "Fire": Head(fire),
    "Fire Pot": throwing(fire, enamel.CHERRY),
    "Wildfire": Head(wildfire),
    "Ice": Head(ice),
    "Snowball": throwing(ice, enamel.WHITE),
    "Sleet": Head(sleet),
    "Shock": Head(shock),
    "Spark Jar": throwing(shock, enamel.LEMON),
    "Ion Storm": Head(ion_storm),
}
