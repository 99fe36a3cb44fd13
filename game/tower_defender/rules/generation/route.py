"""Step 1: where the roads go, as walks on a coarse lattice that knows nothing of tiles."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from game.engine.dice import Dice
from game.tower_defender.rules.board import WAYS

Node = tuple[int, int]
Walk = tuple[Node, ...]

ENTRANCE_COLUMN = -1
LATTICES = ((4, 3), (5, 3), (5, 3), (6, 3), (4, 4), (5, 4))
"""Columns and rows. A keep can stand among the roads only where there are three rows."""
SKETCHES = 14
FEWEST_NODES, MOST_NODES = 10, 17
MOST_NODES_SAVED = 2
"""By taking a branch. Any more, and half of the peeps would pass most of the towers by."""
MISSING_TWIST_NODES = 5
"""A sketch without the twist that was wanted is as bad as one this far from the right length."""


class Twist(Enum):
    """What sets a layout apart."""

    NONE = auto()
    CROSSING = auto()
    FORK = auto()
    SECOND_ENTRANCE = auto()


class Layout(NamedTuple):
    """Entrances lie just left of the lattice. The keep is in it, or right of its last corner."""

    columns: int
    rows: int
    main: Walk
    branch: Walk = ()
    """From a fork or a second entrance, to where it joins the main road."""


def layout(dice: Dice) -> Layout:
    """The best of a few sketches, every one of which reaches the keep."""
    columns, rows = dice.pick(LATTICES)
    twist = dice.pick(list(Twist))
    wanted_nodes = FEWEST_NODES + dice.below(MOST_NODES - FEWEST_NODES + 1)
    keep = columns, rows - 1
    if rows == 3 and dice.below(5) < 2:
        keep = columns - 1 - dice.below(2), 1 + dice.below(2)

    def fault(sketch: Layout) -> tuple[bool, int]:
        has_twist = sketch.branch or _crossings(sketch.main)
        is_plain = twist is not Twist.NONE and not has_twist
        off_by = abs(len(sketch.main) - wanted_nodes) + MISSING_TWIST_NODES * is_plain
        return len(sketch.main) < FEWEST_NODES, off_by

    return min((_sketch(dice, columns, rows, keep, twist) for _ in range(SKETCHES)), key=fault)


def _sketch(dice: Dice, columns: int, rows: int, keep: Node, twist: Twist) -> Layout:
    lattice = [(column, row) for column in range(columns) for row in range(rows)]
    row, gate = dice.below(rows), (keep[0] - 1, keep[1])
    start = (ENTRANCE_COLUMN, row), (0, row)
    free = set(lattice) - {keep, *start}
    main = (*_wander(dice, start, free, {gate}, may_cross=twist is Twist.CROSSING), keep)
    free = set(lattice) - set(main)
    branches = {Twist.FORK: _fork, Twist.SECOND_ENTRANCE: _second_entrance}
    branch = branches[twist](dice, main, free) if twist in branches else ()
    return Layout(columns, rows, main, branch)


def _fork(dice: Dice, main: Walk, free: set[Node]) -> Walk:
    place = 1 + dice.below(len(main) // 2)
    (x, y), (next_x, next_y) = main[place : place + 2]
    # Two roads that part back to back would each be read as a fork from the other.
    behind = 2 * x - next_x, 2 * y - next_y
    branch = _wander(dice, ((x, y),), free - {behind}, main[place + 2 : -1])
    return branch if branch and _is_fair(branch, main.index(branch[-1]) - place) else ()


def _second_entrance(dice: Dice, main: Walk, free: set[Node]) -> Walk:
    """Toyboxes are tall, so there is a row between the two."""
    doors = [node for node in sorted(free) if node[0] == 0 and abs(node[1] - main[0][1]) > 1]
    if not doors:
        return ()
    door = dice.pick(doors)
    start = (ENTRANCE_COLUMN, door[1]), door
    branch = _wander(dice, start, free - {door}, main[2:-3])
    return branch if branch and _is_fair(branch, main.index(branch[-1])) else ()


def _is_fair(branch: Walk, main_steps: int) -> bool:
    return len(branch) > 3 and abs(len(branch) - 1 - main_steps) <= MOST_NODES_SAVED


def _wander(
    dice: Dice, walk: Walk, free: set[Node], goals: Collection[Node], *, may_cross: bool = False
) -> Walk:
    """A depth-first search that uses up `free`, so it ends. Empty if no goal can be reached."""
    x, y = walk[-1]
    for right, down in dice.shuffled(list(WAYS.values())):
        onward: Walk = ((x + right, y + down),)
        if may_cross and (x + right + down, y + down + right) in _straight_past(walk, onward[0]):
            onward += ((x + 2 * right, y + 2 * down),)
        if onward[-1] in goals:
            return walk + onward
        if onward[-1] in free:
            free.remove(onward[-1])
            if found := _wander(dice, walk + onward, free, goals, may_cross=may_cross):
                return found
    return ()


def _straight_past(walk: Walk, node: Node) -> set[Node]:
    """The nodes on either side of it, if the walk goes straight through it."""
    if node not in walk[1:-1]:
        return set()
    before, after = walk[walk.index(node) - 1], walk[walk.index(node) + 1]
    return {before, after} if before[0] == after[0] or before[1] == after[1] else set()


def _crossings(walk: Walk) -> int:
    return len(walk) - len(set(walk))
