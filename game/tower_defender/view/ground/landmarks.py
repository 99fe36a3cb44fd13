"""Where the toyboxes, the keep and a level's own sight stand."""

from typing import NamedTuple

from game.engine.geometry import PICTURE_WIDTH
from game.kit.sprites import Sprite, looped
from game.tower_defender.content.levels.parts import Level
from game.tower_defender.content.tabletops import SIGHTS
from game.tower_defender.rules.board import Board, way_between
from game.tower_defender.view.ground.pieces import Pieces
from game.tower_defender.view.ground.plan import centre_of

HALF_WIDTHS = {"toybox": 40, "keep": 48}
LEAST_HEADROOM = 52


class Landmark(NamedTuple):
    """On the ground, in its own pixels."""

    y: float
    x: float
    name: str
    facing: int

    def sprite(self, pieces: Pieces, cycles: float = 0, *, is_damaged: bool = False) -> Sprite:
        name = "keep-damaged" if is_damaged and self.name == "keep" else self.name
        return looped(pieces.frames(name), cycles).facing(self.facing)


def landmarks_of(board: Board) -> list[Landmark]:
    """From the back to the front. A toybox turns its door to the road."""
    found = {}
    for route in board.routes:
        entrance, onward, keep = route.corners[0], route.corners[1], route.corners[-1]
        found[entrance] = "toybox", way_between(entrance, onward)[0] or 1
        found[keep] = "keep", 1
    return sorted(_in_sight(*centre_of(tile), *found[tile]) for tile in found)


def keep_of(board: Board) -> Landmark:
    return next(landmark for landmark in landmarks_of(board) if landmark.name == "keep")


def sights_of(level: Level) -> list[Landmark]:
    if level.address not in SIGHTS:
        return []
    name, tile = SIGHTS[level.address]
    x, y = centre_of(tile)
    return [Landmark(y, x, name, 1)]


def _in_sight(x: float, y: float, name: str, facing: int) -> Landmark:
    """One on the outermost tiles is drawn inward, though not so far as to uncover its tile."""
    half = HALF_WIDTHS[name]
    return Landmark(max(y, LEAST_HEADROOM), min(max(x, half), PICTURE_WIDTH - half), name, facing)
