"""The opening and the ending."""

from typing import NamedTuple


class Card(NamedTuple):
    """A picture, and the words beneath it."""

    picture: str
    words: str
    sound: str = ""


OPENING = (
    Card("story-bowl", "Dinner is at six. It has been one minute to six for some time."),
    Card("story-nap", "The Duchess naps until six. She has had the Great Clock seen to."),
    Card("story-gate", "Art has been very patient.", "bark"),
)
ENDING = (
    Card("story-six", "It was six o'clock. Eleven years of Tuesdays went by at once.", "chime"),
    Card("story-dinner", "Dinner was served. It took nine seconds."),
    Card("story-after", "Breakfast is at seven."),
)
