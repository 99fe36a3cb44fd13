"""The page before a battle: its map, its peeps, the difficulty and the towers to take."""

from typing import NamedTuple

import pygame

from game.kit.menu import Look
from game.kit.text import Align
from game.tower_defender.content import palette
from game.tower_defender.content.difficulties import Difficulty
from game.tower_defender.content.layout import slug
from game.tower_defender.content.levels.parts import MOST_IN_STOCK, Level
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.view.desk.backdrop import LEFT, RIGHT
from game.tower_defender.view.desk.lettering import Lettering
from game.tower_defender.view.desk.slots import slot_area
from game.tower_defender.view.hud.controls import INK_ON, PRESSED_DROP
from game.tower_defender.view.previews import LARGE
from game.tower_defender.view.props import Props

MAP = pygame.Rect((LEFT + 6, 72), LARGE)
SHEET, NOTE = pygame.Rect(428, 65, RIGHT - 428, 174), pygame.Rect(LEFT, 437, RIGHT - LEFT, 53)
PROBLEM = pygame.Rect(SHEET.x + 14, SHEET.y + 24, SHEET.width - 28, 0)
TOKEN_TOP, TOKEN_SIZE, TOKEN_PITCH = 121, 32, 40
DIFFICULTY_TOP, DIFFICULTY_SIZE, DIFFICULTY_PITCH = 166, (156, 58), 164
COUNT_BASELINE, SLOTS_TOP, SLOT_COLUMNS, SLOT_PITCH = 262, 273, 11, (84, 80)
RATING_X, RAIL_Y = 612, 28


class Note(NamedTuple):
    """The two lines at the foot."""

    subject: str
    about: str
    more: str = ""
    is_warning: bool = False


def token_area(place: int, count: int) -> pygame.Rect:
    pitch = min(TOKEN_PITCH, PROBLEM.width // count)
    return pygame.Rect(PROBLEM.x + place * pitch, TOKEN_TOP, TOKEN_SIZE, TOKEN_SIZE + 2)


def difficulty_area(place: int) -> pygame.Rect:
    return pygame.Rect((PROBLEM.x + place * DIFFICULTY_PITCH, DIFFICULTY_TOP), DIFFICULTY_SIZE)


def tower_area(place: int) -> pygame.Rect:
    return slot_area(LEFT, SLOTS_TOP, place, SLOT_COLUMNS, SLOT_PITCH)


def draw_page(
    props: Props, canvas: pygame.Surface, level: Level, rating: int, packed: int, note: Note
) -> None:
    write = Lettering(props, canvas)
    if rating:
        write.label("Challenge", RATING_X - 18, RAIL_Y + 6, palette.SAND, Align.RIGHT)
        write.rating(rating, RATING_X, RAIL_Y)
    props.previews.draw(canvas, level, MAP)
    props.previews.prepare_battle(level)
    props.draw_panel(canvas, "frame", MAP)
    props.draw_panel(canvas, "sheet", SHEET)
    write.paragraph(level.problem, PROBLEM, palette.INK)
    count = f"Towers to take: {packed} of {MOST_IN_STOCK}"
    write.label(count, LEFT + 12, COUNT_BASELINE, palette.WHITE)
    waves = "Endless waves" if level.is_endless else f"{len(level.waves)} waves"
    terms = f"{waves}, {level.credits} credits, {level.lives} lives"
    write.label(terms, RIGHT - 16, COUNT_BASELINE, palette.SAND, Align.RIGHT)
    props.draw_panel(canvas, "sheet", NOTE)
    x = NOTE.x + 14
    write.line(note.about, x + write.label(note.subject, x, NOTE.y + 22) + 8, NOTE.y + 22)
    if note.is_warning:
        write.icon("warning", x + 9, NOTE.y + 36)
    colour = palette.WINE if note.is_warning else palette.MOSS
    write.line(note.more, x + 25 * note.is_warning, NOTE.y + 42, colour)


def draw_token(
    props: Props, kind: PeepKind, canvas: pygame.Surface, area: pygame.Rect, look: Look
) -> None:
    if look is not Look.IDLE:
        props.draw_panel(canvas, "key-teal", area.inflate(2, 4), Look.FOCUSED)
    props.pictures.sprite(f"token-{slug(kind.name)}").draw(canvas, area.centerx, area.centery - 1)


class Grade(NamedTuple):
    """A difficulty, and the best that has been done at it."""

    difficulty: Difficulty
    is_chosen: bool
    stars: int
    best_wave: int | None = None


def draw_grade(
    props: Props, grade: Grade, canvas: pygame.Surface, area: pygame.Rect, look: Look
) -> None:
    write, paint = Lettering(props, canvas), "brass" if grade.is_chosen else "slate"
    props.draw_panel(canvas, f"key-{paint}", area, look)
    x, y = area.x + 46, area.centery - 2 + PRESSED_DROP * (look is Look.PRESSED)
    colour = INK_ON.get(paint, palette.WHITE)
    write.icon(f"medal-{grade.difficulty}", area.x + 24, y)
    write.heading(grade.difficulty.capitalize(), x, y - 3, colour)
    if grade.is_chosen:
        write.icon("tick", area.right - 17, y - 9)
    if grade.best_wave is None:
        props.draw_panel(canvas, "star-plate", pygame.Rect(x - 2, y + 2, 66, 24))
        write.stars(grade.stars, x + 12, y + 14)
    else:
        write.label(f"Best: {grade.best_wave or 'none'}", x, y + 18, colour)
