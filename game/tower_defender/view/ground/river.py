"""Rivers and ponds, and the bridges over them."""

import pygame

from game.engine.dice import Dice
from game.tower_defender.rules.board import Board
from game.tower_defender.view.ground.pieces import Pieces
from game.tower_defender.view.ground.plan import centre_of, dab
from game.tower_defender.view.ground.waterways import bridges, waters_of

BANK_FROM_MIDDLE = 22.5
PACES_PER_TRIM, PACES_PER_RIPPLE = 2, 7


def lay_water(ground: pygame.Surface, pieces: Pieces, board: Board, dice: Dice) -> None:
    reaches, shores, ponds = waters_of(board)
    steps = [step for course in (*reaches, *shores) for step in course]
    places = [at for at, _ in steps]
    dab(ground, pieces.frames("river-shade"), places)
    trims = pieces.frames("river-trim")
    for (x, y), (right, down) in steps[::PACES_PER_TRIM]:
        for aside in (-BANK_FROM_MIDDLE, BANK_FROM_MIDDLE):
            trim = trims[int(x * y + aside) % len(trims)]
            trim.draw(ground, x - down * aside, y + right * aside)
    for layer in ("bank", "brink", "deep", "shallow"):
        dab(ground, pieces.frames(f"river-{layer}"), places)
    dab(ground, pieces.frames("river-gleam"), (at for reach in reaches for at, _ in reach))
    for at in ponds:
        pieces.sprite("pond").draw(ground, *at)
    for x, y in (*places[::PACES_PER_RIPPLE], *ponds):
        ripple = dice.pick(pieces.frames("ripple"))
        ripple.draw(ground, x + dice.between(-5, 7), y + dice.between(-6, 9))


def lay_bridges(ground: pygame.Surface, pieces: Pieces, board: Board) -> None:
    for tile, way in bridges(board).items():
        pieces.sprite(f"bridge-{way}").draw(ground, *centre_of(tile))
