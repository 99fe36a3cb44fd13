"""A boss's words, in a balloon."""

import pygame

from game.engine.geometry import PICTURE_WIDTH, Point
from game.tower_defender.content.layout import BOARD_TOP, CARD_LEFT
from game.tower_defender.content.palette import INK
from game.tower_defender.view.props import Props

HEIGHT, PADDING, BASELINE, GAP, MARGIN = 36, 14, 24, 20, 4
TAIL_OVERLAP = 3
DOWNWARD, UPWARD = 0, 1


def draw_speech(
    props: Props, canvas: pygame.Surface, words: str, feet: Point, speaker_height: int
) -> None:
    """Over the speaker, or beneath one who is too near the bar, and never under the card."""
    (x, y), lettering = map(round, feet), props.medium.sprite(words, INK)
    balloon = pygame.Rect(0, 0, lettering.width + 2 * PADDING, HEIGHT)
    balloon.midbottom = x, y - speaker_height - GAP
    tail, tail_y = DOWNWARD, balloon.bottom - TAIL_OVERLAP
    if balloon.top < BOARD_TOP + MARGIN:
        balloon.top = y + GAP
        tail, tail_y = UPWARD, balloon.top + 1
    right = CARD_LEFT if x < CARD_LEFT - GAP else PICTURE_WIDTH
    balloon.left = max(MARGIN, min(balloon.left, right - MARGIN - balloon.width))
    props.draw_panel(canvas, "sheet", balloon)
    props.pictures.frames("speech-tail")[tail].draw(canvas, x, tail_y)
    lettering.draw(canvas, balloon.centerx, balloon.top + BASELINE)
