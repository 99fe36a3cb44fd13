"""The title's scene: towers keep watch while a parade of peeps marches by."""

import math

import pygame

from game.kit.sprites import Pictures, looped, once
from game.tower_defender.content.figures import FIGURES
from game.tower_defender.content.layout import TILE, slug

PARADE = (
    ("Bearer", 1080, 518),
    ("Walker", 980, 498),
    ("Walker", 890, 508),
    ("Shielded", 780, 502),
    ("Swarm", 690, 488),
    ("Swarm", 656, 514),
    ("Swarm", 616, 496),
    ("Brute", 510, 524),
    ("Medic", 390, 502),
    ("Flyer", 280, 520),
    ("Walker", 180, 500),
    ("Armoured", 80, 508),
)
"""Each peep, how far along it starts, and the y of its feet."""
PEEP_SCALE = 1.8
LAP, OFF_STAGE = 1120, 80
PIXELS_PER_TICK = 1

TURRETS = (("Lazer", 72, 344, 330), ("Bullet", 196, 378, 260), ("Missile", 730, 382, 290))
"""Each tower, where it stands, and how many ticks it takes to look to and fro."""
KEEP_AT = (860, 334)
FLAG_TICKS = 48


def draw_table(canvas: pygame.Surface, pictures: Pictures, ticks: int) -> None:
    pictures.sprite("title-table").draw(canvas)
    looped(pictures.frames("title-keep"), ticks / FLAG_TICKS).draw(canvas, *KEEP_AT)
    for name, x, y, sweep_ticks in TURRETS:
        # It lingers at each end of its sweep, and is quick in between.
        swing = 0.5 + 0.9 * math.sin(math.tau * ticks / sweep_ticks)
        once(pictures.frames(f"title-{slug(name)}"), swing).draw(canvas, x, y)
    for name, start, y in sorted(PARADE, key=lambda peep: peep[2]):
        marched = start + ticks * PIXELS_PER_TICK
        stride = FIGURES[name].stride_tiles * TILE * PEEP_SCALE
        peep = looped(pictures.frames(f"title-{slug(name)}"), marched / stride)
        peep.draw(canvas, marched % LAP - OFF_STAGE, y)
    pictures.sprite("title-foreground").draw(canvas)
