"""The one cue for a parry: a ring that shrinks on Art, and closes on the moment to press."""

import pygame

from game.engine.geometry import Point
from game.small_wiener.content.combat import PARRY_TICKS
from game.small_wiener.content.movement import HEIGHT
from game.small_wiener.content.palette import DANGER, INK, MOON
from game.small_wiener.rules.state import State
from game.small_wiener.rules.wounds import can_be_hurt
from game.small_wiener.view.forecast import ticks_to_blow

CLOSES_AHEAD_TICKS = PARRY_TICKS // 2
"""The middle of the window, so that a press a little early or late is still a parry."""
CLOSED_RADIUS, SHRINK_SPEED = 46, 3
MARK_WIDTH, RING_WIDTH, CLOSED_WIDTH, OUTLINE = 1, 3, 6, 2
TOOTH = ((-9, 0), (5, -7), (5, 7))
"""From the ring outward, and along it."""
TOOTH_DEGREES = (45, 135, 225, 315)


def ticks_until_closed(state: State) -> int | None:
    """It stays closed until the blow lands. None while there is no ring."""
    art = state.art
    ticks = ticks_to_blow(state) if art.body.is_grounded and can_be_hurt(art) else None
    return None if ticks is None else max(0, ticks - CLOSES_AHEAD_TICKS)


def draw_parry_ring(canvas: pygame.Surface, feet: Point, ticks_left: float) -> None:
    centre = pygame.Vector2(round(feet[0]), round(feet[1] - HEIGHT / 2))
    radius = CLOSED_RADIUS + round(SHRINK_SPEED * ticks_left)
    colour, width = (DANGER, RING_WIDTH) if ticks_left else (MOON, CLOSED_WIDTH)
    if ticks_left:
        _draw_hoop(canvas, centre, CLOSED_RADIUS, MARK_WIDTH, MOON)
    _draw_hoop(canvas, centre, radius, width, colour)
    for degrees in TOOTH_DEGREES:
        tooth = [centre + pygame.Vector2(radius + x, y).rotate(degrees) for x, y in TOOTH]
        pygame.draw.polygon(canvas, colour, tooth)
        pygame.draw.aalines(canvas, INK, True, tooth)


def _draw_hoop(
    canvas: pygame.Surface, centre: pygame.Vector2, radius: int, width: int, colour: str
) -> None:
    pygame.draw.aacircle(canvas, INK, centre, radius + OUTLINE, width + 2 * OUTLINE)
    pygame.draw.aacircle(canvas, colour, centre, radius, width)
