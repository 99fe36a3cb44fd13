"""The picture and sound of one round, from its state and events."""

from collections.abc import Sequence

import pygame

from game.engine.geometry import CENTRE_X, PICTURE_HEIGHT, PICTURE_WIDTH
from game.engine.pacer import TICKS_PER_SECOND
from game.engine.wording import counted
from game.kit.easing import mix
from game.kit.sprites import looped
from game.man_over_board.coach.ghost import Ghost
from game.man_over_board.content import palette, tuning
from game.man_over_board.content.choices import Mode
from game.man_over_board.content.layout import WORD_STRIP_Y
from game.man_over_board.content.stages import Stage
from game.man_over_board.rules import events
from game.man_over_board.rules.state import State
from game.man_over_board.view.banner import Banner
from game.man_over_board.view.belongings import draw_belongings
from game.man_over_board.view.clam import ClamView
from game.man_over_board.view.ghost import GhostView
from game.man_over_board.view.hud import MatchHud, SoloHud
from game.man_over_board.view.lane import Lane
from game.man_over_board.view.props import Props
from game.man_over_board.view.sky import Sky

STRIP_HEIGHT = PICTURE_HEIGHT - WORD_STRIP_Y
BANNER_Y, MATCH_BANNER_Y = 40, 290
OPENING_STAY_TICKS = 200
SKY_CROPPED_PIXELS = 36
"""When a drawn keyboard leaves less room, the picture follows him down from here."""

CAMERA_CHASE = 0.08
DIVIDER_TICKS = 90
MINUTE_TICKS = 60 * TICKS_PER_SECOND

NEWS = {Stage.NIGHT: "Night falls", Stage.STORM: "Here comes the storm!"}


class RoundView:
    """The sea runs on the rules' own ticks, so it freezes when they do."""

    def __init__(self, props: Props, state: State, ghost: Ghost | None) -> None:
        self._props = props
        self._state = state
        self._round = current = state.round
        self._sky = Sky(props, state)
        self._lanes = [Lane(props, state, player) for player in range(len(current.swimmers))]
        self._hud = MatchHud(props, state) if state.setup.is_match else SoloHud(props, state)
        self._clam = current.clam and ClamView(props, state, current.clam)
        self._ghost = ghost and GhostView(props, ghost, current)
        self._banner = Banner(props)
        self._camera_depth = 0.0
        self._ticks_since_loss = 0

    def update(self, happened: Sequence[events.Event]) -> None:
        for event in happened:
            self._react(event)
        self._sky.update()
        for lane in self._lanes:
            lane.update(self._sky.tempo)
        self._hud.update(happened)
        self._mark_the_minutes()
        self._banner.update()
        if self._clam:
            self._clam.update()
        depth = self._round.swimmers[0].depth_share
        self._camera_depth = mix(self._camera_depth, depth, CAMERA_CHASE)
        if self._round.is_decided:
            self._follow_ending()

    def announce(self, words: str) -> None:
        self._banner.show(words, stay_ticks=OPENING_STAY_TICKS)

    def cheer(self, words: str) -> None:
        self._banner.show(words)
        self._lanes[0].effects.throw_confetti()
        self._props.play("record")

    @property
    def is_stuck(self) -> bool:
        """Whether player 1's pointer is waiting after a wrong key."""
        return self._lanes[0].row.is_stuck

    def settle(self) -> None:
        """For a pause, which would otherwise catch the pointer between two letters."""
        for lane in self._lanes:
            lane.row.settle()

    def draw(self, canvas: pygame.Surface, *, raised_by: int = 0, is_live: bool = True) -> None:
        """`raised_by` leaves so much room beneath the words. Only a live picture has prompts."""
        self.draw_sea(canvas)
        top = WORD_STRIP_Y - raised_by
        if raised_by:
            canvas.scroll(0, -round(mix(SKY_CROPPED_PIXELS, raised_by, self._camera_depth)))
            canvas.fill(palette.INK, (0, top, PICTURE_WIDTH, STRIP_HEIGHT))
        if self._state.setup.is_match:
            canvas.fill(palette.FATHOM, (CENTRE_X - 1, top + 8, 2, STRIP_HEIGHT - 16))
        for lane in self._lanes:
            lane.draw_row(canvas, top, is_live=is_live)
        self._hud.draw(canvas)
        if self._ghost:
            self._ghost.draw_lead(canvas)
            if (position := self._ghost.position) is not None:
                self._lanes[0].row.draw_ghost_marker(canvas, top, position)
        if is_live:
            self._banner.draw(canvas, MATCH_BANNER_Y if self._state.setup.is_match else BANNER_Y)
        if is_live and self._clam:
            self._clam.draw_label(canvas, top)

    def draw_sea(self, canvas: pygame.Surface) -> None:
        props, tick, weather = self._props, self._state.ticks, self._sky.weather
        props.sea.draw_behind(canvas, tick, weather, props.feedback.detail)
        if self._state.setup.is_match:
            looped(props.pictures.frames("divider"), tick / DIVIDER_TICKS).draw(canvas, CENTRE_X)
        else:
            draw_belongings(canvas, props.pictures, tick, 680, 372)
        if self._clam:
            self._clam.draw(canvas)
        if self._ghost:
            self._ghost.draw(canvas)
        for lane in self._lanes:
            lane.draw_swimmer(canvas)
        props.sea.draw_in_front(canvas, tick, weather)
        for lane in self._lanes:
            lane.effects.draw_in_front(canvas)

    def _mark_the_minutes(self) -> None:
        """Classic has no nightfall or storm to show how far a swimmer has come."""
        setup, (minutes, since) = self._state.setup, divmod(self._round.ticks, MINUTE_TICKS)
        is_marked = setup.mode is Mode.CLASSIC and not (setup.is_match or self._round.is_decided)
        if is_marked and minutes and not since:
            self._banner.show(f"{counted(minutes, 'minute')} afloat!")
            self._props.play("streak")

    def _react(self, event: events.Event) -> None:
        match event:
            case events.By(player, deed):
                self._lanes[player].react(deed)
            case events.ClamOpened():
                self._props.play("clam-open")
            case events.ClamShut():
                self._props.play("clam-shut")
            case events.NewStage(stage):
                self._sky.on_new_stage(stage)
                if not self._state.setup.is_match:
                    self._banner.show(NEWS[stage])
            case events.Counted(0):
                self._banner.show("Swim!", stay_ticks=20)
                self._props.play("go")
            case events.Counted(seconds):
                words = f"Round {len(self._state.rounds)} starts in {seconds}"
                self._banner.show(words, stay_ticks=TICKS_PER_SECOND + 1)
                self._props.play("count")

    def _follow_ending(self) -> None:
        """The tune stops at once. The notes of the verdict wait until he has drowned."""
        self._ticks_since_loss += 1
        if self._ticks_since_loss == 1:
            self._props.music.rewind()
        if self._ticks_since_loss != (tuning.DROWNING_TICKS if self._round.demise_ticks else 1):
            return
        winner, is_last = self._round.winner, self._state.is_last_round
        if winner is None:
            self._props.play("game-over")
        else:
            self._lanes[winner].effects.throw_confetti()
            self._props.play("win" if is_last else "round-won")
        if self._state.setup.is_match:
            verdict = "Both went under!" if winner is None else f"Round to Player {winner + 1}!"
            self._banner.show(verdict, stay_ticks=tuning.DEMISE_TICKS - tuning.DROWNING_TICKS - 20)
