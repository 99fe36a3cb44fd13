"""Where things lie in the picture, in pixels."""

TILE = 40
BOARD_TOP = 40
BOARD_BOTTOM = 440

CARD_LEFT, CARD_TOP, CARD_WIDTH = 760, 48, 196
CARD_LOWEST = 360

CARD_HEAD_HEIGHT = 54

PANEL_SIZE = (28, 24)
"""Keys, wells, slots and sheets are baked this large, and stretched to fit."""

SLOT_HEIGHT, SLOT_PICTURE_HEIGHT = 74, 57

BAR_STEPS = 16
DASH_ANGLES = 16

TURRET_ANGLES = 32
FORESHORTENING = 0.74
"""Toys are seen from the front and above, so a circle on one is this tall for its width."""


def on_picture(x_tiles: float, y_tiles: float) -> tuple[float, float]:
    """In the rules, a tile's centre has whole coordinates."""
    return (x_tiles + 0.5) * TILE, (y_tiles + 0.5) * TILE + BOARD_TOP


def slug(name: str) -> str:
    """How a tower, a specialisation or a peep is written in the names of its sprites and sounds."""
    return name.lower().replace(" ", "-")


def in_tiles(x: float, y: float) -> tuple[float, float]:
    return x / TILE - 0.5, (y - BOARD_TOP) / TILE - 0.5
