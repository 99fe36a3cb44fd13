"""The Levels page: maps in their frames, and a note on the one in focus."""

from functools import cache
from typing import NamedTuple

import pygame

from game.kit.menu import Look
from game.kit.sprites import Sprite
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.difficulties import Difficulty
from game.tower_defender.content.layout import slug
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.view.desk.backdrop import LEFT
from game.tower_defender.view.desk.lettering import Lettering
from game.tower_defender.view.previews import SMALL
from game.tower_defender.view.props import Props

COLUMNS, CELLS = 3, 6
TOP, SIZE, PITCH, MARGIN = 70, (296, 200), (312, 212), 16
NAME_Y, FOOT_Y, MEDAL_PITCH, LIFT = 156, 176, 28, 3
TOKENS_A_ROW, TOKEN_PITCH = 8, 33
VEIL_OPACITY = 150


class Poster(NamedTuple):
    """All that is shown of one map."""

    level: Level
    name: str
    heading: str
    about: str
    stars: int | None = None
    """None where there are none to win."""
    medals: tuple[Difficulty, ...] = ()
    rating: int = 0
    remark: str = ""
    battle: str = ""
    """Where its unfinished battle is, if it has one."""
    is_locked: bool = False
    icon: str = ""


def cell(place: int) -> pygame.Rect:
    row, column = divmod(place, COLUMNS)
    return pygame.Rect((LEFT + column * PITCH[0], TOP + row * PITCH[1]), SIZE)


def frame_in(area: pygame.Rect) -> pygame.Rect:
    return pygame.Rect((area.x + MARGIN, area.y + MARGIN), SMALL)


def draw_poster(
    props: Props, poster: Poster, canvas: pygame.Surface, area: pygame.Rect, look: Look
) -> None:
    write, is_in_focus = Lettering(props, canvas), look is not Look.IDLE
    if is_in_focus:
        props.draw_panel(canvas, "key-brass", area.inflate(2 * LIFT, 2 * LIFT), Look.FOCUSED)
    props.draw_panel(canvas, "sheet", area)
    frame = frame_in(area)
    props.previews.draw(canvas, poster.level, frame)
    props.draw_panel(canvas, "frame", frame, is_in_focus)
    colour = palette.SLATE if poster.is_locked else palette.INK
    if poster.icon:
        write.icon(poster.icon, frame.left + 10, area.y + NAME_Y - 7)
    write.heading(poster.name, frame.left + (29 if poster.icon else -4), area.y + NAME_Y, colour)
    y = area.y + FOOT_Y
    if poster.is_locked:
        _veil().draw(canvas, *frame.topleft)
        write.icon("padlock-large", *frame.center)
    if poster.stars is None:
        write.line(poster.remark, frame.left - 4, y + 6)
    else:
        write.stars(poster.stars, frame.left + 5, y)
    for place, medal in enumerate(reversed(poster.medals)):
        write.icon(f"medal-{medal}", frame.right - 8 - place * MEDAL_PITCH, y)
    if poster.rating:
        write.label("Challenge", frame.right - 112, y + 6, palette.SLATE, Align.RIGHT)
        write.rating(poster.rating, frame.right - 96, y)
    if poster.battle:
        write.icon("bookmark", frame.right - 22, frame.top + 8)


def draw_note(props: Props, poster: Poster, canvas: pygame.Surface, first_free_cell: int) -> None:
    write, area = Lettering(props, canvas), cell(first_free_cell).union(cell(CELLS - 1))
    props.draw_panel(canvas, "pill", area)
    inside = area.inflate(-2 * MARGIN, 0)
    write.heading(poster.heading, inside.x, area.y + 30, palette.LEMON)
    if poster.battle:
        waiting = poster.battle.capitalize()
        write.label(waiting, inside.right, area.y + 29, palette.BLUSH, Align.RIGHT)
    write.paragraph(poster.about, inside.move(0, 54), palette.WHITE)
    peeps = () if poster.is_locked else poster.level.peeps
    last_row = (len(peeps) - 1) // TOKENS_A_ROW
    for place, kind in enumerate(peeps):
        row, column = divmod(place, TOKENS_A_ROW)
        y = area.bottom - 25 - (last_row - row) * TOKEN_PITCH
        write.icon(f"token-{slug(kind.name)}", inside.x + 15 + column * TOKEN_PITCH, y)


@cache
def _veil() -> Sprite:
    def pixels() -> pygame.Surface:
        surface = pygame.Surface(SMALL, pygame.SRCALPHA)
        surface.fill((*pygame.Color(palette.INK)[:3], VEIL_OPACITY))
        return surface

    return Sprite(pixels, (0, 0, *SMALL))
