"""Step 5: something on every tile that is left, so that felt which looks free is free."""

from game.engine.dice import Dice
from game.tower_defender.rules.board import Tile
from game.tower_defender.rules.generation.plan import (
    CARD_COLUMN,
    Plan,
    beside,
    block,
    is_in_play,
    marked,
    unsettled,
)
from game.tower_defender.rules.generation.sites import MOST_SCARCE_SITES

PLOT_SIZES = ((2, 2), (3, 1), (2, 1), (2, 1))
ODDMENTS = "tstst"
ODDMENT_GAP_TILES = 3
GLADE_PERCENT = 10


def with_decoration(dice: Dice, plan: Plan) -> Plan:
    plan = dict(plan)
    plan |= dict.fromkeys(_plot(dice, plan), "p")
    plan |= dict(zip(_spots_apart(dice, plan), ODDMENTS, strict=False))
    is_overgrown = len(marked(plan, ".")) <= MOST_SCARCE_SITES
    woods, left = set(marked(plan, "T")), unsettled(plan)
    thicket = woods.union(left) if is_overgrown else woods
    for tile in left:
        company = len(thicket.intersection(beside(tile)))
        if not is_in_play(tile):
            plan[tile] = dice.pick("b__" if company else "_")
        else:
            plan[tile] = "T" if company > 1 else "b"
    for tile in sorted(woods):
        if dice.below(100) < GLADE_PERCENT:
            plan[tile] = "b"
    # A tree stands nearly two tiles tall, and would hide a pond behind it.
    banks = {(x + right, y + 1) for x, y in marked(plan, "~") for right in (-1, 0, 1)}
    return plan | {tile: "b" for tile in marked(plan, "T") if tile in banks}


def _in_sight(plan: Plan) -> list[Tile]:
    return [(x, y) for x, y in unsettled(plan) if x < CARD_COLUMN and y > 0]


def _plot(dice: Dice, plan: Plan) -> list[Tile]:
    """Clear of water. Empty if there is no room."""
    taken = {other for tile in marked(plan, "~") for other in beside(tile)}
    room = set(_in_sight(plan)) - taken
    for size in dice.shuffled(PLOT_SIZES):
        if plots := [plot for x, y in sorted(room) if room.issuperset(plot := block(x, y, *size))]:
            return dice.pick(plots)
    return []


def _spots_apart(dice: Dice, plan: Plan) -> list[Tile]:
    """The gaps among the sites come first."""
    sites = set(marked(plan, "."))
    spots: list[Tile] = []
    for x, y in sorted(dice.shuffled(_in_sight(plan)), key=lambda t: sites.isdisjoint(beside(t))):
        if all(abs(x - other[0]) + abs(y - other[1]) >= ODDMENT_GAP_TILES for other in spots):
            spots.append((x, y))
    return spots
