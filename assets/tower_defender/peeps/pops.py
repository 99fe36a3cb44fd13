"""A peep's end: a star, and its works flying out."""

import random
from typing import NamedTuple

from assets.bakery.recipes import Bounds, Sprite
from assets.bakery.shapes import cog, spokes, star
from assets.bakery.svg import circle, ellipse, line, placed, shape
from assets.tower_defender.enamel import CREAM, TIN, Enamel, domed, flat, inked, unlined, wire
from assets.tower_defender.peeps.parts import key
from assets.tower_defender.peeps.pose import Costume, Pose
from assets.tower_defender.peeps.rig import shadow
from game.tower_defender.content import palette
from game.tower_defender.content.layout import slug

BOUNDS = Bounds(-80, -104, 160, 128)
STAR_RADII = (14, 20, 18, 11)
FLASH_FRAMES = 2
PIECE_SIZES = (0, 0.85, 1, 1, 1, 1, 1, 1, 0.75, 0.4)
"""One for each frame. The first is the flash alone."""
BOUNCE_HEIGHT, BOUNCE_TIME = 4.5, 0.3
WRECKAGE_FLIGHTS = ((-38, 5, 6, 0.56, -330), (20, -9, 17, 0.67, 420), (39, 4, 5, 0.56, 400))

SPRING = wire("M-6 0-4-2.6-2.4 2.6-.4-2.6 1.2 2.6 3.2-2.6 5 1.5", palette.TIN, 1.1)
COG = flat(cog((0, 0), 4.4, 6), TIN) + unlined(circle((0, 0), 1.3, palette.INK))


class Piece(NamedTuple):
    """Something thrown out, which lands, bounces once and shrinks away."""

    drawing: str
    across: float
    depth: float
    """How far down the picture it comes to rest."""
    arc: float
    lands_at: float
    """As a share of the whole pop."""
    spin: float


def pop(name: str, costume: Costume) -> Sprite:
    size = costume.scale**0.8
    chest = costume.gait(Pose()).height * costume.scale / size
    pieces = _pieces(costume, random.Random(name))
    frames = []
    for frame, piece_size in enumerate(PIECE_SIZES):
        time = frame / (len(PIECE_SIZES) - 1)
        flying = [_thrown(piece, time, chest, piece_size, size) for piece in pieces if piece_size]
        burst = placed(_burst(frame), at=(0, -chest))
        layers = (*flying, burst) if frame < FLASH_FRAMES else (burst, *flying)
        frames.append(placed(*layers, scale=size))
    return Sprite(f"pop-{slug(name)}", frames, BOUNDS)


def _pieces(costume: Costume, chance: random.Random) -> list[Piece]:
    winder = placed(key(), at=(4.5, 0), scale=costume.key_size * 0.8)
    pieces = [
        Piece(chance.choice((SPRING, COG)), -12, -7, 19, 0.67, 500),
        Piece(_half_shell(costume.paint), 29, -3, 8, 0.56, 300),
        Piece(winder, -30, -2, 12, 0.56, -400),
        Piece(_half_shell(CREAM), -18, 7, 2, 0.44, -200),
        Piece(costume.keepsake, 11, 3, 24, 0.67, 375),
    ]
    if costume.scale > 1.5:
        pieces += [Piece(COG, 25, 8, 3, 0.44, 500), Piece(SPRING, -2, 9, 10, 0.56, -380)]
    pieces += [
        Piece(drawing, *flight)
        for drawing, flight in zip(costume.wreckage, WRECKAGE_FLIGHTS, strict=False)
    ]
    return [piece._replace(across=piece.across + chance.uniform(-3, 3)) for piece in pieces]


def _half_shell(paint: Enamel) -> str:
    hollow = ellipse((0, 2), (7, 2.2), palette.NIGHT)
    return domed("M-7 2A7 7.4 0 0 1 7 2Z", paint) + hollow


def _thrown(piece: Piece, time: float, chest: float, size: float, zoom: float) -> str:
    if time < piece.lands_at:
        through = time / piece.lands_at
        height = chest * (1 - through) + 4 * piece.arc * through * (1 - through)
    else:
        through = min(1, (time - piece.lands_at) / BOUNCE_TIME)
        height = 4 * BOUNCE_HEIGHT * through * (1 - through)
    gone = 1 - (1 - time) ** 2.4
    x, ground = piece.across * gone, piece.depth * gone
    drawing = inked(piece.drawing, contour=2.4 / zoom**0.7)
    at = (x, ground - height - 3 * size)
    beneath = shadow((x + 1, ground + 1), 6.5 * size, 0.3) if height < 10 else ""
    return beneath + placed(drawing, at=at, turn=piece.spin * gone, scale=size)


def _burst(frame: int) -> str:
    rays = ""
    if 1 <= frame <= 4:
        inner = 14 + 3.6 * frame
        data = spokes((0, 0), inner, inner + 7.5 - 1.5 * frame, range(20, 380, 45))
        rays = line(data, palette.WHITE, 2.4 - 0.3 * frame)
    if frame >= len(STAR_RADII):
        return rays
    radius = STAR_RADII[frame]
    outer = star((0, 0), radius, radius * (0.68 - 0.08 * frame), 8)
    rim = shape(outer, palette.LEMON, stroke=palette.ORANGE, stroke_width=1.6)
    heart = shape(
        star((0, 0), radius * (0.95 - 0.2 * frame), radius * (0.62 - 0.15 * frame), 8),
        palette.WHITE,
    )
    return rays + placed(rim, heart, turn=9 * frame)
