"""The Eject turrets: a gun turret, a rocket rack and a mortar."""

import math

from assets.bakery.shapes import spokes, star
from assets.bakery.svg import circle, shape
from assets.tower_defender.enamel import (
    ACID,
    BRASS,
    CHERRY,
    CREAM,
    LEMON,
    NIGHT,
    ORANGE,
    PLUM,
    SKY,
    SLATE,
    TIN,
    WHITE,
    Enamel,
    ball,
    flat,
    unlined,
    wire,
)
from assets.tower_defender.solids import Section, upright
from assets.tower_defender.towers.motifs import bolt
from assets.tower_defender.towers.parts import band, collar, dome, fire, puff, starburst
from assets.tower_defender.towers.turret import SIDES, Build, Spot, Turret
from game.tower_defender.content import palette

ROCKET_ELEVATION, MORTAR_ELEVATION = 20, 50
_RIVETS = unlined(
    *(
        circle((10.2 * math.sin(turn), 5.7 * math.cos(turn) - 14), 0.8, palette.WOOD)
        for turn in (-1.1, -0.55, 0, 0.55, 1.1)
    )
)


def _gun(turret: Turret, barrel: list[Section], bore: str = palette.INK) -> None:
    paint = turret.paint
    turret.mount(collar())
    turret.set_back(2)
    hull = [Section(9, 12, 9.2, 10.6, paint), band(12, 16, 10.4, CREAM), dome(16, 25, 10.4, paint)]
    turret.ornament((0, 0, 0), upright(hull) + upright([band(22, 24, 4, BRASS)]) + _RIVETS)
    for side in SIDES:
        sections = [band(7, 9, 4.2, paint), *barrel]
        turret.tube((0, side * 4, turret.height), sections, bore=bore, nearer=3.7)


def bullet(turret: Turret) -> None:
    _gun(turret, [band(9, 15, 3.1, WHITE), band(15, 18.6, 3.8, BRASS)], palette.WALNUT)
    turret.ornament((0, 0, 27), ball((0, 0), 3.2, BRASS), nearer=1.1)


def hot_shot(turret: Turret) -> None:
    flared = [band(9, 13, 3, WHITE), Section(13, 18, 3, 4, CHERRY)]
    _gun(turret, flared, palette.LEMON)
    turret.ornament((0, 0, 22), fire((0, 0), 13, 13.5), nearer=1.1)


def live_wire(turret: Turret) -> None:
    coil = band(9, 14, 3.6, ORANGE)
    _gun(turret, [coil, Section(14, 20.2, 3, 0.6, SKY)], "")
    turret.ornament((0, 0, 28), flat(bolt((0, 0), 7.8), SKY), nearer=1.1)


def _rack(turret: Turret) -> None:
    turret.mount(collar(), upright([Section(7, 20, 4.4, 3.8, BRASS)]))


def _rocket(turret: Turret, spot: Spot, length: float, girth: float, nearer: float = 0) -> None:
    sections = [
        Section(-0.44 * length, -0.26 * length, girth * 1.25, girth * 0.8, BRASS),
        band(-0.26 * length, 0.02 * length, girth * 1.1, turret.paint),
        band(0.02 * length, 0.24 * length, girth, WHITE),
        Section(0.24 * length, 0.42 * length, girth, girth * 0.66, CHERRY),
        Section(0.42 * length, 0.58 * length, girth * 0.66, 0, CHERRY),
    ]
    turret.tube(spot, sections, bore="", elevation=ROCKET_ELEVATION, nearer=nearer)


def missile(turret: Turret) -> None:
    _rack(turret)
    for side in SIDES:
        _rocket(turret, (0, side * 6.4, 23), 31, 4.6)


def salvo(turret: Turret) -> None:
    _rack(turret)
    for side in SIDES:
        _rocket(turret, (0, side * 7, 18.5), 29, 3.8)
    _rocket(turret, (0, 0, 30), 30, 3.8, nearer=4)


def big_bang(turret: Turret) -> None:
    _rack(turret)
    tail = [Section(-15, -10, 7.6, 4.5, BRASS), Section(-10, -2, 5.5, 9.4, turret.paint)]
    stripes = [band(-2, 1, 9.6, LEMON), band(1, 4, 9.6, NIGHT), band(4, 7, 9.6, LEMON)]
    nose = [dome(7, 20, 9.6, CHERRY), band(19, 22, 1.8, TIN)]
    turret.tube((-1, 0, 23), [*tail, *stripes, *nose], bore="", elevation=ROCKET_ELEVATION)


def _mortar(turret: Turret, shell: str, rim: Enamel = CREAM) -> None:
    turret.mount(collar(), ball((0, -12), 9, turret.paint))
    lip = band(14, 16.5, 9.2, rim)
    barrel = [band(1, 5, 8.4, BRASS), Section(5, 14, 7.2, 8.2, turret.paint)]
    turret.tube((0, 0, 12), [*barrel, lip], bore=palette.TAN, elevation=MORTAR_ELEVATION)
    turret.ornament((turret.reach, 0, turret.height), shell, nearer=20)


def grenade(turret: Turret) -> None:
    fuse = wire("M1-4q1-3 4-3", palette.SAND, 0.9) + shape(
        star((4.4, -7.4), 3.4, 1.6), palette.LEMON
    )
    _mortar(turret, ball((0, 0), 5.4, SLATE) + fuse)


def gas_bomb(turret: Turret) -> None:
    _mortar(turret, ball((0, 0), 5.2, PLUM) + puff((-1, -8), (7.4, 4.6), ACID))
    for side in SIDES:
        tank = [band(0, 7, 3.4, ACID), dome(7, 11, 3.4, TIN)]
        turret.post((-5, side * 10, 8), tank, nearer=3)


def flashbang(turret: Turret) -> None:
    rays = wire(spokes((0, -1), 9.5, 11, (-150, -110, -70)), palette.WHITE, 1.2)
    _mortar(turret, starburst((0, -1), 8.2, LEMON) + rays + ball((0, -1), 3.4, WHITE), PLUM)


TURRETS: dict[str, Build] = {
    "Bullet": bullet,
    "Hot Shot": hot_shot,
    "Live Wire": live_wire,
    "Missile": missile,
    "Salvo": salvo,
    "Big Bang": big_bang,
    "Grenade": grenade,
    "Gas Bomb": gas_bomb,
    "Flashbang": flashbang,
}
