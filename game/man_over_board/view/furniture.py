"""The paper pieces that several screens share: the sheet, tiles, labels and key prompts."""

from collections.abc import Iterable

import pygame

from game.engine.geometry import CENTRE_X, Point
from game.engine.input import Nav
from game.kit.choice import Choice
from game.kit.easing import mix, overshoot
from game.kit.menu import Menu
from game.kit.text import Align
from game.man_over_board.coach.figures import Figures
from game.man_over_board.content import palette
from game.man_over_board.view.props import Props

SHEET_Y = 270
SHEET_LEFT, SHEET_RIGHT = 56, 904
SHEET_DROP_TICKS = 16
FOOTER_Y = SHEET_Y + 217
FOOTER_PITCH, FOOTER_WIDTH = 160, 882

CHIP_PADDING = 24


def written_figures(figures: Figures) -> dict[str, str]:
    # Only a run without a miss may say 100%.
    accuracy = 100 if figures.accuracy == 100 else min(99, figures.accuracy)
    return {
        "WPM": f"{figures.wpm:.0f}",
        "Raw WPM": f"{figures.raw:.0f}",
        "Accuracy": f"{accuracy:.0f}%",
        "Consistency": f"{figures.consistency:.0f}%",
    }


def sheet_drop(ticks_open: int) -> float:
    """How far below its resting place the sheet is: it drops in from above."""
    return mix(-540, 0, overshoot(ticks_open / SHEET_DROP_TICKS))


def footer_places(count: int) -> list[tuple[int, int]]:
    pitch = min(FOOTER_PITCH, FOOTER_WIDTH // count)
    return [(CENTRE_X + (2 * n + 1 - count) * pitch // 2, FOOTER_Y) for n in range(count)]


def draw_sheet(canvas: pygame.Surface, props: Props, heading: str, drop: float = 0) -> None:
    y = SHEET_Y + drop
    props.pictures.sprite("sheet").draw(canvas, CENTRE_X, y)
    props.medium.sprite(heading, palette.ABYSS).draw(canvas, CENTRE_X - 2, y - 213)
    props.medium.sprite(heading, palette.CREAM).draw(canvas, CENTRE_X, y - 215)


def draw_ruling(canvas: pygame.Surface, first_baseline: float, pitch: int, lines: int) -> None:
    """Every other line of a page is tinted, whether or not anything is written on it."""
    for line in range(0, lines, 2):
        top = first_baseline + line * pitch - pitch / 2 - 6
        canvas.fill(palette.CARD, (SHEET_LEFT, top, SHEET_RIGHT - SHEET_LEFT, pitch))


def draw_tile(
    canvas: pygame.Surface, props: Props, figure: str, caption: str, x: float, y: float
) -> None:
    props.pictures.sprite("tile").draw(canvas, x, y)
    props.medium.sprite(figure, palette.ABYSS).draw(canvas, x, y + 2)
    props.labels.sprite(caption, palette.DEEP).draw(canvas, x, y + 26)


def draw_figures(
    canvas: pygame.Surface, props: Props, figures: Figures, places: Iterable[Point]
) -> None:
    for (name, figure), (x, y) in zip(written_figures(figures).items(), places, strict=True):
        draw_tile(canvas, props, figure, name, x, y)


def draw_chip(
    canvas: pygame.Surface,
    props: Props,
    words: str,
    x: float,
    y: float,
    align: Align = Align.CENTRE,
    colour: str = palette.ABYSS,
) -> None:
    """A label just wide enough for its words."""
    text, chips = props.labels.sprite(words, colour), props.pictures.frames("chip")
    chip = next((chip for chip in chips if chip.width >= text.width + CHIP_PADDING), chips[-1])
    centre = x + (0.5 - align.value) * chip.width
    chip.draw(canvas, centre, y)
    text.draw(canvas, centre, y + 6)


def draw_key(canvas: pygame.Surface, props: Props, key: str, x: float, y: float) -> None:
    props.pictures.sprite("key-cap").draw(canvas, x, y)
    props.labels.sprite(key, palette.ABYSS).draw(canvas, x, y + 6)


def draw_menu(canvas: pygame.Surface, props: Props, menu: Menu, drop: float = 0) -> None:
    """What to press hangs from the button that it would choose."""
    menu.draw(canvas, drop)
    if isinstance(menu.focused, Choice):
        focused = menu.focused.area
        props.prompts.draw(canvas, Nav.CONFIRM, focused.right - 24, focused.bottom + 7 + drop)
