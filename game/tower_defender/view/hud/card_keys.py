"""The keys on a card. Each is drawn by what it is for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.layout import slug
from game.tower_defender.rules.commands import Aim, Send, Upgrade
from game.tower_defender.view.hand import Hand
from game.tower_defender.view.hud.controls import (
    INK_ON,
    Control,
    Inspect,
    Intent,
    Zone,
    draw_key,
    draw_worded_key,
)
from game.tower_defender.view.props import Props

KEY_GAP = 3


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


def laid_out(rows: Sequence[KeyRow], left: int, top: int, width: int) -> Iterator[Control]:
    for keys, height, columns in rows:
        pitch = (width + KEY_GAP) // max(columns, len(keys))
        for place, (label, intent, value, paint) in enumerate(keys):
            area = pygame.Rect(left + place * pitch, top, pitch - KEY_GAP, height)
            yield Control(label, area, Zone.CARD, intent, value, paint)
        top += height + KEY_GAP


def draw_card_key(canvas: pygame.Surface, props: Props, control: Control, hand: Hand) -> None:
    match control.intent:
        case Send() | Inspect():
            _draw_peep(canvas, props, control, hand)
        case Upgrade(_, specialisation) if control.value:
            _draw_purchase(canvas, props, control, hand, is_narrow=bool(specialisation))
        case Aim():
            area, y = control.area, draw_key(canvas, props, control, hand)
            props.pictures.sprite("sights").draw(canvas, area.x + 15, y)
            props.small.sprite(control.label, palette.WHITE).draw(canvas, area.centerx + 10, y + 5)
        case _:
            draw_worded_key(canvas, props, control, hand)


def _draw_peep(canvas: pygame.Surface, props: Props, control: Control, hand: Hand) -> None:
    lit = control._replace(paint="teal") if hand.focus == control.label else control
    x, y = control.area.centerx, draw_key(canvas, props, lit, hand)
    if control.value:
        props.small.sprite(control.value, palette.INK).draw(canvas, x, y + 21)
        y -= 8
    props.pictures.sprite(f"token-{slug(control.label)}").draw(canvas, x, y)


def _draw_purchase(
    canvas: pygame.Surface, props: Props, control: Control, hand: Hand, *, is_narrow: bool
) -> None:
    area, y = control.area, draw_key(canvas, props, control, hand)
    colour = INK_ON[control.paint]
    is_dear = control.paint == "sand"
    price = props.small.sprite(control.value, palette.WINE if is_dear else colour, Align.LEFT)
    if is_narrow:
        props.small.sprite(control.label, colour).draw(canvas, area.centerx, y - 2)
        x, y = area.centerx + 8 - price.width // 2, y + 8
    else:
        props.medium.sprite(control.label, colour, Align.LEFT).draw(canvas, area.x + 10, y + 6)
        x = area.right - 10 - price.width
    props.pictures.sprite("coin-small").draw(canvas, x - 9, y)
    price.draw(canvas, x, y + 5)
