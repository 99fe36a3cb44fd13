"""The Beam turrets: a ray gun, and a ringed planet with a fork."""

from assets.bakery.shapes import cog
from assets.bakery.svg import circle, placed
from assets.tower_defender.enamel import (
    BRASS,
    CHERRY,
    CREAM,
    ICE,
    NIGHT,
    PLUM,
    SKY,
    SLATE,
    TIN,
    WHITE,
    ball,
    domed,
    flat,
    wire,
)
from assets.tower_defender.solids import Section, upright
from assets.tower_defender.towers.parts import band, collar, crystal, fire
from assets.tower_defender.towers.turret import SIDES, Build, Turret
from game.tower_defender.content import palette


def _ray_gun(turret: Turret, barrel: list[Section], bore: str = "") -> None:
    turret.mount(collar(), upright([Section(7, 13, 5.4, 3.6, BRASS)]))
    turret.set_back(3)
    axle = (0, 0, turret.height)
    turret.ball((-3, 0, turret.height), 9, turret.paint)
    turret.tube(axle, [Section(-16, -10, 1.4, 4.6, BRASS)], bore="", nearer=-1)
    turret.tube(axle, [Section(4, 7.5, 6, 5, CREAM), *barrel], bore=bore)


def lazer(turret: Turret) -> None:
    paint, height = turret.paint, turret.height
    first = [band(7.5, 11, 2.3, TIN), band(11, 12.5, 6, paint)]
    second = [band(12.5, 16, 2, TIN), band(16, 17.5, 4.4, paint)]
    _ray_gun(turret, [*first, *second, band(17.5, 20, 1.6, TIN)])
    turret.ball((turret.reach, 0, height), 2.7, paint, nearer=1)
    crest = [(2, 0, height + 7), (-11, 0, height + 11.5), (-10, 0, height + 3)]
    turret.fin(crest, CREAM, nearer=-0.1)


def heat_ray(turret: Turret) -> None:
    """A burning glass. It is dark and glassy, since Hot Shot has the orange dome and the flame."""
    turret.mount(collar(), upright([Section(7, 14, 5, 3, SLATE)]))
    axle = (0, 0, turret.height)
    handle = [band(-17, -14, 4, CHERRY), Section(-14, -2, 3.4, 2.6, NIGHT), band(-2, 4, 3.4, BRASS)]
    turret.tube(axle, handle, bore="", nearer=-1)
    glass = ball((0, 0), 11, NIGHT) + ball((0, 0), 8, ICE)
    turret.ornament((8, 0, turret.height + 1), glass + fire((0, 5.4), 8, 10), nearer=1)


def frost_ray(turret: Turret) -> None:
    rings = [band(7.5, 10, 2.3, TIN), band(10, 11.5, 6.4, SKY), band(11.5, 14, 2.3, TIN)]
    _ray_gun(turret, [*rings, band(14, 15.5, 5, SKY), Section(15.5, 24, 3.4, 0, WHITE)])
    for forward, height in ((-10, 9), (-4, 11), (2, 11)):
        spot = (forward, 0, turret.height + 4 - abs(forward + 3) * 0.4)
        turret.ornament(spot, crystal((0, 0), 5.4, height, paint=SKY), nearer=-2)


def _planet(turret: Turret) -> None:
    turret.mount(collar(), upright([Section(7, 12, 6.6, 5.6, SLATE)]))
    turret.set_back(2)
    ring = wire("M-8.4-3.4C-18 0-11 5.6 0 5.2S18 0 8.4-3.4", palette.BRASS, 1.5)
    globe = ball((0, 0), 9.4, turret.paint) + placed(ring, turn=-26)
    turret.ornament((-4, 0, turret.height + 1), globe)


def plasma(turret: Turret) -> None:
    _planet(turret)
    for side in SIDES:
        prong = [band(2, 7, 3.4, PLUM), Section(7, turret.reach + 3, 3.3, 1.2, CREAM)]
        turret.tube((0, 0, turret.height + side * 6), prong, bore="", nearer=1 + side * 0.1)
    turret.ball((turret.reach - 3, 0, turret.height), 3, ICE, nearer=1)


def long_lance(turret: Turret) -> None:
    _planet(turret)
    turret.set_back(1)
    stripes = [
        Section(8 + step * 4, 12 + step * 4, 5.2 - step * 1.3, 3.9 - step * 1.3, paint)
        for step, paint in enumerate((WHITE, CHERRY, WHITE, CHERRY))
    ]
    guard = [band(3, 5, 4, PLUM), Section(5, 8, 7.6, 4.6, BRASS)]
    turret.tube((0, 0, turret.height), [*guard, *stripes], bore="")
    turret.fin([(-1, 0, 27), (-3, 0, 34), (-13, 0, 29.5), (-8, 0, 24)], CHERRY, nearer=-2)


def tin_opener(turret: Turret) -> None:
    _planet(turret)
    wheel = flat(cog((0, 0), 8, 8), TIN) + ball((0, 0), 3, CHERRY)
    turret.tube((0, 0, turret.height), [band(3, 7, 5, PLUM), band(7, 14, 2.4, BRASS)], bore="")
    turret.ornament((turret.reach - 5.5, 0, turret.height), wheel, nearer=1)
    key = domed("M-1.4 3V-1C-10 3-10-9-1.4-4.4H1.4C10-9 10 3 1.4-1V3Z", BRASS)
    holes = "".join(circle((side * 4.8, -2.8), 0.8, palette.INK) for side in SIDES)
    turret.ornament((-4, 0, turret.height + 8.6), key + holes, nearer=0.1)


TURRETS: dict[str, Build] = {
    "Lazer": lazer,
    "Heat Ray": heat_ray,
    "Frost Ray": frost_ray,
    "Plasma": plasma,
    "Long Lance": long_lance,
    "Tin Opener": tin_opener,
}
