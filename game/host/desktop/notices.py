"""Messages along the top of the window, which go away by themselves."""

from collections import deque
from pathlib import Path

import pygame

from game.engine.geometry import CENTRE_X

GROUND, RIM, TEXT = "#0E0A1F", "#4FE3E0", "#FFF4D8"
TEXT_PIXELS = 18
WRAP_PIXELS = 720
PADDING = (32, 16)
LEAST_SIZE = (400, 80)
"""Enough to hide a menu's heading, rather than slice it."""
MARGIN = 8
MOST_SHOWN = 3

LEAST_SECONDS = 2.5
SECONDS_PER_LETTER = 0.06


class Notices:
    """A longer one stays for longer."""

    def __init__(self, font: Path) -> None:
        self._font = pygame.font.Font(font, TEXT_PIXELS)
        self._font.align = pygame.FONT_CENTER
        self._shown: deque[tuple[float, pygame.Surface]] = deque(maxlen=MOST_SHOWN)

    def add(self, message: str, now_seconds: float) -> None:
        fits = self._font.size(message)[0] <= WRAP_PIXELS
        text = self._font.render(message, True, TEXT, wraplength=0 if fits else WRAP_PIXELS)
        self._shown.append((now_seconds + LEAST_SECONDS + SECONDS_PER_LETTER * len(message), text))

    def draw(self, canvas: pygame.Surface, now_seconds: float) -> None:
        top = MARGIN
        for until_seconds, text in self._shown:
            if now_seconds < until_seconds:
                card = text.get_rect().inflate(PADDING).union(((0, 0), LEAST_SIZE))
                card.midtop = (CENTRE_X, top)
                pygame.draw.rect(canvas, GROUND, card, border_radius=MARGIN)
                pygame.draw.rect(canvas, RIM, card, width=2, border_radius=MARGIN)
                canvas.blit(text, text.get_rect(center=card.center))
                top = card.bottom + MARGIN
