"""How hard a wave presses on a defence, by arithmetic. Waves are sized, and maps rated, by it.

Towers deal damage in proportion to the credits spent on them, for as long as a wave is in their
range. The constants are fitted to the toughest waves that a bot's towers held on generated maps.
"""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.pacer import TICKS_PER_SECOND
from game.tower_defender.content.levels.parts import Group
from game.tower_defender.content.peeps import PeepKind
from game.tower_defender.rules.board import Board, Route, Tile

BEST_SITES = 8
IN_RANGE = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if x * x + y * y < 8]
DAMAGE_PER_CREDIT_SECOND, TYPICAL_CREDITS = 0.245, 1000
"""A dearer defence gets a little more from each credit, as its towers help one another."""
PASSAGES = 2.0
"""Towers are strung along the road, so a peep is under fire for longer than one has it in range."""

AWKWARDNESS = {
    "Runner": 1.1,
    "Swarm": 1.1,
    "Brute": 1.2,
    "Armoured": 2.4,
    "Shielded": 1.8,
    "Bearer": 2.2,
    "Medic": 2.8,
    "Splitter": 2.3,
    "Flyer": 1.15,
    "Cloaked": 5,
    "Dasher": 1.5,
    "Boss": 1.8,
    "Captain": 3.8,
    "Queen": 3.5,
}
"""What each point of a peep's health and shield is worth, where it is not as a Walker's is.

The Queen's has a margin besides, since to let her through is to lose.
"""


class Vantage(NamedTuple):
    """What a map gives its defender."""

    cover_tiles: float
    """The road in range of each of the best sites, on the route where there is least."""
    sites: int


def vantage_of(board: Board) -> Vantage:
    covers = [_cover(route) for route in board.routes]
    best = sorted(board.sites, key=lambda site: -sum(cover[site] for cover in covers))[:BEST_SITES]
    least = min(sum(cover[site] for site in best) for cover in covers)
    return Vantage(least / BEST_SITES, len(board.sites))


def bounty_of(kind: PeepKind) -> int:
    return kind.bounty + sum(map(bounty_of, kind.litter))


def income_from(groups: Sequence[Group]) -> int:
    return sum(group.size * bounty_of(group.kind) for group in groups)


def strain_of(groups: Sequence[Group], vantage: Vantage, credits_so_far: int) -> float:
    """At a toughness of 1. A fair defence starts to leak when this passes 1."""
    damage_per_second = 0.0
    for kind, size, gap_ticks, _ in groups:
        passing_seconds = PASSAGES * vantage.cover_tiles / kind.tiles_per_second
        seconds = passing_seconds + (size - 1) * gap_ticks / TICKS_PER_SECOND
        damage_per_second += size * _heft(kind) / seconds
    teamwork = math.sqrt(math.sqrt(credits_so_far / TYPICAL_CREDITS))
    return damage_per_second / (DAMAGE_PER_CREDIT_SECOND * credits_so_far * teamwork)


def _heft(kind: PeepKind) -> float:
    return (kind.health + kind.shield) * AWKWARDNESS.get(kind.name, 1)


def _cover(route: Route) -> Counter[Tile]:
    paces = (route.at(distance) for distance in range(1, int(route.length)))
    return Counter(
        (round(x) + right, round(y) + down) for x, y in paces for right, down in IN_RANGE
    )
