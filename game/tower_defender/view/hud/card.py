"""A card: what it says, where its keys lie, and its drawing. It covers only scenery."""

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
    slug,
)
from game.tower_defender.rules.armoury import TOP_LEVEL
from game.tower_defender.rules.commands import Aim, Send, Upgrade
from game.tower_defender.view.hand import Foe, Hand
from game.tower_defender.view.hud.controls import (
    INK_ON,
    Control,
    Inspect,
    Intent,
    Prompt,
    Zone,
    draw_key,
    draw_worded_key,
)
from game.tower_defender.view.props import Props

MARGIN, LINE, PROMPT_LINE, KEY_GAP, FOOT = 9, 17, 31, 3, 8
LEFT, RIGHT = CARD_LEFT + MARGIN, CARD_LEFT + CARD_WIDTH - MARGIN
INNER_WIDTH = RIGHT - LEFT
HEADING_X = CARD_LEFT + 54
BECOMES_WIDTH, ARROW_ROOM, WORD_GAP = 38, 14, 4
STAR_PITCH, STRIPE_HEIGHT = 15, 3


class Row(NamedTuple):
    """A fact, and what the upgrade on offer would make of it."""

    label: str
    value: str
    becomes: str = ""


class Key(NamedTuple):
    """A control that has yet to be given its place."""

    label: str
    intent: Intent
    value: str = ""
    paint: str = "slate"


class KeyRow(NamedTuple):
    """Its keys share the width, as if there were at least `columns` of them."""

    keys: Sequence[Key]
    height: int = 31
    columns: int = 1


class Content(NamedTuple):
    """From the top down."""

    title: str
    subtitle: str
    picture: tuple[Sprite, int]
    """With how far below the middle of the head its origin goes."""
    stripe: str = palette.BRASS
    level: int = 0
    blurb: str = ""
    rows: Sequence[Row] = ()
    note: str = ""
    keys: Sequence[KeyRow] = ()
    prompts: Sequence[Prompt] = ()


class Card:
    """Keys keep to the foot of a card of fixed height, so that they never move under a pointer."""

    def __init__(self, props: Props, content: Content, height: int = 0) -> None:
        self.content = content
        self._props = props
        self._blurb = props.wrapped(content.blurb, INNER_WIDTH)
        self._note = props.wrapped(content.note, INNER_WIDTH)
        lines = len(self._blurb) + len(content.rows) + len(self._note)
        gaps = 3 * sum(map(bool, (self._blurb, content.rows, self._note)))
        below = sum(row.height + KEY_GAP for row in content.keys) + PROMPT_LINE * len(
            content.prompts
        )
        besides = CARD_HEAD_HEIGHT + STRIPE_HEIGHT + gaps + 3 + below + FOOT
        # A card with much to say closes up its lines, rather than hang over the road.
        self._line = min(LINE, (CARD_LOWEST - CARD_TOP - besides) // max(1, lines))
        height = max(height, besides + self._line * lines)
        self.area = pygame.Rect(CARD_LEFT, CARD_TOP, CARD_WIDTH, height)
        self.controls: list[Control] = []
        y = self.area.bottom - FOOT - below + KEY_GAP
        for keys, key_height, columns in content.keys:
            pitch = (INNER_WIDTH + KEY_GAP) // max(columns, len(keys))
            for place, (label, intent, value, paint) in enumerate(keys):
                area = pygame.Rect(LEFT + place * pitch, y, pitch - KEY_GAP, key_height)
                self.controls.append(Control(label, area, Zone.CARD, intent, value, paint))
            y += key_height + KEY_GAP
        self._prompts_top = y

    def draw(self, canvas: pygame.Surface, hand: Hand) -> None:
        props, content = self._props, self.content
        props.draw_panel(canvas, "sheet", self.area)
        self._draw_head(canvas)
        y = self._draw_lines(
            canvas, self._blurb, CARD_TOP + CARD_HEAD_HEIGHT + STRIPE_HEIGHT, palette.SLATE
        )
        for row in content.rows:
            y += self._line
            self._draw_row(canvas, row, y)
        self._draw_lines(canvas, self._note, y + 3 * bool(content.rows), palette.MOSS)
        for control in self.controls:
            self._draw_control(canvas, control, hand)
        for index, prompt in enumerate(content.prompts):
            self._draw_prompt(canvas, prompt, self._prompts_top + 13 + index * PROMPT_LINE)

    def _draw_head(self, canvas: pygame.Surface) -> None:
        props, content = self._props, self.content
        props.pictures.sprite("card-head").draw(canvas, CARD_LEFT, CARD_TOP)
        stripe = (CARD_LEFT + 2, CARD_TOP + CARD_HEAD_HEIGHT, CARD_WIDTH - 4, STRIPE_HEIGHT)
        canvas.fill(content.stripe, stripe)
        picture, drop = content.picture
        picture.draw(canvas, CARD_LEFT + 28, CARD_TOP + CARD_HEAD_HEIGHT // 2 + drop)
        props.medium.sprite(content.title, palette.WHITE, Align.LEFT).draw(
            canvas, HEADING_X, CARD_TOP + 25
        )
        props.text.sprite(content.subtitle, palette.TIN, Align.LEFT).draw(
            canvas, HEADING_X, CARD_TOP + 45
        )
        for star in range(TOP_LEVEL * bool(content.level)):
            x = RIGHT - 3 - STAR_PITCH * (TOP_LEVEL - 1 - star)
            props.pictures.frames("star-small")[star < content.level].draw(canvas, x, CARD_TOP + 17)

    def _draw_lines(self, canvas: pygame.Surface, lines: Sequence[str], y: int, colour: str) -> int:
        for words in lines:
            y += self._line
            self._props.text.sprite(words, colour, Align.LEFT).draw(canvas, LEFT, y)
        return y + 3 * bool(lines)

    def _draw_row(self, canvas: pygame.Surface, row: Row, y: int) -> None:
        """The arrows keep to a column if they can. With no room for both, the old value goes."""
        props, right = self._props, RIGHT
        label = props.text.sprite(row.label, palette.INK, Align.LEFT)
        value = props.small.sprite(row.value, palette.INK, Align.RIGHT)
        label.draw(canvas, LEFT, y)
        if row.becomes:
            becomes = props.small.sprite(row.becomes, palette.MOSS, Align.RIGHT)
            becomes.draw(canvas, RIGHT, y)
            room = INNER_WIDTH - label.width - WORD_GAP - value.width - ARROW_ROOM
            right -= max(becomes.width, min(BECOMES_WIDTH, room)) + ARROW_ROOM
            props.pictures.sprite("becomes").draw(canvas, right + ARROW_ROOM // 2, y - 5)
            if becomes.width > room:
                return
        value.draw(canvas, right, y)

    def _draw_control(self, canvas: pygame.Surface, control: Control, hand: Hand) -> None:
        props, area, sprite = self._props, control.area, self._props.pictures.sprite
        colour = INK_ON.get(control.paint, palette.WHITE)
        match control.intent:
            case Send(name):
                sprite(f"token-{slug(name)}").draw(
                    canvas, area.centerx, draw_key(canvas, props, control, hand)
                )
            case Inspect(Foe(kind)):
                y = draw_key(canvas, props, control, hand)
                sprite(f"token-{slug(kind.name)}").draw(canvas, area.x + 15, y + 1)
                props.small.sprite(control.label, colour, Align.LEFT).draw(
                    canvas, area.x + 36, y + 5
                )
                props.small.sprite(control.value, colour, Align.RIGHT).draw(
                    canvas, area.right - 9, y + 5
                )
            case Upgrade(_, specialisation):
                y = draw_key(canvas, props, control, hand)
                price = props.small.sprite(control.value, colour, Align.LEFT)
                if specialisation:
                    props.small.sprite(control.label, colour).draw(canvas, area.centerx, y - 2)
                    x, y = area.centerx + 8 - price.width // 2, y + 8
                else:
                    props.medium.sprite(control.label, colour, Align.LEFT).draw(
                        canvas, area.x + 10, y + 6
                    )
                    x = area.right - 10 - price.width
                sprite("coin-small").draw(canvas, x - 9, y)
                price.draw(canvas, x, y + 5)
            case Aim():
                y = draw_key(canvas, props, control, hand)
                props.small.sprite(control.label, colour).draw(canvas, area.centerx - 5, y + 5)
                sprite("step").draw(canvas, area.right - 11, y)
            case _:
                draw_worded_key(canvas, props, control, hand)

    def _draw_prompt(self, canvas: pygame.Surface, prompt: Prompt, y: int) -> None:
        prompts, (button, words), x = self._props.prompts, prompt, LEFT
        if button and (legend := prompts.legend(button)):
            x += prompts.draw_legend(canvas, legend, x, y, Align.LEFT) + 6
        self._props.text.sprite(words, palette.INK, Align.LEFT).draw(canvas, x, y + 5)
