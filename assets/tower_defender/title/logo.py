"""TOWER DEFENDER: the cabinet's battlemented letters in pressed brass, over an enamel ribbon."""

from assets.bakery.recipes import Bounds
from assets.bakery.shapes import star
from assets.bakery.svg import (
    both_ways,
    clipped,
    define,
    element,
    gradient_shape,
    group,
    line,
    placed,
    shape,
)
from assets.launcher.hall.tin.logo import LETTERS
from assets.tower_defender.enamel import BRASS, TIN, ball, domed, inked
from game.tower_defender.content import palette

LOGO_BOUNDS = Bounds(-264, -92, 528, 184)
LETTER_SCALE, LETTER_WIDTH, DEPTH = 2.85, 26, 3.2
RISES = (2.2, 0.2, -0.8, 0.2, 2.2)
LEANS = (-4, -2, 0, 2, 4)
RIVETS = (((13, 23),), ((4.5, 17), (21.5, 17)), ((4.5, 15), (27.5, 15)), ((4.5, 23),), ((4.5, 23),))
RIBBON = "M-196 22Q0-2 196 22L190 78Q0 54-190 78Z"
TAIL = "M160 30Q206 32 254 44L234 62 246 86Q204 76 160 74Z"
KEY = (
    "M0-4H14C14-26 42-28 42-12Q42-3 33 0Q42 3 42 12C42 28 14 26 14 4H0Z"
    "M24-12a5 5 0 0 0 10 0a5 5 0 0 0-10 0ZM24 12a5 5 0 0 0 10 0a5 5 0 0 0-10 0Z"
)


def logo() -> str:
    letters = (
        placed(_letter(outline, rivets, lean), at=(x, rise))
        for (x, outline), rivets, rise, lean in zip(LETTERS, RIVETS, RISES, LEANS, strict=True)
    )
    key = placed(inked(domed(KEY, TIN), contour=7), at=(206, -28), turn=-8)
    word = placed(*letters, at=(-5, -80), scale=LETTER_SCALE)
    return key + word + _ribbon() + _glint(-214, -72, 13) + _glint(203, -73, 9)


def _letter(outline: str, rivets: tuple[tuple[float, float], ...], lean: float) -> str:
    def extruded(colour: str, border: float) -> str:
        slices = (
            placed(shape(outline, colour), at=(share * 0.3 * DEPTH, share * DEPTH))
            for share in (1, 0.75, 0.5, 0.25, 0)
        )
        return group(*slices, stroke=colour, stroke_width=border)

    sheen = (
        (0.0, palette.LEMON, 1.0),
        (0.5, palette.BRASS, 1.0),
        (1.0, palette.ORANGE, 1.0),
    )
    face = clipped(
        outline,
        gradient_shape(outline, sheen),
        shape("M-2-2H36V7Q14 8-2 14Z", palette.WHITE, opacity=0.3),
        placed(line(outline, palette.OCHRE, 0.9), at=(-0.4, -0.4)),
        placed(line(outline, palette.WHITE, 0.9), at=(0.45, 0.45)),
    )
    studs = (inked(ball(at, 1.3, TIN), contour=0.2) for at in rivets)
    letter = (
        extruded(palette.INK, 3.6)
        + extruded(palette.WOOD, 0.5)
        + face
        + line(outline, palette.WALNUT, 0.35)
        + "".join(studs)
    )
    middle = LETTER_WIDTH / 2
    return placed(placed(letter, at=(-middle, -28)), at=(middle, 28), turn=lean)


def _ribbon() -> str:
    tail = inked(
        shape(TAIL, palette.WINE), shape("M190 77 162 74V60Z", palette.WALNUT), contour=8
    ) + line("M200 41Q220 44 238 48", palette.CHERRY, 2.5)
    enamel = ((0.0, "#F55A50", 1.0), (0.45, palette.CHERRY, 1.0), (1.0, palette.WINE, 1.0))
    studs = (inked(ball((x, 48), 4.5, BRASS), contour=2) for x in (-178, 178))
    return (
        both_ways(tail)
        + line(RIBBON, palette.INK, 13)
        + placed(line(RIBBON, palette.OCHRE, 5), at=(0.5, 1))
        + gradient_shape(RIBBON, enamel)
        + line(RIBBON, palette.BRASS, 3.6)
        + line("M-194 21Q-110 11-20 9.5", palette.WHITE, 1.6)
        + "".join(studs)
        + placed(_defender(palette.INK, 6.5), at=(0.8, 2.5))
        + _defender(palette.INK, 6)
        + placed(_defender(palette.TAN, 0), at=(0.6, 2))
        + _defender(palette.WHITE, 0)
    )


def _defender(colour: str, border: float) -> str:
    baseline, reference = define("path", d="M-190 66Q0 42 190 66")
    along = element("textPath", "DEFENDER", href=reference[4:-1], startOffset="50.8%")
    return element("defs", baseline) + element(
        "text",
        along,
        font_family="Lilita One",
        font_size=50,
        letter_spacing=10,
        text_anchor="middle",
        fill=colour,
        stroke=colour,
        stroke_width=border,
    )


def _glint(x: float, y: float, size: float) -> str:
    return shape(star((x, y), size, size * 0.2, 4), palette.WHITE)
