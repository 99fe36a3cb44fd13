"""The characters that can be typed, where they lie, and the buttons that stand for them."""

import string
from enum import StrEnum

from game.engine.input import Button

QWERTY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")

LEFT_KEYS = frozenset("qwertasdfgzxcvb12345`")
RIGHT_KEYS = frozenset("yuiophjklnm67890-=[];',./\\")
"""The marks beside a half are its own, so that a slip onto one is that player's miss."""

ACCENTED_LETTERS = (
    "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿß"
    "āăąćĉċčďđēĕėęěĝğġģĥħĩīĭįıĵķĺļľłńņňŋōŏőœŕŗřśŝşšșţťŧțũūŭůűųŵẁẃẅŷỳźżž"
    "ơưạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỵỷỹ"
)
LETTERS = frozenset(string.ascii_lowercase + ACCENTED_LETTERS)
WORD_CHARACTERS = LETTERS | frozenset(string.digits + "'-")
"""The row's typeface has every one of these."""


class Shape(StrEnum):
    """One of four buttons, by where it lies. Its value is what it types in a command."""

    TOP = "↑"
    RIGHT = "→"
    BOTTOM = "↓"
    LEFT = "←"


FACE_BUTTONS = dict(
    zip(Shape, (Button.TRIANGLE, Button.CIRCLE, Button.CROSS, Button.SQUARE), strict=True)
)
ARROWS = dict(zip(Shape, (Button.UP, Button.RIGHT, Button.DOWN, Button.LEFT), strict=True))

_LETTERS_OF_SHAPE = {
    Shape.TOP: "ahtdbvxj",
    Shape.RIGHT: "elgkfq",
    Shape.BOTTOM: "osnmwz",
    Shape.LEFT: "irucpy",
}
"""Each button gets close to a quarter of the letters in the game's own words."""

_SHAPE_OF_LETTER = {key: shape for shape, keys in _LETTERS_OF_SHAPE.items() for key in keys}


def shape_of(character: str) -> Shape:
    return _SHAPE_OF_LETTER.get(character) or list(Shape)[ord(character) % len(Shape)]
