"""Where a room has a back wall, and where it is open to the distance."""

import re
from collections.abc import Iterable

from game.small_wiener.content.decor import Wall
from game.small_wiener.content.room import AIR, SCREEN_COLUMNS, TILE
from game.small_wiener.view.scenery.survey import Survey, blocks, dice_for, edges, runs, transposed

WALLED, LINED = "W", "L"

LOW_ROWS = 5
"""A passage no higher than this is always walled."""
NARROWEST_VIEW, NARROWEST_WALL = 7, 3
"""In columns."""

_LOW = re.compile(rf"(?<!\{AIR})\{AIR}{{1,{LOW_ROWS}}}(?!\{AIR})")
_WIDE = "+"


class Backing:
    """In room pixels. `ends` are where a wall meets a view. What is `lined` needs no wall."""

    def __init__(self, survey: Survey, walls: Iterable[Wall], lined: Iterable[Wall] = ()) -> None:
        rows = list(survey.plan)
        for tile, stretches in ((LINED, lined), (WALLED, walls)):
            for left, top, columns, height in stretches:
                for row in range(top, top + height):
                    line, right = rows[row], left + columns
                    rows[row] = line[:left] + line[left:right].replace(AIR, tile) + line[right:]
        self.walls = blocks(rows, WALLED)
        self.openings = blocks(rows, AIR)
        self.ends = list(edges(transposed(rows), WALLED))


def planned_walls(survey: Survey) -> list[Wall]:
    """Each runs from a floor right up to its ceiling, so that none has a top like a ledge."""
    chosen = _walled_columns(survey)
    columns = [
        line.replace(AIR, WALLED) if index in chosen else _LOW.sub(_walled, line)
        for index, line in enumerate(transposed(survey.plan))
    ]
    _absorb_slivers(columns, WALLED, AIR, NARROWEST_WALL)
    _absorb_slivers(columns, AIR, WALLED, NARROWEST_VIEW)
    return [Wall(*(side // TILE for side in bay)) for bay in blocks(transposed(columns), WALLED)]


def _walled(run: re.Match[str]) -> str:
    return WALLED * len(run[0])


def _walled_columns(survey: Survey) -> set[int]:
    """Stretches of wall and of view take turns, and one screen keeps its middle open."""
    dice, count = dice_for(survey.room, "walls"), len(survey.plan[0])
    if count <= SCREEN_COLUMNS:
        reach = 8 + dice.below(4)
        return set(dice.pick((range(reach), range(count - reach, count))))
    chosen: set[int] = set()
    start = dice.pick((0, 0, 40))
    while start < count - NARROWEST_VIEW:
        end = start + 9 + dice.below(5)
        chosen.update(range(start, end))
        start = end + 28 + dice.below(12)
    return chosen


def _absorb_slivers(columns: list[str], tile: str, into: str, narrowest: int) -> None:
    """Changes each upright run of `tile` that is nowhere part of a wide enough stretch."""
    wide = [
        re.sub(f"{re.escape(tile)}{{{narrowest},}}", lambda run: _WIDE * len(run[0]), line)
        for line in transposed(columns)
    ]
    for index, marked in enumerate(transposed(wide)):
        for start, end in runs(columns[index], tile):
            top, bottom, line = start // TILE, end // TILE, columns[index]
            if _WIDE not in marked[top:bottom]:
                columns[index] = line[:top] + into * (bottom - top) + line[bottom:]
