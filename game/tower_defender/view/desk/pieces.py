"""The things on the desk that can be chosen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.engine.scene import Scene
from game.kit.menu import Action, Item, Look, Menu
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.view.hud.controls import INK_ON, PRESSED_DROP
from game.tower_defender.view.props import Props

Picture = Callable[[pygame.Surface, pygame.Rect, Look], None]

GAP = 5
TALL_KEY = 42


class Piece(Item):
    """Its screen says what it does, and a view how it looks."""

    def __init__(
        self, label: str, area: pygame.Rect, act: Action, picture: Picture, value: str = ""
    ) -> None:
        super().__init__(label, area)
        self._act = act
        self._picture = picture
        self._value = value

    @property
    def value(self) -> str:
        return self._value

    def choose(self) -> Scene | None:
        return self._act()

    def draw(self, canvas: pygame.Surface, look: Look, lowered_by: float) -> None:
        self._picture(canvas, self.area.move(0, lowered_by), look)


class Face(NamedTuple):
    """What is on a key, from the left."""

    words: str
    paint: str = "slate"
    icon: str = ""
    marbles: int | None = None


def key(props: Props, face: Face, area: pygame.Rect, act: Action, label: str = "") -> Piece:
    """It makes no sound of its own, since some keys buy and others only open."""
    value = "" if face.marbles is None else str(face.marbles)
    return Piece(label or face.words, area, act, partial(_draw_key, props, face), value)


def lay_out(menu: Menu, pieces: list[Piece], focus: str) -> None:
    """If no piece has that label any more, the focus stays about where it was."""
    labels = [piece.label for piece in pieces]
    menu.items = pieces
    menu.focus = labels.index(focus) if focus in labels else min(menu.focus, len(labels) - 1)


def _draw_key(
    props: Props, face: Face, canvas: pygame.Surface, area: pygame.Rect, look: Look
) -> None:
    props.draw_panel(canvas, f"key-{face.paint}", area, look)
    colour = INK_ON.get(face.paint, palette.WHITE)
    typeface, baseline = (props.medium, 7) if area.height >= TALL_KEY else (props.small, 5)
    parts = [(props.pictures.sprite(face.icon), 0)] if face.icon else []
    parts.append((typeface.sprite(face.words, colour, Align.LEFT), baseline))
    if face.marbles is not None:
        parts.append((props.pictures.sprite("marble-small"), 0))
        parts.append((typeface.sprite(str(face.marbles), colour, Align.LEFT), baseline))
    x = area.centerx - (sum(sprite.width + GAP for sprite, _ in parts) - GAP) // 2
    y = area.centery - 1 + PRESSED_DROP * (look is Look.PRESSED)
    for sprite, drop in parts:
        sprite.draw(canvas, x - sprite.bounds.left, y + drop)
        x += sprite.width + GAP
