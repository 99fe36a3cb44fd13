"""One room and all that is in it, drawn from back to front."""

from collections.abc import Sequence

import pygame

from game.small_wiener.rules.state import Event, State
from game.small_wiener.view.actors import TAG_HEIGHT, Actors
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.cues import Layer
from game.small_wiener.view.effects import Effects
from game.small_wiener.view.fixtures import Fixtures
from game.small_wiener.view.machinery import MachineryView
from game.small_wiener.view.props import Props
from game.small_wiener.view.setting import Setting
from game.small_wiener.view.shot import draw_shot

LOWEST_WORDS, WORDS_ABOVE_HEADS = 128, 32


class WorldView:
    """It lasts until he leaves the room."""

    def __init__(self, props: Props, captions: Captions, state: State, camera: Camera) -> None:
        self.camera = camera
        self.effects = Effects(props, camera, speaks_plainly=state.quest is not None)
        self.fixtures = Fixtures(props, captions, state, self.camera)
        self.machinery = MachineryView(props, state, state.quest, camera) if state.quest else None
        self.actors = Actors(props, state, camera, self.effects)
        self._props = props
        self._pictures = props.pictures
        tops = (TAG_HEIGHT if each.kind.is_boss else each.body.height for each in state.enemies)
        tallest = max(tops, default=0)
        self._words_above = max(LOWEST_WORDS, tallest + WORDS_ABOVE_HEADS)
        self._state = state
        self._setting = Setting(props, state, camera)

    def update(self, events: Sequence[Event]) -> None:
        body = self._state.art.body
        self.effects.update()
        self.actors.update(events)
        for event in events:
            self.fixtures.hear(event)
            if self.machinery:
                self.machinery.hear(event)
            self.effects.play(event, words_at=(body.x, body.y - self._words_above))
        self.camera.update()
        self._setting.update()

    def draw(self, canvas: pygame.Surface) -> None:
        state, left, top = self._state, self.camera.left, self.camera.top
        detail = self._props.feedback.detail
        self._setting.scenery.draw_behind(canvas, left, top, state.tick, detail)
        self._setting.draw_clocks(canvas)
        self.fixtures.draw(canvas)
        if self.machinery:
            self.machinery.draw_behind(canvas)
        enemies = [enemy for enemy in state.enemies if self.camera.sees(enemy.body.middle)]
        for body in (state.art.body, *(enemy.body for enemy in enemies)):
            self.actors.draw_shadow(canvas, body)
        self.effects.draw(canvas, Layer.BEHIND)
        for enemy in enemies:
            self.actors.draw_enemy(canvas, enemy)
        self.effects.draw(canvas, Layer.BETWEEN)
        self.actors.draw_art(canvas)
        for shot in state.shots:
            draw_shot(canvas, self._pictures, state, shot, self.camera)
        if self.machinery:
            self.machinery.draw_in_front(canvas)
        self.effects.draw(canvas, Layer.IN_FRONT)
        self._setting.scenery.draw_in_front(canvas, left, top, state.tick, detail)
        self.actors.draw_marks(canvas)
