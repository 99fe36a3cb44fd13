"""SDL's mouse, fingers and window, as signals."""

import pygame

from game.engine import signals
from game.engine.geometry import PICTURE_HEIGHT, PICTURE_WIDTH

_WINDOW_SIGNALS = {
    pygame.WINDOWFOCUSLOST: signals.Window.LOST_FOCUS,
    pygame.WINDOWMINIMIZED: signals.Window.LOST_FOCUS,
    pygame.WINDOWFOCUSGAINED: signals.Window.STORAGE_CHANGED,
    pygame.QUIT: signals.Window.CLOSED,
}


def signal_of(event: pygame.event.Event) -> signals.Signal | None:
    match event.type:
        case pygame.FINGERDOWN | pygame.FINGERMOTION:
            x, y = event.x * PICTURE_WIDTH, event.y * PICTURE_HEIGHT
            return signals.Pointer(x, y, event.type == pygame.FINGERDOWN, event.finger_id)
        case pygame.FINGERUP:
            return signals.PointerUp(event.finger_id)
    # SDL reports the first finger as a mouse as well.
    from_a_finger = getattr(event, "touch", False)
    return None if from_a_finger else _mouse_signal(event) or _WINDOW_SIGNALS.get(event.type)


def _mouse_signal(event: pygame.event.Event) -> signals.Signal | None:
    match event.type:
        # A window that opens under a resting mouse is told of a motion of nothing.
        case pygame.MOUSEMOTION if any(event.rel):
            return signals.Pointer(*event.pos)
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return signals.Pointer(event.pos[0], event.pos[1], pressed=True)
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
            return signals.RightClick(*event.pos)
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return signals.PointerUp()
    return None
