"""Deals the words and cuts them into rows."""

from dataclasses import dataclass, field

from game.engine.dice import Dice
from game.man_over_board.content import tuning
from game.man_over_board.content.choices import Seat
from game.man_over_board.content.words import LEFT_HALF_WORDS, RIGHT_HALF_WORDS, WORDS
from game.man_over_board.rules.setup import Setup

_WORDS_OF_HALF = {Seat.LEFT_HALF: LEFT_HALF_WORDS, Seat.RIGHT_HALF: RIGHT_HALF_WORDS}


@dataclass(slots=True)
class Deck:
    """Like cards: no word comes again until all have been dealt."""

    words: tuple[str, ...]
    in_order: bool = False
    unused: list[str] = field(default_factory=list)

    def deal(self, dice: Dice) -> str:
        if not self.unused:
            self.unused = list(reversed(self.words)) if self.in_order else dice.shuffled(self.words)
        return self.unused.pop()


@dataclass(slots=True)
class Script:
    """An endless line of words, shown one row at a time."""

    dice: Dice
    size: tuning.RowSize
    deck: Deck
    practice_decks: list[Deck]
    """One for each letter that is practised, so that a rare letter comes as often as any."""
    row: str = ""
    pointer: int = 0
    upcoming: str = ""
    """What follows the row, beginning with the rest of any word that the row cut."""
    wrong_columns: list[int] = field(default_factory=list)
    """Where a wrong key stands, for a pointer that does not wait."""
    paid_columns: list[int] = field(default_factory=list)
    """A letter pays once, however often it is rubbed out and typed again."""
    way_back: list[int] = field(default_factory=list)
    """Where the pointer was before each key that Backspace could undo."""
    reached: int = 0
    """The furthest that the pointer has been in this row."""
    characters_before_row: int = 0

    @property
    def wanted(self) -> str:
        return self.row[self.pointer]

    @property
    def at_word(self) -> bool:
        """Whether the pointer is on a word's first letter, or the eye has had to find a new row."""
        return not self.pointer or self.row[self.pointer - 1] == " "

    @property
    def in_sight(self) -> str:
        """The row, and as much of the next as there is room for."""
        return (self.row + self.upcoming)[: self.size.length + self.size.upcoming]

    @property
    def position(self) -> int:
        """Along the whole line."""
        return self.characters_before_row + self.pointer


def new_script(setup: Setup, seat: Seat, dice: Dice) -> Script:
    words = words_for(setup, seat)
    deck = Deck(words, setup.in_order and words is setup.own_words)
    piles = (tuple(word for word in words if letter in word) for letter in setup.practised)
    size = _row_size(setup, seat)
    if words is setup.own_words:
        size = size._replace(cuts_words=False)  # Half a word is no way to learn its spelling.
    script = Script(dice, size, deck, [Deck(pile) for pile in piles if pile])
    turn_row(script)
    return script


def words_for(setup: Setup, seat: Seat) -> tuple[str, ...]:
    return _WORDS_OF_HALF.get(seat) or setup.own_words or WORDS


def turn_row(script: Script) -> None:
    length, upcoming, cuts_words = script.size
    text = script.upcoming
    while len(text) <= length + upcoming:
        text += _next_deck(script).deal(script.dice) + " "
    # A row that began with a space would look as if its first key were the first letter.
    cut = length + 1 if text[length] == " " else length
    if not cuts_words:
        cut = text.rfind(" ", 0, length + 1) + 1 or cut
    script.characters_before_row += len(script.row)
    script.row, script.upcoming = text[:cut], text[cut:]
    script.pointer = script.reached = 0
    script.wrong_columns, script.paid_columns, script.way_back = [], [], []


def _next_deck(script: Script) -> Deck:
    if script.practice_decks and script.dice.below(3) < tuning.PRACTICE_WORDS_IN_THREE:
        return script.dice.pick(script.practice_decks)
    return script.deck


def _row_size(setup: Setup, seat: Seat) -> tuning.RowSize:
    if setup.is_match:
        return tuning.MATCH_LETTER_ROW if seat.has_letters else tuning.MATCH_SHAPE_ROW
    return tuning.LETTER_ROW if seat.has_letters else tuning.SHAPE_ROW
