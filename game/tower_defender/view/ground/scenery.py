"""What grows, grazes and lies about on the felt."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import pygame

from game.engine.dice import Dice
from game.engine.geometry import PICTURE_WIDTH
from game.tower_defender.content.layout import TILE
from game.tower_defender.rules.board import Board, Tile
from game.tower_defender.view.ground.pieces import Pieces
from game.tower_defender.view.ground.plan import ROAD_MARKS, centre_of, marked

TREE_SPOTS = ((9, 13), (-9, -1))
BUSH_SPOTS = ((5, 13), (-7, 4))
KEPT_IN_VIEW = ROAD_MARKS + ".EKpts"
OVERHANG = 3
"""How far the corner of a tree's picture, which is empty, may reach over a tile kept in view."""
MOST_CROPPED = 7
"""How much of a tree the top of the picture may cut off."""


class Prop(NamedTuple):
    """Something that stands up. Props sort from the back to the front."""

    y: float
    x: float
    name: str
    frame: int


def scatter_decals(ground: pygame.Surface, pieces: Pieces, board: Board, dice: Dice) -> None:
    tiles = marked(board, "._sb")
    for name, share in pieces.scenery.decals.items():
        for _ in range(round(share * len(tiles))):
            (x, y), decal = centre_of(dice.pick(tiles)), dice.pick(pieces.frames(name))
            stray = (TILE - decal.width) / 2 - 2
            decal.draw(ground, x + dice.between(-stray, stray), y + dice.between(-stray, stray))


def lay_plots(ground: pygame.Surface, pieces: Pieces, board: Board, dice: Dice) -> None:
    plots = marked(board, "p")
    patches = [
        centre_of((x + right / 2, y + down / 2))
        for x, y in plots
        for right, down in product((0, 1), repeat=2)
        if {(x + right, y), (x, y + down), (x + right, y + down)}.issubset(plots)
    ]
    for layer, at in product(pieces.frames("plot"), patches):
        layer.draw(ground, *at)
    crops = pieces.frames("crop")
    first = dice.below(len(crops))
    for x, y in plots:
        crops[(first + x + 2 * y) % len(crops)].draw(ground, *centre_of((x, y)))


def stand_props(ground: pygame.Surface, pieces: Pieces, board: Board, dice: Dice) -> None:
    props = sorted([*_plants(pieces, board, dice), *_oddments(pieces, board, dice)])
    for part, prop in product(("-shadow", ""), props):
        pieces.frames(f"{prop.name}{part}")[prop.frame].draw(ground, prop.x, prop.y)


def _plants(pieces: Pieces, board: Board, dice: Dice) -> Iterator[Prop]:
    """Each is the largest that fits, up to a size that the dice pick."""
    in_view = [_square(tile) for tile in marked(board, KEPT_IN_VIEW)]
    in_view.append(pygame.Rect(-TILE, -MOST_CROPPED - TILE, PICTURE_WIDTH + 2 * TILE, TILE))
    for tile in marked(board, "Tb"):
        (middle, level), way = centre_of(tile), dice.pick((-1, 1))
        is_wood = board.marks[tile] == "T"
        count = 1 + (dice.between(0, 1) < pieces.scenery.crowding)
        for right, down in (TREE_SPOTS if is_wood else BUSH_SPOTS)[:count]:
            x, y = middle + way * right + dice.between(-4, 4), level + down + dice.between(-3, 3)
            low = dice.pick(pieces.scenery.low)
            for name in (dice.pick(pieces.scenery.tall), low) if is_wood else (low,):
                sizes = pieces.frames(name)
                allowed = range(dice.below(3), len(sizes))
                fits = (n for n in allowed if sizes[n].bounds.move(x, y).collidelist(in_view) < 0)
                if (size := next(fits, None)) is not None:
                    yield Prop(y, x, name, size)
                    break


def _oddments(pieces: Pieces, board: Board, dice: Dice) -> Iterator[Prop]:
    """They take their frames in turn, so that neighbours differ."""
    for mark, name in (("t", "toy"), ("s", "animal")):
        frames = len(pieces.frames(name))
        for turn, (x, y) in enumerate(map(centre_of, marked(board, mark))):
            yield Prop(y + 12, x + dice.between(-2, 2), name, turn % frames)


def _square(tile: Tile) -> pygame.Rect:
    return pygame.Rect(tile[0] * TILE, tile[1] * TILE, TILE, TILE).inflate(
        -2 * OVERHANG, -2 * OVERHANG
    )
