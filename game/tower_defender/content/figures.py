"""How big each peep is in the picture, and how the bosses carry on."""

from typing import NamedTuple


class Figure(NamedTuple):
    """Heights are pixels above the ground between its feet."""

    top: int
    """Of its hat."""
    chest: int
    """Where shots hit it."""
    half_width: int
    stride_tiles: float
    """How far it goes in one cycle of its walk."""


GROUNDED_DROP = 15
"""How much lower a flyer is while it has to walk."""

FIGURES: dict[str, Figure] = {
    "Walker": Figure(top=42, chest=16, half_width=13, stride_tiles=0.6),
    "Runner": Figure(top=38, chest=19, half_width=11, stride_tiles=0.9),
    "Swarm": Figure(top=24, chest=9, half_width=7, stride_tiles=0.45),
    "Brute": Figure(top=56, chest=25, half_width=19, stride_tiles=0.65),
    "Armoured": Figure(top=40, chest=17, half_width=14, stride_tiles=0.6),
    "Shielded": Figure(top=37, chest=16, half_width=13, stride_tiles=0.6),
    "Bearer": Figure(top=52, chest=16, half_width=12, stride_tiles=0.7),
    "Medic": Figure(top=40, chest=16, half_width=12, stride_tiles=0.5),
    "Splitter": Figure(top=48, chest=16, half_width=13, stride_tiles=0.65),
    "Flyer": Figure(top=53, chest=29, half_width=12, stride_tiles=0.7),
    "Cloaked": Figure(top=38, chest=15, half_width=13, stride_tiles=0.8),
    "Dasher": Figure(top=39, chest=16, half_width=12, stride_tiles=0.6),
    "Boss": Figure(top=69, chest=30, half_width=22, stride_tiles=0.6),
    "Captain": Figure(top=72, chest=32, half_width=26, stride_tiles=0.6),
    "Queen": Figure(top=87, chest=49, half_width=20, stride_tiles=0.7),
}


class Part(NamedTuple):
    """How a boss plays its scenes."""

    grandeur: float
    """Multiplies how long they last, and how much flies about."""
    last_words: str
    outburst: str = ""
    """When its shield first breaks."""


PARTS: dict[str, Part] = {
    "Boss": Part(1, "March on… without me…", "That was my best shield!"),
    "Captain": Part(1.2, "Abandon… ship…"),
    "Queen": Part(2, "But it was… my… parade…", "How DARE you!"),
}
