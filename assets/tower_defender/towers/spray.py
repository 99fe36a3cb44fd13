"""The Spray turrets: a blowlamp with a horn, and an icy nozzle."""

from assets.bakery.svg import circle, ellipse
from assets.tower_defender.enamel import (
    BRASS,
    CHERRY,
    CREAM,
    ICE,
    PLUM,
    SKY,
    SLATE,
    TIN,
    WHITE,
    WINE,
    WOOD,
    Enamel,
    unlined,
)
from assets.tower_defender.solids import Section, turned, upright
from assets.tower_defender.towers.parts import band, collar, crystal, dome
from assets.tower_defender.towers.turret import SIDES, Build, Turret
from game.tower_defender.content import palette


def _boiler(turret: Turret, nozzle: list[Section], bore: str = palette.INK) -> None:
    turret.mount(collar(radius=7.6))
    turret.set_back(1.5)
    turret.ball((0, 0, turret.height), 8.8, turret.paint)
    turret.tube((0, 0, turret.height), nozzle, bore=bore)


def _bottle(turret: Turret, paint: Enamel, label: Enamel) -> None:
    body = [band(7, 14, 5.2, paint), band(14, 18.5, 5.4, label), dome(18.5, 26, 5.2, paint)]
    turret.post(
        (-10, 0, 0), [*body, band(25, 27.4, 1.5, TIN), band(27.4, 28.8, 3.4, BRASS)], nearer=-2
    )


def _eyes(turret: Turret, colour: str) -> None:
    eye = circle((0, 0), 2.7, colour) + unlined(ellipse((0, 0), (0.9, 1.9), palette.INK))
    for side in SIDES:
        turret.ornament((3.5, side * 4.4, turret.height + 7), eye, nearer=5)


def flame(turret: Turret) -> None:
    reach = turret.reach
    neck = [band(6, 8.5, 5, BRASS), band(8.5, 11, 3.2, SLATE)]
    horn = [Section(11, reach - 1.4, 3.2, 6.4, BRASS), band(reach - 1.4, reach, 6.8, turret.paint)]
    _boiler(turret, [*neck, *horn])
    _bottle(turret, CHERRY, CREAM)


def dragon(turret: Turret) -> None:
    reach, height = turret.reach, turret.height
    snout = [Section(6, reach - 3, 5.6, 4.6, turret.paint), band(reach - 3, reach, 6, CHERRY)]
    _boiler(turret, snout, palette.LEMON)
    _eyes(turret, palette.WHITE)
    wing = [(-2, 4, 3), (-4, 6, 13), (-14, 8, 9), (-10, 7, 6), (-14, 9, 1), (-6, 7, -1)]
    for side in SIDES:
        turret.fin([(along, side * out, height + up) for along, out, up in wing], CHERRY, -1)
        turret.post((-1, side * 4, height + 6), [Section(0, 9, 2.3, 0, CREAM)], nearer=2)
    turret.tube((0, 0, height - 2), [Section(-16, -7, 0.5, 4, WINE)], bore="", nearer=-1)


def venom(turret: Turret) -> None:
    reach, height = turret.reach, turret.height
    snout = [band(6, 8.5, 5.4, PLUM), Section(8.5, reach, 4.4, 5.6, turret.paint)]
    _boiler(turret, snout, palette.WINE)
    _bottle(turret, PLUM, turret.paint)
    _eyes(turret, palette.LEMON)
    fang = turned([Section(0, 7, 1.6, 0, WHITE)], (0, 0), (0, 1), 0.2)
    for side in SIDES:
        turret.ornament((reach, side * 3, height + 1.5), fang, nearer=1)


def _chiller(turret: Turret) -> None:
    neck = [band(6, 8.5, 6.2, WHITE), Section(8.5, 15, 5, 3, SKY), band(15, 17, 4.2, WHITE)]
    _boiler(turret, [*neck, Section(17, turret.reach + 2, 2.6, 0.4, ICE)], "")


def freeze(turret: Turret) -> None:
    _chiller(turret)
    shards = crystal((-2, 0), 5.4, 13, -34) + crystal((2, 0), 5.4, 13, 36) + crystal((0, 0), 7, 15)
    turret.ornament((-4, 0, turret.height + 3), shards, nearer=-1)


def shatter(turret: Turret) -> None:
    _chiller(turret)
    shards = crystal((-3, 0), 5, 12, -56) + crystal((3, 0), 5, 12, 56)
    handle = upright([band(0, 10, 1.6, WOOD)])
    turret.ornament((-3, 0, turret.height + 3), shards + handle, nearer=-1)
    hammer = [Section(-11, -3, 0.4, 3.6, TIN), band(-3, 4, 3.8, CHERRY), band(4, 8, 4.6, TIN)]
    turret.tube((-2, 0, 28), hammer, bore="", nearer=3)


def fire_hose(turret: Turret) -> None:
    reach = turret.reach
    hose = [band(6, 8.5, 5.6, BRASS), band(8.5, 13, 4, CREAM), band(13, 15, 4.8, CHERRY)]
    _boiler(turret, [*hose, Section(15, reach, 3.6, 2.6, BRASS)], palette.SKY)
    helmet = [band(0, 1.2, 10.6, CHERRY), dome(1.2, 9.5, 7.4, CHERRY), band(9, 11.5, 1.8, BRASS)]
    turret.ornament((-1, 0, turret.height + 6), upright(helmet), nearer=2)
    coils = [band(-13 + turn * 2.4, -10.6 + turn * 2.4, 6, CREAM) for turn in range(3)]
    turret.tube((0, 0, turret.height - 1), coils, bore="", nearer=-1)


TURRETS: dict[str, Build] = {
    "Flame": flame,
    "Dragon": dragon,
    "Venom": venom,
    "Freeze": freeze,
    "Shatter": shatter,
    "Fire Hose": fire_hose,
}
