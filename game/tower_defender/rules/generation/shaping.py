"""Step 2: from a lattice to tiles.

Each line of the lattice is given a band of tiles, with a tile between bands, and each straight
slides to its own place in its band. So roads look unruled, yet never touch or bend too sharply.
"""

from itertools import pairwise

from game.engine.dice import Dice
from game.tower_defender.rules.board import WAYS, Tile, way_between
from game.tower_defender.rules.generation.plan import Plan, block, is_on_map
from game.tower_defender.rules.generation.route import ENTRANCE_COLUMN, Layout, Node

Band = tuple[int, ...]

ACROSS, DOWN = 0, 1
ENTRANCE_X, CORNER_KEEP = 1, (22, 8)
FIRST_X, LAST_X = 4, 17
HIGHEST_ENTRANCE_Y = 2
ROW_BANDS: dict[int, tuple[tuple[Band, ...], ...]] = {
    3: (((2,), (4, 5, 6), (8,)), ((2, 3), (5,), (7, 8)), ((1, 2), (4, 5), (7, 8))),
    4: (((2,), (4,), (6,), (8,)), ((1, 2), (4,), (6,), (8,))),
}
ROW_BANDS_ROUND_A_KEEP: tuple[Band, ...] = ((1, 2), (5,), (8,))
"""Its spire would hide a road two tiles above it."""

_ARROWS = {way: arrow for arrow, way in WAYS.items()}


def roads(dice: Dice, layout: Layout) -> Plan:
    """With the entrances, the keep, and the bare felt that they stand on."""
    tile_of = _tiles(dice, layout)
    plan: Plan = {}
    for walk in (layout.branch, layout.main):
        for start, end in pairwise(tile_of[node] for node in walk):
            right, down = way = way_between(start, end)
            for step in range(abs(end[0] - start[0]) + abs(end[1] - start[1])):
                plan[start[0] + right * step, start[1] + down * step] = _ARROWS[way]
    plan |= {tile_of[node]: "+" for node in layout.main if layout.main.count(node) > 1}
    x, y = tile_of[layout.main[-1]]
    plan[x, y] = "K"
    felt = block(x - 1, y - 2, 3, 3)
    for node, (x, y) in tile_of.items():
        if node[ACROSS] == ENTRANCE_COLUMN:
            plan[x, y] = "E"
            felt += [*block(x - 1, y - 1, 3, 2), (x, y + 1)]
    return dict.fromkeys(filter(is_on_map, felt), "_") | plan


def _tiles(dice: Dice, layout: Layout) -> dict[Node, Tile]:
    is_keep_in_corner = layout.main[-1][ACROSS] == layout.columns
    column_bands = {
        ENTRANCE_COLUMN: (ENTRANCE_X,),
        **dict(enumerate(_column_bands(dice, layout.columns))),
        layout.columns: (CORNER_KEEP[ACROSS],),
    }
    row_bands = dice.pick(ROW_BANDS[layout.rows]) if is_keep_in_corner else ROW_BANDS_ROUND_A_KEEP
    xs: dict[Node, int] = {}
    ys: dict[Node, int] = {}
    for straight in _straights(layout, DOWN):
        xs |= dict.fromkeys(straight, dice.pick(column_bands[straight[0][ACROSS]]))
    for straight in _straights(layout, ACROSS):
        y = dice.pick(row_bands[straight[0][DOWN]])
        if straight[0][ACROSS] == ENTRANCE_COLUMN:
            y = max(y, HIGHEST_ENTRANCE_Y)
        if straight[-1][ACROSS] == layout.columns:
            y = CORNER_KEEP[DOWN]
        ys |= dict.fromkeys(straight, y)
    return {node: (xs[node], ys[node]) for node in xs}


def _column_bands(dice: Dice, columns: int) -> list[Band]:
    """The tiles that are to spare widen bands at random."""
    widths = [1] * columns
    for _ in range(LAST_X - FIRST_X - 2 * (columns - 1)):
        widths[dice.below(columns)] += 1
    bands, left = [], FIRST_X
    for width in widths:
        bands.append(tuple(range(left, left + width)))
        left += width + 1
    return bands


def _straights(layout: Layout, axis: int) -> list[list[Node]]:
    """Every node, among those that a road joins to it along that axis, from the left or top."""
    links = {frozenset(link) for walk in (layout.main, layout.branch) for link in pairwise(walk)}
    straights: list[list[Node]] = []
    for node in sorted({*layout.main, *layout.branch}, key=lambda n: (n[1 - axis], n[axis])):
        last = straights[-1][-1] if straights else node
        if last[1 - axis] == node[1 - axis] and frozenset((last, node)) in links:
            straights[-1].append(node)
        else:
            straights.append([node])
    return straights
