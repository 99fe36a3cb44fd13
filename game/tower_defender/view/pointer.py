"""A gloved hand with a few words, which shows a newcomer where to go next."""

import math
from typing import NamedTuple

import pygame

from game.engine.geometry import PICTURE_WIDTH, Point
from game.engine.input import Button, Nav
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.view.props import Props

BOB_PIXELS, BOB_TICKS = 4, 48
HEIGHT, PADDING, GAP, CUFF, BESIDE, EDGE = 38, 12, 5, 34, 32, 8
POINTS_DOWN_BELOW_Y = 160


class Tip(NamedTuple):
    """The fingertip goes to `at`."""

    words: str
    at: Point
    press: Button | Nav | None = None


def draw_tip(canvas: pygame.Surface, props: Props, tip: Tip, ticks: int) -> None:
    (x, y), way = tip.at, -1 if tip.at[1] > POINTS_DOWN_BELOW_Y else 1
    bob = BOB_PIXELS * (1 + math.sin(math.tau * ticks / BOB_TICKS))
    words = props.small.sprite(tip.words, palette.WHITE, Align.LEFT)
    legend = props.prompts.legend(tip.press) if tip.press else None
    lead = props.prompts.width_of(legend) + GAP if legend else 0
    label = pygame.Rect(x + BESIDE, 0, lead + words.width + 2 * PADDING, HEIGHT)
    label.centery = round(y + way * CUFF)
    if label.right > PICTURE_WIDTH - EDGE:
        label.right = round(x) - BESIDE // 2
    props.draw_panel(canvas, "pill", label)
    if legend:
        props.prompts.draw_legend(canvas, legend, label.x + PADDING, label.centery, Align.LEFT)
    words.draw(canvas, label.x + PADDING + lead, label.centery + 5)
    props.pictures.sprite("glove-down" if way < 0 else "glove").draw(canvas, x, y + way * bob)
