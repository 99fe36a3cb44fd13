"""The items of a replay's tray: its keys and its timeline."""

import pygame

from game.arcade.content import layout, palette
from game.arcade.replays.deck import Deck
from game.arcade.skin import Skin
from game.engine.geometry import Point
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.wording import clock
from game.kit.easing import clamped
from game.kit.menu import Action, Adjustable, Item, Look
from game.kit.text import Align

SKIP_TICKS = 5 * TICKS_PER_SECOND
MOST_SKIPS = 40
"""A long replay takes longer skips, so that it can be crossed in so many."""

CLOCK_WIDTH, GROOVE_HEIGHT, BASELINE = 84, 8, 6


class Key(Item):
    """It has a mark in place of words."""

    def __init__(self, skin: Skin, label: str, centre: tuple[int, int], act: Action) -> None:
        super().__init__(label, pygame.Rect((0, 0), layout.KEY_SIZE).move_to(center=centre))
        self._skin = skin
        self._act = act

    def choose(self) -> None:
        self._skin.play("menu-tick")
        self._act()

    def draw(self, canvas: pygame.Surface, look: Look, lowered_by: float) -> None:
        pictures, x, y = self._skin.pictures, self.area.centerx, self.area.centery + lowered_by
        pictures.frames("key")[look].draw(canvas, x, y)
        mark = pictures.frames(f"mark-{self.label.lower().replace(' ', '-')}")[look]
        mark.draw(canvas, x, y + (1 if look is Look.PRESSED else -2))


class Timeline(Adjustable):
    """The bar is how far the replay has run, and the knob is where it is wanted."""

    def __init__(self, skin: Skin, area: pygame.Rect, deck: Deck) -> None:
        super().__init__("Position", area)
        self._skin = skin
        self._deck = deck
        self._groove = area.inflate(-2 * CLOCK_WIDTH, GROOVE_HEIGHT - area.height)

    @property
    def value(self) -> str:
        return f"{clock(self._deck.wanted_tick)} of {clock(self._length_ticks)}"

    def choose(self) -> None:
        self._deck.play_or_pause()

    def step(self, by: int) -> None:
        skip_ticks = max(SKIP_TICKS, self._length_ticks // MOST_SKIPS)
        self._deck.seek(self._deck.wanted_tick + by * skip_ticks)

    def drag(self, to: Point) -> None:
        share = (to[0] - self._groove.left) / self._groove.width
        self._deck.seek(round(share * self._length_ticks))

    def draw(self, canvas: pygame.Surface, look: Look, lowered_by: float) -> None:
        skin, groove, is_lit = self._skin, self._groove.move(0, lowered_by), look is not Look.IDLE
        canvas.fill(palette.INK, groove.inflate(4, 4))
        canvas.fill(palette.VIOLET, groove)
        run = groove.move_to(width=round(self._share(self._deck.screening.tick) * groove.width))
        canvas.fill(palette.CYAN, run)
        knob_x = groove.left + self._share(self._deck.wanted_tick) * groove.width
        skin.pictures.frames("knob")[is_lit].draw(canvas, knob_x, groove.centery)
        colour, y = palette.GOLD if is_lit else palette.CREAM, groove.centery + BASELINE
        now = skin.small.sprite(clock(self._deck.wanted_tick), colour, Align.LEFT)
        now.draw(canvas, self.area.left, y)
        whole = skin.small.sprite(clock(self._length_ticks), palette.LILAC, Align.RIGHT)
        whole.draw(canvas, self.area.right, y)

    @property
    def _length_ticks(self) -> int:
        return self._deck.screening.length_ticks

    def _share(self, tick: int) -> float:
        return clamped(tick / max(1, self._length_ticks))
