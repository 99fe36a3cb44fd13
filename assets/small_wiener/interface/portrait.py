"""Art's head at close quarters, facing right, for the portrait and the logo."""

from assets.bakery.svg import ellipse, line, shape
from assets.small_wiener.hero.rig.head import CLOSED_SKULL, MUZZLE, NOSE, SHINE_AND_SCAR
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from game.small_wiener.content.palette import (
    FUR,
    INK,
    LIVER,
    MOON,
    RUSSET,
    SCARF,
    TAN,
    UMBER,
    WINE,
)

COAT = Tones(FUR, RUSSET, TAN)
CLOTH = Tones(SCARF, WINE, FUR)

EAR = "M1-2C4 1 3 6 3.4 11C4 17 1 22-3 22C-8 22-10 17-8.4 11C-7 6-6-3 1-2Z"
EAR_ROOT = (-4.6, -6.4)
KERCHIEF = "M-10.5 6L7 6 10.5 12 4 18.5-11.5 12.5Z"


def head(*, is_wincing: bool = False, contour_width: float = 2.6) -> str:
    """With his scarf's knot. The origin is in his skull, and his nose is 29 pixels ahead."""
    figure = Figure(contour_width)
    folds = line("M-9 10L1 13 8 12", WINE, 0.9)
    figure.part(KERCHIEF, CLOTH, markings=folds, shadow_depth=1.8, edge_width=1.2)
    figure.part(CLOSED_SKULL, COAT, markings=MUZZLE, shadow_depth=1.1, edge_width=1.2)
    figure.part(NOSE, Tones(INK), edge_width=0)
    figure.detail(SHINE_AND_SCAR)
    figure.detail(_wince() if is_wincing else _scowl())
    ear = Joint(EAR_ROOT, 52 if is_wincing else 4)
    figure.part(EAR, Tones(LIVER, UMBER, FUR), ear, shadow_depth=2.2, edge_width=1.2)
    return figure.drawing()


def _scowl() -> str:
    return (
        line("M23.5 2.8C18 3.8 13 3.2 9.6 3.6L7.4 5.4", INK, 0.95)
        + inked("M.4-5.8L8.4-3.2C7.6-.8 5.6-.2 3.8-.4C1.6-.8.4-3 .4-5.8Z", MOON, 0.65)
        + ellipse((5.7, -2.7), (1.6, 2.1), INK)
        + shape("M-1.4-8L9.8-4 9.4-2.2-.6-5.4Z", INK)
        + shape("M2.5-8.8L7-7.4 7.4-5.8 3-7.4Z", TAN)
    )


def _wince() -> str:
    return (
        inked("M5.4 7L8 2.6Q12 1 17 2L16.4 4.4Q11 4 5.4 7Z", MOON, 0.7)
        + line("M17 2.6Q21 2 24 3.2M10 2V5M13.4 1.7V4.2", INK, 0.7)
        + line("M1-5.4L7.4-3 1.4-.8", INK, 1.5)
        + shape("M0-9.4L9.8-5 9.4-3.6.4-7.4Z", INK)
    )
