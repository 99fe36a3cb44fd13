"""What surrounds a peep: its shield's bubble, and its aura on the ground."""

import math
from collections.abc import Iterator

from assets.bakery.curves import toward
from assets.bakery.recipes import Bounds, Sprite, within
from assets.bakery.shapes import disc, short_arc
from assets.bakery.svg import circle, group, line, placed
from assets.tower_defender.peeps.glyphs import GLYPHS, glyph
from game.tower_defender.content import palette
from game.tower_defender.content.layout import TILE, slug
from game.tower_defender.content.peeps import PEEPS, Aura

BUBBLE_RADII = (19, 32)
AURA_FRAMES, AURA_GLYPHS = 8, 4
GLYPH_GAP = 9
"""How far the ring stops short of each glyph's centre."""


def bubble() -> Sprite:
    return Sprite(
        "bubble", [_bubble(radius) for radius in BUBBLE_RADII], _around(max(BUBBLE_RADII))
    )


def auras() -> Iterator[Sprite]:
    """Named for the effect, or for the peep if an earlier one spreads the same effect."""
    effects: set[str] = set()
    for kind in PEEPS.values():
        if kind.aura:
            effect = kind.aura.effect.name
            yield _aura(slug(kind.name) if effect in effects else effect, kind.aura)
            effects.add(effect)


def _aura(title: str, carried: Aura) -> Sprite:
    name, radius = carried.effect.name, carried.radius_tiles * TILE
    frames = [_ring(name, radius, frame / AURA_FRAMES) for frame in range(AURA_FRAMES)]
    return Sprite(f"aura-{title}", frames, _around(radius))


def _bubble(radius: float) -> str:
    """Clear in the middle, which keeps the face bright and the sprite quick to draw."""
    return (
        line(disc((0, 0), radius - 2.5), palette.SKY, 5, opacity=0.22)
        + line(disc((0, 0), radius - 1.3), palette.SKY, 2.6, opacity=0.35)
        + line(disc((0, 0), radius), palette.COBALT, 1.6, opacity=0.8)
        + line(disc((0, 0), radius - 0.7), palette.ICE, 1)
        + line(short_arc((0, 0), radius - 3.8, 205, 245), palette.WHITE, 2)
        + circle(toward((0, 0), 257, radius - 3.8), 1, palette.WHITE)
        + line(short_arc((0, 0), radius - 3.2, 20, 65), palette.ICE, 1.2, opacity=0.8)
    )


def _ring(name: str, radius: float, phase: float) -> str:
    pulse = (1 - math.cos(math.tau * phase)) / 2
    apart, gap = 360 / AURA_GLYPHS, math.degrees(GLYPH_GAP / radius)
    angles = [apart * (index + 0.5) for index in range(AURA_GLYPHS)]
    signs = (
        placed(glyph(name), at=toward((0, 0), angle, radius), scale=0.85 + 0.2 * pulse)
        for angle in angles
    )
    arcs = "".join(short_arc((0, 0), radius, angle + gap, angle + apart - gap) for angle in angles)
    band = line(arcs, GLYPHS[name].colour, 2.2 + 1.2 * pulse) + line(
        arcs, palette.WHITE, 0.7 + 0.5 * pulse
    )
    return group(band, opacity=0.6 + 0.3 * pulse) + "".join(signs)


def _around(radius: float) -> Bounds:
    reach = math.ceil(radius) + 4
    return within(reach)
