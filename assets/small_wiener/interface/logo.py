"""SMALL on Art's sword and WIENER along the whole length of him, before the moon's clock."""

from assets.bakery.shapes import disc, spokes
from assets.bakery.svg import Attribute, clipped, element, group, line, placed, shape
from assets.small_wiener.ink import Figure, Joint, Tones, inked
from assets.small_wiener.interface.fittings import BRASSWORK, bone, gear, wheel
from assets.small_wiener.interface.portrait import CLOTH, COAT, head
from game.small_wiener.content.palette import (
    AMBER,
    FLAME,
    FUR,
    HAZE,
    INK,
    IRON,
    LIVER,
    MIST,
    MOON,
    MOONBEAM,
    NIGHT,
    RUSSET,
    SCARF,
    STEEL,
    TAN,
    WINE,
)

LETTERS = {
    "A": (47, "M15 0H32L47 50H33L31 42H16L14 50H0ZM23.5 15L19 31H28Z"),
    "E": (37, "M0 0H38L34 12H14V19H30V30H14V38H38L34 50H0Z"),
    "I": (14, "M0 0H14V50H0Z"),
    "L": (33, "M0 0H14V38H35L31 50H0Z"),
    "M": (52, "M0 0H14L26 22 38 0H52V50H39V23L29 41H23L13 23V50H0Z"),
    "N": (42, "M0 0H13L29 25V0H42V50H29L13 25V50H0Z"),
    "R": (44, "M0 0H31L41 10V23L34 30 46 50H30L21 33H14V50H0ZM14 11V22H25L28 19V14L25 11Z"),
    "S": (
        38,
        "M9 0H38L34 12H16L14 14V17L16 19H29L38 28V41L29 50H0L4 38H22L24 36V33L22 31H9L0 22V9Z",
    ),
    "W": (64, "M-3 0H13L18 28 26 6H38L46 28 51 0H65L54 50H40L32 27 24 50H10Z"),
}
"""Each one's width and outline. They are 50 high, with the origin at the top left."""
LETTER_GAP = 6

BODY = "M-150 6H104Q124 6 126-22L160-20C170 20 166 76 118 76H-150C-196 76-196 6-150 6Z"
BELLY = "M-190 66H112Q146 60 146-20H180V90H-190Z"
TAIL = "M-172 42Q-212 28-204-18Q-194 12-166 16Z"
LEG = "M-13-14Q0-22 12-12L8 9Q21 8 21 17Q21 19 18 19H-5Q-9 19-9 13Q-16 0-13-14Z"
SCARF_ENDS = (
    (
        "M124-14C104-4 96-2 76-6S48-8 30-2L44 1 34 8C54 4 62 10 82 10S112 4 126-6Z",
        Tones(WINE, rim=SCARF),
    ),
    ("M124-26C106-14 100-26 82-24S62-16 44-20L56-12 46-7C66-2 74-10 88-8S112-4 126-12Z", CLOTH),
)
BLADE = "M0-17H14L19-24H128L133-17 138-24H206L246 0 206 24H60L56 19 52 24H19L14 17H0Z"


def logo() -> str:
    """About 420 by 200, around its centre."""
    wiener = _word("WIENER", Tones(FLAME, AMBER, MOON), WINE)
    return _clock() + _dachshund() + _sword() + placed(wiener, at=(-148, 15), scale=(0.99, 0.94))


def _word(word: str, face: Tones, side: str) -> str:
    """Leaning forward, and standing out from its ground."""
    letters, x = "", 0
    for letter in word:
        width, outline = LETTERS[letter]
        letters += placed(element("path", d=outline), at=(x, 0))
        x += width + LETTER_GAP

    def layer(drop: float, **paint: Attribute) -> str:
        return placed(group(letters, **paint), at=(0, drop))

    contour = "".join(layer(drop, stroke=INK, stroke_width=7) for drop in (0, 5))
    lower_half = clipped(f"M-9 31L{x} 27V60H-9Z", layer(0, fill=face.shadow))
    top = clipped(f"M-9-9H{x}V3H-9Z", layer(0, fill=face.rim))
    faces = layer(5, fill=side) + layer(0, fill=face.base) + lower_half + top
    return group(contour, faces, transform="skewX(-8)")


def _clock() -> str:
    centre = (-16, -8)
    rim = Figure(contour_width=5)
    rim.part(gear(centre, 96, 26, 3) + disc(centre, 89), BRASSWORK, shadow_depth=3, rim_depth=1.6)
    face = (
        rim.drawing()
        + inked(disc(centre, 81), NIGHT, 2)
        + line(spokes(centre, 74, 78, range(0, 360, 6)), HAZE, 1)
        + line(spokes(centre, 72, 78, range(0, 360, 30)), AMBER, 3)
        + inked(disc(centre, 68), MIST)
    )
    above_his_back = "M-200 20V-120H200V20Z"
    return wheel((-104, -58), 27, 10, 12) + wheel((66, -64), 19, 8) + clipped(above_his_back, face)


def _sword() -> str:
    figure = Figure(contour_width=6)
    wrapping = line("M-36-8L-31 8M-28-8L-23 8M-20-8L-15 8", SCARF, 2.5)
    figure.part("M-42-6H0V6H-42Z", Tones(WINE), markings=wrapping)
    figure.part(disc((-44, 0), 8), Tones(STEEL, IRON, MOON))
    facets = shape("M0 0H250V30H0Z", STEEL) + shape(
        "M200-26H212L202 0H190ZM216-26H220L210 0H206Z", MOONBEAM
    )
    figure.part(BLADE, Tones(MOON, IRON), markings=facets, shadow_depth=3)
    figure.detail(placed(bone(64), at=(-2, 0), turn=90))
    small = placed(_word("SMALL", Tones(SCARF, SCARF, FUR), WINE), at=(31, -17), scale=(0.68, 0.62))
    return placed(figure.drawing(), small, at=(-146, -26), turn=-4.5)


def _dachshund() -> str:
    figure = Figure(contour_width=6)
    figure.part(TAIL, COAT, shadow_depth=4, rim_depth=2)
    for x in (-130, 142):
        figure.part(LEG, Tones(RUSSET, LIVER), Joint((x, 72)))
    figure.part(BODY, COAT, markings=shape(BELLY, TAN), shadow_depth=4, rim_depth=3, edge_width=3)
    paw = shape("M-12 9H24V22H-12Z", TAN) + line("M10 14V20M15 14V20", LIVER, 1.4)
    for x in (-160, 118):
        figure.part(LEG, Tones(FUR), Joint((x, 73)), markings=paw, edge_width=0)
    for outline, tones in SCARF_ENDS:
        figure.part(outline, tones, shadow_depth=4, rim_depth=2, edge_width=3)
    return figure.drawing() + placed(head(contour_width=2.6), at=(143, -42), turn=2, scale=2.25)
