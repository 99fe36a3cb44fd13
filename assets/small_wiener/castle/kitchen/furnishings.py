"""Ranges, dressers, pans and stores, and the gravy and peas that have missed the plate."""

from random import Random

from assets.bakery.recipes import Sprite
from assets.bakery.shapes import disc, oval, rounded
from assets.bakery.svg import box, circle, line, placed, shape
from assets.small_wiener.castle.growth import PATCH_WIDTHS, ground_cover
from assets.small_wiener.castle.heirlooms import kegs
from assets.small_wiener.castle.kitchen import wares
from assets.small_wiener.castle.ranks import plume
from assets.small_wiener.castle.suite import Suite
from assets.small_wiener.castle.theme import COPPER, LINEN, TIMBER, Theme, mixed, modelled
from assets.small_wiener.ink import Tones
from game.small_wiener.content.palette import IRON, MOSS, SLATE

GRAVY = Tones("#7C4A2A", "#3E2418", "#C99660")


def recipes(theme: Theme) -> list[Sprite]:
    chance = Random(2)
    copper, iron = theme.dimmed(COPPER), theme.dimmed(SLATE)
    rail = line("M-42 14H42", iron.base, 3)
    pans = rail + placed(wares.utensils(copper, iron), at=(0, 16))
    suite = Suite(
        furniture=(_range(theme), _dresser(theme), _sacks(theme), kegs(theme), _washing_up(theme)),
        fittings=(placed(pans, at=(0, -52)), _shelf(theme), _platters(theme)),
        hangings=(line("M-38 14L0 0 38 14", iron.shadow, 2) + pans, _larder(theme)),
        keepsake=_logs(theme),
    )
    spills = [_spill(width, chance) for width in PATCH_WIDTHS]
    peas = [_peas(theme.growth, count, chance) for count in (1, 2, 3)]
    return [*suite.recipes(theme), *ground_cover(theme, spills, peas)]


def _range(theme: Theme) -> str:
    iron, copper = theme.dimmed(IRON), theme.dimmed(COPPER)
    body = "M-50 0l4-10V-48h-5v-6H51v6H46v38l4 10H40l-4-7H-36l-4 7Z"
    doors = box((-38, -41), (34, 26), theme.horizon, 4) + box((-38, -26), (34, 11), theme.haze, 4)
    doors += line("M-30-41v26M-21-41v26M-12-41v26" + rounded((4, -41), (32, 26), 3), iron.shadow, 3)
    doors += line("M12-34h16", copper.rim, 2)
    return (
        modelled("M28-54V-96h-5l12-14 12 14h-5v42Z", iron, line("M28-76h14", iron.shadow, 2))
        + modelled(body, iron._replace(rim=iron.base), doors)
        + plume((-14, -82), 28, theme.gleam, 0.25)
        + placed(
            modelled(wares.POT, copper, line("M-24-29h48", copper.shadow, 2)),
            at=(-18, -54),
            scale=0.85,
        )
    )


def _dresser(theme: Theme) -> str:
    wood, china = theme.dimmed(TIMBER), theme.dimmed(LINEN)
    case = "M-42 0V-42h4V-94q24 0 38-14 14 14 38 14v52h4V0H34l-3-5H-31l-3 5Z"
    doors = line(rounded((-35, -35), (31, 24), 2) + rounded((3, -35), (31, 24), 2), wood.shadow, 2)
    plates = "".join(placed(_plate(china), at=(x, -78), scale=0.62) for x in (-21, 0, 21))
    jars = "".join(
        placed(modelled(wares.JAR, theme.dimmed(colour)), at=(x, -44), scale=0.62)
        for x, colour in ((-20, MOSS), (0, COPPER), (18, LINEN))
    )
    recesses = box((-33, -90), (66, 22), theme.gloom) + box((-33, -65), (66, 21), theme.gloom)
    return modelled(case, wood, doors, recesses) + plates + jars


def _plate(china: Tones) -> str:
    return modelled(disc((0, 0), 15), china, line(disc((0, 0), 9), china.shadow, 1.6), depth=2)


def _sacks(theme: Theme) -> str:
    cloth = theme.dimmed(mixed(LINEN, TIMBER, 0.4))
    ear = line("M0-10v-20m0 6l-5-5m5 5l5-5M0-17l-5-5m5 5l5-5M-8-46H8", cloth.shadow, 1.8)
    sack = modelled(wares.SACK, cloth, ear, depth=7)
    return (
        placed(sack, at=(-6, 0), scale=1.25)
        + placed(sack, at=(30, 1), turn=6, scale=0.9)
        + placed(sack, at=(-36, 1), turn=-8, scale=0.7)
    )


def _washing_up(theme: Theme) -> str:
    copper, china = theme.dimmed(COPPER), theme.dimmed(LINEN)
    rims = line("".join(f"M-22 {y}h44" for y in range(-25, 0, 5)), china.shadow, 1.2)
    stack = modelled(wares.CROCKERY, china, rims)
    return (
        placed(
            modelled(wares.POT, copper, line("M-24-29h48", copper.shadow, 2)),
            at=(-18, 0),
            scale=1.2,
        )
        + placed(modelled(wares.KETTLE, copper), at=(-20, -46), turn=-9, scale=0.9)
        + placed(stack, placed(stack, at=(1, -34), turn=6, scale=0.85), at=(36, 0))
    )


def _shelf(theme: Theme) -> str:
    wood = theme.dimmed(TIMBER)
    stores = (
        (wares.BOTTLE, -27, MOSS),
        (wares.JAR, -4, COPPER),
        (wares.BOTTLE, 16, IRON),
        (wares.BOTTLE, 31, MOSS),
    )
    label = box((-12, -18), (24, 9), theme.dimmed(LINEN).base)
    return "".join(
        placed(modelled(outline, theme.dimmed(colour), label, depth=3), at=(x, 18), scale=0.9)
        for outline, x, colour in stores
    ) + shape("M-42 18H42v5H34L28 36V23H-28V36L-34 23h-8Z", wood.base)


def _platters(theme: Theme) -> str:
    china, copper = theme.dimmed(LINEN), theme.dimmed(COPPER)
    wood = theme.dimmed(TIMBER)
    rack = modelled(
        "M-43 34V-26Q-20-26 0-40 20-26 43-26V34l-8-8H-35Z",
        wood,
        box((-37, -20), (74, 40), theme.gloom),
    )
    stood = ((china, -21, 1), (copper, 21, 1), (china, 0, 1.2))
    plates = (placed(_plate(tones), at=(x, 20 - 15 * size), scale=size) for tones, x, size in stood)
    return rack + "".join(plates) + box((-38, 10), (76, 3), wood.base)


def _larder(theme: Theme) -> str:
    """A ham and a plait of onions."""
    meat, skin = theme.dimmed(COPPER), theme.dimmed(LINEN)
    net = "".join(f"M-40 {y}l50 30M10 {y}l-50 30" for y in range(26, 80, 13))
    ham = "M-19 20h6v14Q4 52 2 70-2 84-16 84T-34 70Q-36 52-19 34Z"
    onions = "".join(
        modelled(oval((20 + 5 * (-1) ** row, 28 + 10 * row), (7, 6.5)), skin, depth=3)
        for row in range(6)
    )
    return (
        line("M-16 22L0 0 20 22", skin.shadow, 2)
        + modelled(ham, meat, line(net, meat.shadow, 1), depth=6)
        + onions
    )


def _logs(theme: Theme) -> str:
    wood = theme.dimmed(TIMBER)
    log = circle((0, 0), 7.5, wood.base) + line(disc((0, 0), 3.5), wood.shadow, 1.2)
    ends = ((-24, 12), (-8, 12), (8, 12), (24, 12), (-16, -2), (0, -2), (16, -2))
    return "".join(placed(log, at=at) for at in ends)


def _spill(width: int, chance: Random) -> str:
    outline = f"M{-width / 2} 3q0-4 5-4H{width / 2 - 5}q5 0 5 4"
    for _ in range(width // 13):
        drip = chance.randint(2, 18)
        outline += f"q-4 0-4 4v{drip}q-2.5 6-5 0v{-drip}q0-4-4-4"
    return (
        placed(shape(outline + "Z", GRAVY.shadow), at=(1, 2))
        + shape(outline + "Z", GRAVY.base)
        + line(f"M{5 - width / 2} .5h{width - 10}", GRAVY.rim, 1.6, stroke_dasharray="13 4 5 3")
    )


def _peas(green: Tones, count: int, chance: Random) -> str:
    places = ((9 * index - 9 + chance.randint(-2, 2), -2) for index in range(count))
    return "".join(modelled(disc(at, 2.6), green, depth=1) for at in places)
