"""The desk itself, with a page's name and the player's purse on its upper rail."""

import pygame

from game.kit.text import Align
from game.tower_defender.career.standing import Standing
from game.tower_defender.content import palette
from game.tower_defender.view.desk.lettering import Lettering
from game.tower_defender.view.props import Props

LEFT, RIGHT = 20, 940
TITLE_BASELINE = 40
STARS, MARBLES = pygame.Rect(742, 14, 72, 28), pygame.Rect(820, 14, 86, 28)
"""The corner beyond belongs to the page's fullscreen button."""
TAB_TOP, TAB_HEIGHT = 10, 36
FOOT_TOP, FOOT_HEIGHT, FOOT_KEY_WIDTH, KEY_GAP = 501, 35, 124, 8


def draw_desk(canvas: pygame.Surface, props: Props, title: str, standing: Standing) -> None:
    write = Lettering(props, canvas)
    props.pictures.sprite("desk").draw(canvas)
    props.large.sprite(title, palette.WHITE, Align.LEFT).draw(canvas, LEFT, TITLE_BASELINE)
    for area, count in ((STARS, standing.star_count), (MARBLES, standing.marbles)):
        props.draw_panel(canvas, "well", area)
        write.heading(str(count), area.x + 33, area.bottom - 6, palette.WHITE)
    write.icon("star-small", STARS.x + 17, STARS.centery, frame=1)
    write.icon("marble", MARBLES.x + 16, MARBLES.centery)


def foot_key(place: int) -> pygame.Rect:
    """From the left of the lower rail or, if negative, from its right."""
    pitch = FOOT_KEY_WIDTH + KEY_GAP
    x = LEFT + place * pitch if place >= 0 else RIGHT + KEY_GAP + place * pitch
    return pygame.Rect(x, FOOT_TOP, FOOT_KEY_WIDTH, FOOT_HEIGHT)


def first_tab(left: int, width: int) -> pygame.Rect:
    return pygame.Rect(left, TAB_TOP, width, TAB_HEIGHT)
