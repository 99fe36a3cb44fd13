"""The rank and file: Walker, Armoured and Shielded."""

from assets.bakery.svg import circle, line, placed, shape
from assets.tower_defender.enamel import BRASS, CHERRY, SKY, STEEL, TIN, WHITE, domed, flat, unlined
from assets.tower_defender.peeps.gaits import Walk
from assets.tower_defender.peeps.parts import belly, fine, glare, pivoted
from assets.tower_defender.peeps.pose import Costume, Outfit, Pose
from game.tower_defender.content import palette

SHAKO = (
    shape("M0-14Q-5-19-1-21 4-20 2-14Z", palette.WHITE)
    + flat("M-5-9-5.5-15Q.5-17 6.5-15L6-9Z", CHERRY)
    + shape("M-5.5-11Q0-9.5 6-11L9-8.5Q1-7-5.5-8.5Z", palette.BRASS)
)
CAP = domed("M-10.5-4Q-9-13 0-13 8-13 10-6 0-8-10.5-4Z", SKY) + flat(
    "M-5-11.5-6.5-16Q0-20 6-16L4.5-11.8Q0-14-5-11.5Z", WHITE
)
SHIELD = flat("M-6-6Q0-9 6-6 7 4 0 9-7 4-6-6Z", TIN) + unlined(
    shape("M-3.8-4.5Q0-6.2 3.8-4.5 4.3 2.5 0 6-4.3 2.5-3.8-4.5Z", palette.COBALT),
    circle((0, -0.5), 1.5, palette.ICE),
)
CRACKED_SHIELD = (
    flat("M-6-6Q-3-7.6-.5-7.5L1.2-3.5 3-4.4 6.2-1.5Q5.6 5 0 9-7 4-6-6Z", STEEL)
    + unlined(shape("M-3.8-4.5-1.5-5.2 .5-1.8 3.7-1Q3.3 3.5 0 6-4.3 2.5-3.8-4.5Z", palette.SLATE))
    + line("M1.2-3.5-1.4-.4 1.2 2-.6 5.6", palette.WHITE, 1)
)


def _walker(pose: Pose) -> Outfit:
    hat = pivoted(SHAKO, about=(0, -9), turn=-8 - 5 * pose.wave(lag=0.15), lift=0.6 * pose.wave(2))
    frown = line("M2 7.4Q4.5 6 6.5 6.8", palette.INK, 0.9)
    return Outfit(over=belly(pose) + glare(pose) + frown + hat)


def _helm(pose: Pose) -> str:
    """A flat-topped pail with a spike at each corner, square where every other peep is round."""
    spikes = flat("M-10.5-11-13-18-5.5-13ZM10.5-11 13-18 5.5-13ZM-3-13 0-19.5 3-13Z", BRASS)
    pail = flat("M-12.5 4.5-11-12Q0-15 11-12L13.5 4.5Q0 8.5-12.5 4.5Z", TIN)
    shade = shape("M7-13 11-12 12.7 4.6 8 5.8Z", palette.STEEL)
    gleam = line("M-7.6-10.5-8.4-1", palette.WHITE, 1.6)
    visor = shape("M-2.5-7.2 11.6-7.8 12.3-2.4-2.5-1.8Z", palette.INK)
    if pose.is_asleep:
        lamps = line("M.5-4.2H4M7-4.5H10", palette.STEEL, 1)
    else:
        lamps = shape("M.3-6.3 4.6-5 4-3H.8ZM10.8-6.6 6.6-5.1 7.2-3.2H10.5Z", palette.LEMON)
    rim = flat("M-13 1.8Q0 5.6 13.5 1.8L14.2 5Q0 9.4-13.6 5Z", STEEL)
    rivets = (circle((x, 5.4 - x * x / 85), 0.8, palette.WHITE) for x in (-9, -3, 3, 9))
    light = placed(shade, gleam, scale=(pose.way, 1))
    return spikes + pail + unlined(light, visor, lamps) + rim + unlined(*rivets)


def _armoured(pose: Pose) -> Outfit:
    if not pose.is_variant:
        clank = pivoted(_helm(pose), about=(0, 0), turn=-2 * pose.wave(), lift=0.7 * pose.wave(2))
        return Outfit(over=belly(pose) + clank)
    helm = placed(_helm(pose._replace(is_asleep=True)), at=(-6, -11), turn=-38, scale=0.68)
    plate = flat("M-4.5 0H4.5L5.5 7.5Q0 9.5-5.5 7.5Z", TIN) + unlined(
        *(circle(at, 0.9, palette.SLATE) for at in ((-2.6, 1.8), (2.6, 1.8), (0, 6.4)))
    )
    hanging = placed(plate, at=(-6.5, 2), turn=25 + 20 * pose.wave(lag=0.2))
    wobble = pivoted(helm, about=(-5, -5), turn=7 * pose.wave(2, 0.2))
    return Outfit(wobble, belly(pose) + glare(pose) + hanging)


def _shielded(pose: Pose) -> Outfit:
    if pose.is_variant:
        shield = placed(CRACKED_SHIELD, at=(11, 7), turn=52 + 9 * pose.wave(lag=0.2), scale=1.05)
    elif pose.is_asleep:
        shield = placed(SHIELD, at=(14, 0.5), turn=-24, scale=1.1)
    else:
        thrust = pose.wave(2, 0.1)
        shield = placed(SHIELD, at=(13.4 + thrust, 2.4), turn=3 - 4 * thrust, scale=1.22)
    return Outfit(over=belly(pose) + fine(glare(pose)) + CAP + shield)


WALKER = Costume(11.5, CHERRY, Walk(kick=38, lift=3.6), _walker, placed(SHAKO, at=(0, 13)))
ARMOURED = Costume(
    11.5,
    CHERRY,
    Walk(reach=5.4, lift=2.2, bob=1, lean=0, rock=8, squash=0, kick=10, shoe_size=1.15),
    _armoured,
    placed(_helm(Pose(is_asleep=True)), at=(0, 4), scale=0.7),
    variant="stripped",
)
SHIELDED = Costume(
    11, CHERRY, Walk(lift=2, bob=1.1, lean=6, rock=2, kick=14), _shielded, SHIELD, variant="broken"
)
