"""The swimmer's head, drawn around its centre: skull, hair, cheeks and nose."""

from collections.abc import Sequence

from assets.bakery.svg import circle, ellipse, line, placed, shape
from assets.man_over_board.swimmer.eyes import brows, glasses
from assets.man_over_board.swimmer.finishes import cheek, flesh
from assets.man_over_board.swimmer.hair import hairdo
from assets.man_over_board.swimmer.looks import CLERK, Looks, Tones
from assets.man_over_board.swimmer.mouths import mouth
from assets.man_over_board.swimmer.pose import Eyes, Face
from game.man_over_board.content.palette import CREAM, CREASE, TIE

JAW_SHUT = "M2-54C30-56 39-40 38-18L38 10C40 34 28 42 14 42C-20 44-38 28-36 6C-42-26-28-52 2-52Z"
JAW_DROPPED = (
    "M2-54C30-56 39-40 38-18L39-2C46 10 42 24 36 32C32 52 2 56-10 43"
    "C-28 38-38 24-36 6C-42-26-28-52 2-52Z"
)
NOSE = "M13-5C18-8 21-3 26-1C35 3 32 14 21 14C13 14 9 9 11 3Z"


def head(face: Face, hair: Sequence[float], looks: Looks = CLERK) -> str:
    return (
        _skull(face, looks.skin)
        + hairdo(hair, looks)
        + _ear(looks.skin)
        + (_puffed_cheeks(face, looks) if face.holds_breath else _slack_cheek(face, looks))
        + mouth(face, looks.skin.accent)
        + glasses(face)
        + brows(face)
        + _nose(looks)
    )


def _skull(face: Face, skin: Tones) -> str:
    finish = flesh(skin.accent)
    if not face.holds_breath:
        return finish(shape(JAW_DROPPED, skin.base))
    bulge = _bulge(face)
    return finish(shape(JAW_SHUT, skin.base), circle((39 + bulge, 16), 22 + bulge, skin.base))


def _ear(skin: Tones) -> str:
    lobe = flesh(skin.accent)(ellipse((-37, -3), (8.5, 10.5), skin.base))
    return lobe + line("M-35-7Q-41-8-39 0", skin.accent, 2.4)


def _nose(looks: Looks) -> str:
    shine = placed(ellipse((0, 0), (3, 1.8), CREAM), at=(25, 3), turn=25)
    return flesh(looks.skin.accent)(shape(NOSE, looks.nose)) + shine


def _puffed_cheeks(face: Face, looks: Looks) -> str:
    bulge = _bulge(face)

    def blushes(colour: str, **attributes: float) -> str:
        near = ellipse((-17 - bulge, 21), (16 + bulge, 13.5 + bulge), colour, **attributes)
        return near + ellipse((46 + bulge, 16), (10 + bulge, 12 + bulge), colour, **attributes)

    return (
        cheek(looks.skin.accent)(circle((-15 - bulge, 21), 25 + bulge, looks.skin.base))
        + blushes(looks.blush)
        + (blushes(TIE, opacity=0.7 * face.strain) if face.strain else "")
        + line("M-13 6Q-5 7-1 13", CREAM, 3.4)
        + placed(line("M46 1Q52 4 54 9", CREAM, 3), at=(bulge * 1.5, 0))
        + line("M7 15Q13 26 4 38M34 16Q28 25 35 34", looks.skin.accent, 3)
    )


def _slack_cheek(face: Face, looks: Looks) -> str:
    colour = CREASE if face.eyes is Eyes.CROSSED_OUT else looks.blush
    return ellipse((-18, 14), (9, 6.5), colour)


def _bulge(face: Face) -> float:
    return (face.effort - 0.5) * 4 + face.strain * 10
