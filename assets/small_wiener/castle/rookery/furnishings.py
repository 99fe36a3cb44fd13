"""Post boxes, parcels, nests and mailbags, with straw and dropped letters underfoot."""

from random import Random

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import disc, oval, round_arch, rounded
from assets.bakery.svg import box, circle, line, placed, shape
from assets.small_wiener.castle.growth import PATCH_WIDTHS, ground_cover, tuft
from assets.small_wiener.castle.heirlooms import cage
from assets.small_wiener.castle.kitchen.wares import SACK
from assets.small_wiener.castle.rookery.post import letter, pigeonholes
from assets.small_wiener.castle.suite import Suite
from assets.small_wiener.castle.theme import LINEN, TIMBER, Theme, mixed, modelled
from assets.small_wiener.ink import Tones
from game.small_wiener.content.palette import BRASS, SLATE


def recipes(theme: Theme) -> list[Sprite]:
    chance = Random(7)
    sorter = pigeonholes(theme, Bounds(-36, -24, 72, 48), chance)
    sorter += modelled("M-43-22L0-39 43-22Z", theme.dimmed(TIMBER))
    suite = Suite(
        furniture=(_bureau(theme, chance), _parcels(theme), _post_box(theme), _mailbags(theme)),
        fittings=(sorter, _notices(theme), _nest_box(theme)),
        hangings=(cage(theme.dimmed(BRASS)), _hoist(theme)),
        keepsake=_nest(theme),
    )
    litter = [_litter(theme, width, chance) for width in PATCH_WIDTHS]
    straw = [tuft(theme.growth, height, chance) for height in (5, 7, 8)]
    return [*suite.recipes(theme), *ground_cover(theme, litter, straw)]


def _litter(theme: Theme, width: int, chance: Random) -> str:
    straw, reach = theme.growth, width / 2 - 4
    stalks = "".join(
        line(
            f"M{chance.uniform(-reach, reach):.1f} {chance.randint(-2, 3)}"
            f"l{chance.randint(-9, 9)} {chance.randint(2, 13)}",
            chance.choice(straw),
            1.5,
        )
        for _ in range(width // 2)
    )
    dropped = letter(Tones(SLATE, SLATE, LINEN), (4, 5), chance.uniform(-30, 30), 0.85)
    return stalks + dropped * (width > 40)


def _bureau(theme: Theme, chance: Random) -> str:
    wood = theme.dimmed(TIMBER)
    case = "M-40 0V-92q26-2 40-18 14 16 40 18V0H32L28-10H-28L-32 0Z"
    drawer = line(rounded((-33, -33), (66, 16), 2), wood.shadow, 2) + circle(
        (0, -25), 2.4, wood.rim
    )
    return modelled(case, wood, drawer) + pigeonholes(theme, Bounds(-36, -88, 72, 48), chance)


def parcel(theme: Theme, width: int, height: int) -> str:
    paper = theme.dimmed(mixed(BRASS, LINEN, 0.35))
    string = line(f"M-4 0V{-height}M{-width / 2} {-height / 2}h{width}", paper.shadow, 1.8)
    label = box((2, 4 - height), (width / 4, 7), paper.rim)
    return modelled(rounded((-width / 2, -height), (width, height), 3), paper, string, label)


def _parcels(theme: Theme) -> str:
    heap = (
        (52, 36, (-22, 0), 0),
        (38, 28, (28, 0), 0),
        (42, 28, (4, -32), 11),
        (26, 22, (4, -61), -14),
    )
    return "".join(placed(parcel(theme, *size), at=at, turn=turn) for *size, at, turn in heap)


def _post_box(theme: Theme) -> str:
    paint, paper = theme.dimmed(theme.cloth), theme.dimmed(LINEN)
    body = "M-26 0v-10h4V-74h-6v-6Q-20-98 0-98T28-80v6H22v64h4V0Z"
    front = box((-14, -66), (26, 6), theme.gloom, 2) + box((-10, -50), (18, 22), paper.base, 2)
    front += line("M-26-74H26M-22-10H22", paint.shadow, 2.4)
    spilt = ((-4, -62, 20), (34, -6, -8), (-36, -7, 24))
    return modelled(body, paint, front, depth=8) + "".join(
        letter(paper, (x, y), turn) for x, y, turn in spilt
    )


def _mailbag(theme: Theme) -> str:
    canvas = theme.dimmed(mixed(LINEN, TIMBER, 0.4))
    stencil = line(rounded((-11, -28), (20, 14)) + "M-11-28l10 8 10-8M-8-46H8", canvas.shadow, 1.6)
    return modelled(SACK, canvas, stencil, depth=7)


def _mailbags(theme: Theme) -> str:
    bag, paper = _mailbag(theme), theme.dimmed(LINEN)
    return (
        placed(bag, at=(-20, 1), turn=-4, scale=1.3)
        + placed(bag, at=(22, 1), turn=8)
        + letter(paper, (46, -7), 26)
        + letter(paper, (2, -6), -10)
    )


def _notices(theme: Theme) -> str:
    wood, paper = theme.dimmed(TIMBER), theme.dimmed(LINEN)
    bill = box((-10, -13), (20, 26), paper.base) + line("M-6-6H6M-6-1H6M-6 4H1", paper.shadow, 1.4)
    return (
        modelled(rounded((-41, -30), (82, 60), 3), wood, box((-36, -25), (72, 50), wood.shadow))
        + placed(bill, at=(-20, -5), turn=-6)
        + placed(bill, at=(22, 14), turn=9)
        + letter(paper, (12, -13), 7)
        + letter(paper, (-3, 14), -14)
    )


def _nest_box(theme: Theme) -> str:
    wood = theme.dimmed(TIMBER)
    doors = "".join(round_arch(at, 13, 17) for at in ((-13, 22), (13, 22), (0, -2)))
    return (
        modelled("M-27-6L0-32 27-6V26H8L0 38-8 26H-27Z", wood, shape(doors, theme.gloom))
        + modelled("M0-38L38-4l-5 5L0-28-33 1l-5-5Z", theme.dimmed(theme.cloth), depth=2)
        + line("M-18 22l-5 7m9-7l-1 9m5-9l4 6", theme.dimmed(theme.growth.rim).rim, 1.2)
    )


def _hoist(theme: Theme) -> str:
    rope = theme.dimmed(theme.growth.base)
    block = line("M0 8V34", rope.rim, 2) + modelled(disc((0, 8), 7), theme.dimmed(TIMBER))
    return block + placed(_mailbag(theme), at=(0, 88))


def _nest(theme: Theme) -> str:
    straw, shell = theme.dimmed(theme.growth.shadow), theme.dimmed(theme.horizon)
    eggs = "".join(modelled(oval((x, 3), (6, 8)), shell, depth=2) for x in (-11, 10, 0))
    twigs = line("M-24 10l20 5M-8 9l26 6M4 17l20-8M-20 17l14-3", straw.rim, 1)
    return eggs + shape("M-27 5Q0 12 27 5 24 20 14 20H-14Q-24 20-27 5Z", straw.base) + twigs
