"""Those who look after the rest: Bearer and Medic."""

from assets.bakery.curves import Corner, smooth
from assets.bakery.svg import box, circle, line, placed, shape
from assets.tower_defender.enamel import COBALT, SKY, TEAL, WHITE, flat, unlined, wire
from assets.tower_defender.peeps.gaits import Walk
from assets.tower_defender.peeps.parts import belly, eyes, glare, pivoted
from assets.tower_defender.peeps.pose import Costume, Outfit, Pose
from game.tower_defender.content import palette

MEDIC_HAT = flat("M-7-7-10-17Q0-21 10-17L7-7Q0-9-7-7Z", TEAL) + line(
    "M0-16.5V-10.5M-3-13.5H3", palette.WHITE, 2.3, stroke_linecap="butt"
)
MEDIC_BAG = box((-4, 1.5), (8, 6.5), palette.WHITE, 1.5) + line(
    "M0 3.2V6.3M-1.5 4.75H1.5", palette.TEAL, 1.3
)


def _banner(pose: Pose) -> str:
    """About the foot of its pole."""
    near, middle, tip = (1.3 * pose.wave(2, lag) for lag in (0, 0.25, 0.5))
    tails = (Corner(18.5, -23 + tip), Corner(14.5, -17.5 + middle), Corner(18.5, -12 + tip))
    upper = (Corner(0.5, -23), (6.5, -23 + near), (12.5, -23 + middle))
    lower = ((12.5, -12 + middle), (6.5, -12 + near), Corner(0.5, -12))
    device = placed(shape("M-3-3.4H3Q3 2.4 0 3.6-3 2.4-3-3.4Z", palette.WHITE), at=(8, near - 17.5))
    cloth = flat(smooth([*upper, *tails, *lower]), SKY) + unlined(device)
    limp = placed(placed(cloth, at=(0, 23)), at=(0, -23), turn=14, scale=(0.62, 1))
    pole = wire("M0 0V-24", palette.BRASS, 1.5) + circle((0, -25), 2, palette.BRASS)
    return (limp if pose.is_asleep else cloth) + pole


def _bearer(pose: Pose) -> Outfit:
    banner = placed(_banner(pose), at=(-5, -5), turn=2 - 4 * pose.wave(lag=0.15))
    return Outfit(banner, belly(pose) + glare(pose, palette.SKY))


def _medic(pose: Pose) -> Outfit:
    cheek = unlined(circle((-4, 2.4), 1.8, palette.BLUSH))
    hat = pivoted(MEDIC_HAT, about=(0, -8), turn=-4 * pose.wave(lag=0.15))
    bag = placed(MEDIC_BAG, at=(10.5, 2), turn=-8 + 26 * pose.wave(lag=0.1))
    return Outfit(over=belly(pose, TEAL) + cheek + eyes(pose, palette.WHITE) + hat + bag)


BEARER = Costume(
    11,
    COBALT,
    Walk(reach=6, lift=4.6, bob=2, lean=-4, rock=2, kick=55),
    _bearer,
    placed(_banner(Pose()), at=(-6, 12), scale=0.8),
)
MEDIC = Costume(
    11.5,
    WHITE,
    Walk(reach=4.4, lift=2.2, bob=1.2, lean=4, rock=7, kick=12, shoe_size=0.9),
    _medic,
    placed(MEDIC_HAT, at=(0, 11), scale=0.85),
)
