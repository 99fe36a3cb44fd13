"""Deals the words and cuts them into rows."""

from game.engine.dice import Dice
from game.man_over_board.content.tuning import ROW_LENGTH, UPCOMING_LENGTH
from game.man_over_board.content.words import WORDS
from game.man_over_board.rules.state import Script


def new_script(dice: Dice) -> Script:
    script = Script(dice)
    turn_row(script)
    return script


def turn_row(script: Script) -> None:
    text = script.upcoming
    while len(text) <= ROW_LENGTH + UPCOMING_LENGTH:
        text += _deal_word(script) + " "
    # A row that began with a space would look as if its first key were the first letter.
    cut = ROW_LENGTH + 1 if text[ROW_LENGTH] == " " else ROW_LENGTH
    script.row, script.upcoming, script.pointer = text[:cut], text[cut:], 0


def _deal_word(script: Script) -> str:
    """Like cards: no word comes again until all have been dealt."""
    if not script.unused_words:
        script.unused_words = script.dice.shuffled(WORDS)
    return script.unused_words.pop()
