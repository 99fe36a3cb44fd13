"""Keys by name, for sentences in the interface's typeface, which stops at Latin-1."""

import unicodedata

from game.kit.prompts import name_of
from game.man_over_board.content.choices import Seat
from game.man_over_board.content.keys import LETTERS, Shape
from game.man_over_board.view.props import Props
from game.man_over_board.view.shapes import legend_of


def name_of_key(props: Props, seat: Seat, key: str) -> str:
    if key in list(Shape) and not seat.has_letters:
        return name_of(legend_of(props, seat, Shape(key)))
    return "Space" if key == " " else name_of_letter(key)


def name_of_letter(key: str) -> str:
    if key.isprintable() and max(key) <= "ÿ":
        return key.upper() if key.isascii() and key.isalpha() else f"“{key}”"
    if key not in LETTERS:
        return "another key"
    # “LATIN SMALL LETTER L WITH STROKE” becomes “L with stroke”.
    return unicodedata.name(key).split(maxsplit=3)[-1].capitalize()
