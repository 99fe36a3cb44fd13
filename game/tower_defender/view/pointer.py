"""A gloved hand that shows a newcomer where to go next, and its words above the road."""

import math
from typing import NamedTuple

import pygame

from game.engine.geometry import Point
from game.engine.input import Button, Nav
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.layout import BOARD_TOP, CARD_LEFT, CARD_TOP
from game.tower_defender.view.props import Props

BOB_PIXELS, BOB_TICKS = 4, 48
TOP, HEIGHT, PADDING, GAP, BESIDE = BOARD_TOP + 4, 36, 12, 5, 24
LEFTMOST, RIGHTMOST = 112, CARD_LEFT - 4
"""Between the toybox and the card."""
POINTS_DOWN_BELOW_Y = 160


class Tip(NamedTuple):
    """The fingertip goes to `at`."""

    words: str
    at: Point
    press: Button | Nav | None = None


def draw_words(canvas: pygame.Surface, props: Props, tip: Tip) -> None:
    """They take the prompts' place over the top row of scenery, as near the glove as they can."""
    (x, y), words = tip.at, props.small.sprite(tip.words, palette.LEMON, Align.LEFT)
    legend = props.legend(tip.press) if tip.press else None
    lead = props.prompts.width_of(legend) + GAP if legend else 0
    label = pygame.Rect(0, TOP, lead + words.width + 2 * PADDING, HEIGHT).move_to(centerx=round(x))
    if y < CARD_TOP:
        label.right = round(x) - BESIDE
    label.x = max(LEFTMOST, min(RIGHTMOST - label.width, label.x))
    props.draw_panel(canvas, "pill", label)
    if legend:
        props.prompts.draw_legend(canvas, legend, label.x + PADDING, label.centery, Align.LEFT)
    words.draw(canvas, label.x + PADDING + lead, label.centery + 5)


def draw_glove(canvas: pygame.Surface, props: Props, tip: Tip, ticks: int) -> None:
    """It keeps off the card: it points at its keys from the side, and not at those above it."""
    (x, y), sprite = tip.at, props.pictures.sprite
    bob = BOB_PIXELS * (1 + math.sin(math.tau * ticks / BOB_TICKS))
    if x < CARD_LEFT and y > POINTS_DOWN_BELOW_Y:
        sprite("glove-down").draw(canvas, x, y - bob)
    elif x < CARD_LEFT:
        sprite("glove").draw(canvas, x, y + bob)
    elif y > CARD_TOP:
        sprite("glove-right").draw(canvas, x - bob, y)
