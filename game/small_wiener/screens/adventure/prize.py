"""A card that says what has been found, and how to use it."""

import pygame

from game.engine.geometry import CENTRE_X
from game.engine.input import Input, Nav
from game.engine.scene import Scene, Widget
from game.kit.easing import overshoot
from game.kit.sprites import looped
from game.kit.text import Align
from game.small_wiener.content.palette import AMBER, FLAME, HAZE, MOON
from game.small_wiener.content.prizes import CLOCK_PARTS, KEEPSAKE_EXP, Prize, Sort
from game.small_wiener.rules.adventure.completion import SECRETS
from game.small_wiener.screens.adventure.outing import Outing
from game.small_wiener.screens.adventure.reading import Hush, confirms, wants_next
from game.small_wiener.screens.adventure.showing import OutingScreen
from game.small_wiener.screens.routes import Routes
from game.small_wiener.view.captions import spoken
from game.small_wiener.view.plates import draw_plate

CARD = pygame.Rect(0, 112, 660, 176).move_to(centerx=CENTRE_X)
WORDS_FROM_LEFT, MARGIN = 156, 24
DROP_TICKS, SHINE_TICKS = 16, 36
DEAF_TICKS = 40
"""The presses of the fight, or of the jump, must not close it unread."""


class PrizeScreen(OutingScreen):
    """The castle and its clock wait."""

    screen = "prize"
    dissolves_in = False

    def __init__(self, routes: Routes, outing: Outing, prize: Prize, play: Scene) -> None:
        super().__init__(routes, outing)
        self._prize = prize
        self._play = play
        self._ticks = 0
        self._hush = Hush(DEAF_TICKS)
        if prize.sort in {Sort.ABILITY, Sort.PART}:
            routes.props.play("fanfare")

    @property
    def heading(self) -> str:
        return f"{self._prize.label}. {spoken(self._prize.words)}"

    def update(self, given: Input) -> Scene:
        self._routes.jukebox.play_on()
        self._ticks += 1
        self._outing.view.world.effects.update()
        self._outing.view.world.actors.cheering_ticks = self._ticks
        is_closed = (
            confirms(given) or given.started or (self._hush.has_fallen and wants_next(given))
        )
        self._hush.update(given)
        if self._ticks > DEAF_TICKS and is_closed:
            self._outing.view.world.actors.cheering_ticks = None
            return self._play
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        props, prize = self._props, self._prize
        card = CARD.move(0, -CARD.bottom * (1 - overshoot(self._ticks / DROP_TICKS)))
        left, icon_at = card.left + WORDS_FROM_LEFT, (card.left + WORDS_FROM_LEFT / 2, card.centery)
        draw_plate(canvas, card, AMBER)
        looped(props.pictures.frames("prize-glow"), self._ticks / SHINE_TICKS).draw(
            canvas, *icon_at
        )
        props.pictures.sprite(f"prize-{prize.picture}").draw(canvas, *icon_at)
        props.large.sprite(prize.label, FLAME, Align.LEFT).draw(canvas, left, card.top + 50)
        width, foot_y = card.right - MARGIN - left, card.bottom - 28
        self._routes.captions.draw_wrapped(canvas, prize.words, (left, card.top + 80), width, MOON)
        self._routes.captions.draw(canvas, self._tally(), (left, foot_y), HAZE)
        if props.is_by_touch:
            props.prompts.draw_words(canvas, "Tap to go on", card.right - MARGIN, foot_y)
        else:
            props.prompts.draw_row(canvas, [(Nav.CONFIRM, "Go on")], card.right - MARGIN, foot_y)

    def widgets(self) -> list[Widget]:
        return [Widget("Go on", CARD, focused=True)] if self._ticks > DEAF_TICKS else []

    def _tally(self) -> str:
        prize, found = self._prize, self._outing.quest.journey.found
        if prize.sort is Sort.PART:
            return f"Part {len(found.intersection(CLOCK_PARTS))} of {len(CLOCK_PARTS)}"
        if not prize.is_secret:
            return "A new ability"
        worth = f" · {KEEPSAKE_EXP} EXP" * (prize.sort is Sort.KEEPSAKE)
        return f"Secret {len(found & SECRETS)} of {len(SECRETS)}{worth}"
