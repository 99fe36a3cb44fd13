"""Moves the focus by where things lie, so that no menu has to list its own neighbours."""

from collections.abc import Sequence

import pygame

from game.engine.input import Nav

_Span = tuple[int, int]


def neighbour(areas: Sequence[pygame.Rect], start: int, way: Nav) -> int:
    """The nearest area that way. At an edge the focus wraps round to the far side."""
    spans = [_spans(area, way) for area in areas]
    (behind_me, ahead_of_me), my_width = spans[start]

    def off_line(index: int) -> int:
        low, high = spans[index][1]
        return max(low - my_width[1] + 1, my_width[0] - high + 1, 0)

    def remoteness(index: int) -> tuple[int, int, int]:
        off_centre = abs(sum(spans[index][1]) - sum(my_width))
        return spans[index][0][0], off_line(index), off_centre

    sideways = way in {Nav.LEFT, Nav.RIGHT}
    # Left and Right keep to their row. Up and Down go to the next row, wherever its items lie.
    others = [i for i in range(len(areas)) if not (sideways and off_line(i))]
    ahead = [i for i in others if spans[i][0][0] >= ahead_of_me]
    behind = [i for i in others if spans[i][0][1] <= behind_me]
    if ahead or behind:
        return min(ahead or behind, key=remoteness)
    return (start + (1 if way in {Nav.DOWN, Nav.RIGHT} else -1)) % len(areas)


def _spans(area: pygame.Rect, way: Nav) -> tuple[_Span, _Span]:
    """The area's extent along the way, growing in its direction, and across it."""
    across, down = (area.left, area.right), (area.top, area.bottom)
    (low, high), other = (across, down) if way in {Nav.LEFT, Nav.RIGHT} else (down, across)
    return ((low, high) if way in {Nav.RIGHT, Nav.DOWN} else (-high, -low)), other
