"""The room, with the training read-outs laid over it."""

from collections.abc import Sequence

import pygame

from game.engine.geometry import CENTRE_X
from game.small_wiener.content.happenings import What
from game.small_wiener.content.trials import TRIALS
from game.small_wiener.rules.command import Command
from game.small_wiener.rules.state import Event, State
from game.small_wiener.rules.trials import is_cleared
from game.small_wiener.saves.options import Options
from game.small_wiener.view.camera import Camera
from game.small_wiener.view.captions import Captions
from game.small_wiener.view.combo_counter import ComboCounter
from game.small_wiener.view.curtain import CURTAIN_TICKS, draw_curtain
from game.small_wiener.view.frame_meter import FrameMeter
from game.small_wiener.view.hitboxes import draw_hitboxes
from game.small_wiener.view.hud import Hud
from game.small_wiener.view.input_display import InputDisplay
from game.small_wiener.view.props import Props
from game.small_wiener.view.trial_card import draw_trial_card
from game.small_wiener.view.world import WorldView


class TrainingView:
    """It lasts for one run."""

    def __init__(self, props: Props, captions: Captions, state: State) -> None:
        self.world = WorldView(props, captions, state, Camera(state))
        self.combo = ComboCounter(props)
        self.frame_meter = FrameMeter(props)
        self._props = props
        self._captions = captions
        self._state = state
        self._hud = Hud(props.pack)
        self._hud.update(state.art)
        self._inputs = InputDisplay(props, captions)
        self._entered_at_tick = -CURTAIN_TICKS

    def update(self, command: Command, events: Sequence[Event]) -> None:
        state = self._state
        for event in events:
            if event.what is What.ENTERED:
                self.world = WorldView(self._props, self._captions, state, Camera(state))
                self._entered_at_tick = state.tick
            elif event.what is What.LACKED_METER:
                self._hud.refuse(event.amount)
        self.world.update(events)
        self._hud.update(state.art)
        self._inputs.record(command)
        self.combo.update(state)
        if state.has_moved:
            self.frame_meter.record(state)

    def draw(self, canvas: pygame.Surface, options: Options) -> None:
        state, world = self._state, self.world
        world.draw(canvas)
        if options.shows_hitboxes:
            draw_hitboxes(canvas, state, world.camera)
        draw_curtain(canvas, 1 - (state.tick - self._entered_at_tick) / CURTAIN_TICKS, CENTRE_X)
        # In a room with nobody to fight they would only hide the ledges.
        if state.enemies:
            self._draw_read_outs(canvas, options)
        world.fixtures.draw_offer(canvas)
        self._hud.draw(canvas)
        self.combo.draw(canvas)
        if (trial := TRIALS.get(state.setup.trial)) and not is_cleared(state):
            draw_trial_card(canvas, self._props, self._captions, trial, state.trial_steps_done)
        world.effects.draw_callouts(canvas)

    def _draw_read_outs(self, canvas: pygame.Surface, options: Options) -> None:
        # The on-screen pad lies over the same edge, and lights up by itself.
        if options.shows_inputs and not self._props.is_by_touch:
            self._inputs.draw(canvas)
        if options.shows_frame_meter:
            self.frame_meter.draw(canvas)
