"""A card: what it says, and its drawing. It covers only scenery."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.kit.sprites import Sprite
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.layout import (
    CARD_HEAD_HEIGHT,
    CARD_LEFT,
    CARD_LOWEST,
    CARD_TOP,
    CARD_WIDTH,
)
from game.tower_defender.rules.armoury import TOP_LEVEL
from game.tower_defender.view.hand import Hand
from game.tower_defender.view.hud.card_keys import KEY_GAP, KeyRow, draw_card_key, laid_out
from game.tower_defender.view.hud.rows import Row, most_telling
from game.tower_defender.view.props import Props

MARGIN, LINE, PARAGRAPH_GAP, FOOT = 9, 17, 3, 9
CLOSEST_LINE = 16
KEEP_TOP = 310
"""A card that ends here hides no more than the flag of a keep in the corner."""
LEFT, RIGHT = CARD_LEFT + MARGIN, CARD_LEFT + CARD_WIDTH - MARGIN
INNER_WIDTH = RIGHT - LEFT
HEADING_X = CARD_LEFT + 54
BECOMES_WIDTH, ARROW_ROOM, WORD_GAP = 38, 14, 4
STAR_PITCH, STRIPE_HEIGHT = 15, 3
BODY_TOP = CARD_TOP + CARD_HEAD_HEIGHT + STRIPE_HEIGHT
KEYS_TOP = BODY_TOP + 5


class Content(NamedTuple):
    """From the top down."""

    title: str
    subtitle: str
    picture: tuple[Sprite, int]
    """With how far below the middle of the head its origin goes."""
    stripe: str = palette.BRASS
    level: int = 0
    keys: Sequence[KeyRow] = ()
    blurb: str = ""
    rows: Sequence[Row] = ()
    note: str = ""
    is_warning: bool = False
    """Of the note."""


class Card:
    """Its keys come first, so that they never move under a pointer as its words change."""

    def __init__(self, props: Props, content: Content) -> None:
        self.controls = list(laid_out(content.keys, LEFT, KEYS_TOP, INNER_WIDTH))
        self._props = props
        self._blurb = props.wrapped(content.blurb, INNER_WIDTH)
        self._note = props.wrapped(content.note, INNER_WIDTH)
        self._words_top = self.controls[-1].area.bottom if self.controls else BODY_TOP
        gaps = PARAGRAPH_GAP * sum(map(bool, (self._blurb, content.rows, self._note)))
        bottom = self._words_top + (gaps + FOOT if gaps else FOOT + KEY_GAP)
        # One with much to say closes up its lines and drops details, rather than hide the keep.
        prose = len(self._blurb) + len(self._note)
        rows = most_telling(content.rows, (KEEP_TOP - bottom) // CLOSEST_LINE - prose)
        self.content, lines = content._replace(rows=rows), max(1, prose + len(rows))
        spacing = max(CLOSEST_LINE, min(LINE, (KEEP_TOP - bottom) // lines))
        self._line = min(spacing, (CARD_LOWEST - bottom) // lines)
        height = bottom + self._line * (prose + len(rows)) - CARD_TOP
        self.area = pygame.Rect(CARD_LEFT, CARD_TOP, CARD_WIDTH, height)

    def draw(self, canvas: pygame.Surface, hand: Hand) -> None:
        props, content = self._props, self.content
        props.draw_panel(canvas, "sheet", self.area)
        self._draw_head(canvas)
        for control in self.controls:
            draw_card_key(canvas, props, control, hand)
        y = self._draw_lines(canvas, self._blurb, self._words_top, palette.SLATE)
        for row in content.rows:
            y += self._line
            self._draw_row(canvas, row, y)
        y += PARAGRAPH_GAP * bool(content.rows)
        self._draw_lines(
            canvas, self._note, y, palette.WINE if content.is_warning else palette.MOSS
        )

    def _draw_head(self, canvas: pygame.Surface) -> None:
        props, content = self._props, self.content
        props.pictures.sprite("card-head").draw(canvas, CARD_LEFT, CARD_TOP)
        stripe = (CARD_LEFT + 2, BODY_TOP - STRIPE_HEIGHT, CARD_WIDTH - 4, STRIPE_HEIGHT)
        canvas.fill(content.stripe, stripe)
        picture, drop = content.picture
        picture.draw(canvas, CARD_LEFT + 28, CARD_TOP + CARD_HEAD_HEIGHT // 2 + drop)
        title = props.medium.sprite(content.title, palette.WHITE, Align.LEFT)
        title.draw(canvas, HEADING_X, CARD_TOP + 25)
        subtitle = props.text.sprite(content.subtitle, palette.TIN, Align.LEFT)
        subtitle.draw(canvas, HEADING_X, CARD_TOP + 45)
        for star in range(TOP_LEVEL * bool(content.level)):
            x = RIGHT - 3 - STAR_PITCH * (TOP_LEVEL - 1 - star)
            props.pictures.frames("star-small")[star < content.level].draw(canvas, x, CARD_TOP + 17)

    def _draw_lines(self, canvas: pygame.Surface, lines: Sequence[str], y: int, colour: str) -> int:
        for words in lines:
            y += self._line
            self._props.text.sprite(words, colour, Align.LEFT).draw(canvas, LEFT, y)
        return y + PARAGRAPH_GAP * bool(lines)

    def _draw_row(self, canvas: pygame.Surface, row: Row, y: int) -> None:
        """The arrows keep to a column if they can."""
        props, right = self._props, RIGHT
        label = props.text.sprite(row.label, palette.INK, Align.LEFT)
        value = props.small.sprite(row.short_value, palette.INK, Align.RIGHT)
        label.draw(canvas, LEFT, y)
        if row.becomes:
            colour = palette.WINE if row.is_worsened else palette.MOSS
            becomes = props.small.sprite(row.becomes, colour, Align.RIGHT)
            becomes.draw(canvas, RIGHT, y)
            room = INNER_WIDTH - label.width - WORD_GAP - value.width - ARROW_ROOM
            right -= max(becomes.width, min(BECOMES_WIDTH, room)) + ARROW_ROOM
            props.pictures.sprite("becomes").draw(canvas, right + ARROW_ROOM // 2, y - 5)
        value.draw(canvas, right, y)
