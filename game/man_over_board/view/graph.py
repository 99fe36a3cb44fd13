"""A line graph of speeds, on a panel."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.engine.geometry import Point
from game.kit.text import Align
from game.man_over_board.content import palette
from game.man_over_board.view.props import Props

PLOT = pygame.Rect(-170, -58, 366, 122)
"""From the middle of the panel."""

OVERSAMPLING = 2
"""pygame smooths only thin lines, so the plot is drawn large and shrunk."""

LINE_WIDTH = 3
MARGIN = 2
SCALE_TOPS = (10, 20, 30, 40, 60, 80, 100, 120, 160, 200, 300)


class Line(NamedTuple):
    """Its values are evenly spaced across the plot."""

    name: str
    colour: str
    values: Sequence[float]
    wash: str = ""
    """The colour beneath it, if any."""


class Mark(NamedTuple):
    """A sprite on the horizontal axis, under one of the values."""

    name: str
    sprite: str
    place: int


class Graph:
    """The plot is drawn once."""

    def __init__(
        self, props: Props, lines: Sequence[Line], ends: tuple[str, str], marks: Sequence[Mark] = ()
    ) -> None:
        """`ends` label the left and right of the horizontal axis."""
        self._props = props
        self._lines = lines
        self._ends = ends
        highest = max(value for line in lines for value in line.values)
        self._top = next((top for top in SCALE_TOPS if top >= highest), 2 * math.ceil(highest / 2))
        points = self._points(lines[0].values)
        self._marks = [(mark.sprite, points[mark.place][0]) for mark in marks]
        self._mark_names = {mark.sprite: mark.name for mark in marks}
        self._plot = self._draw_plot()

    def draw(self, canvas: pygame.Surface, x: float, y: float) -> None:
        props, plot = self._props, PLOT.move(x, y)
        props.pictures.sprite("panel").draw(canvas, x, y)
        canvas.blit(self._plot, plot)
        for share in (0, 0.5, 1):
            figure = props.labels.sprite(f"{self._top * share:.0f}", palette.DEEP, Align.RIGHT)
            figure.draw(canvas, plot.left - 5, plot.bottom - share * plot.height + 5)
        for words, align in zip(self._ends, (Align.LEFT, Align.RIGHT), strict=True):
            end = props.labels.sprite(words, palette.DEEP, align)
            end.draw(canvas, plot.left + align.value * plot.width, plot.bottom + 19)
        for sprite, right in self._marks:
            props.pictures.sprite(sprite).draw(canvas, plot.left + right, plot.bottom - 7)
        self._draw_legend(canvas, plot.left, plot.top - 12)

    def _draw_legend(self, canvas: pygame.Surface, x: float, y: float) -> None:
        for line in self._lines:
            canvas.fill(line.wash or palette.CARD, (x, y - 6, 18, 7))
            canvas.fill(line.colour, (x, y - 8, 18, LINE_WIDTH))
            name = self._props.labels.sprite(line.name, palette.ABYSS, Align.LEFT)
            name.draw(canvas, x + 24, y)
            x += name.width + 42
        for sprite, word in self._mark_names.items():
            self._props.pictures.sprite(sprite).draw(canvas, x + 6, y - 6)
            name = self._props.labels.sprite(word, palette.ABYSS, Align.LEFT)
            name.draw(canvas, x + 16, y)
            x += name.width + 30

    def _points(self, values: Sequence[float]) -> list[Point]:
        width, height = PLOT.width - 2 * MARGIN, PLOT.height - 2 * MARGIN
        drawn = values if len(values) > 1 else [*values, *values]
        return [
            (MARGIN + width * index / (len(drawn) - 1), MARGIN + height * (1 - value / self._top))
            for index, value in enumerate(drawn)
        ]

    def _draw_plot(self) -> pygame.Surface:
        large = pygame.Surface((PLOT.width * OVERSAMPLING, PLOT.height * OVERSAMPLING))
        large.fill(palette.CARD)
        paths = [
            [(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in self._points(line.values)]
            for line in self._lines
        ]
        floor = large.height - MARGIN * OVERSAMPLING
        for line, path in zip(self._lines, paths, strict=True):
            if line.wash:
                pygame.draw.polygon(large, line.wash, [*path, (path[-1][0], floor), (0, floor)])
        for y in (MARGIN * OVERSAMPLING, large.height // 2, floor):
            large.fill(palette.CREASE, (0, y - 1, large.width, OVERSAMPLING))
        for line, path in reversed(list(zip(self._lines, paths, strict=True))):
            pygame.draw.lines(large, line.colour, False, path, LINE_WIDTH * OVERSAMPLING)
            for joint in path:
                pygame.draw.circle(large, line.colour, joint, LINE_WIDTH * OVERSAMPLING / 2)
        return pygame.transform.smoothscale(large, PLOT.size)
